/** Reads DXF drawings, R12 to 2018, as text or binary. */
@NullMarked
package dev.skewer.formats.dxf;

import org.jspecify.annotations.NullMarked;
