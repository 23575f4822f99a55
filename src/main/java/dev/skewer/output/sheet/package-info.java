/** Vector pages as plain values, the size of text on them, and their painters for PDF, SVG and DXF. */
@NullMarked
package dev.skewer.output.sheet;

import org.jspecify.annotations.NullMarked;
