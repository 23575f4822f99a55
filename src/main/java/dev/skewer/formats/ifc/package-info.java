/**
 * Reads IFC2X3, IFC4 and IFC4X3 buildings. Attributes are taken by their place, which the three schemas share.
 *
 * <p>{@code formats.step} keeps an IFC file as bytes with an index, and parses an attribute when it is asked for. An {@code Entity}
 * remembers how it was reached, which guards every reader against cycles. {@code ifc.shapes} turns items into {@code solids}: convex
 * faces, which {@code Booleans} cuts by splitting them where surfaces cross. The building is then ordinary objects and a {@code Link},
 * whose stamps let {@code Revision} tell the file's changes from the user's.
 */
@NullMarked
package dev.skewer.formats.ifc;

import org.jspecify.annotations.NullMarked;
