/** Turns IFC's geometric entities into polyhedra, in metres and in the file's axes, where Z is up. */
@NullMarked
package dev.skewer.formats.ifc.shapes;

import org.jspecify.annotations.NullMarked;
