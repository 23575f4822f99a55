/** Reads IFC2X3, IFC4 and IFC4X3 buildings. Attributes are taken by their place, which the three schemas share. */
@NullMarked
package dev.skewer.formats.ifc;

import org.jspecify.annotations.NullMarked;
