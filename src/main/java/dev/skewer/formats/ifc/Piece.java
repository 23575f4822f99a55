package dev.skewer.formats.ifc;

import dev.skewer.formats.solids.Polyhedron;

/** One solid or surface of a body, in the file's axes. */
record Piece(Polyhedron solid, Style style) {}
