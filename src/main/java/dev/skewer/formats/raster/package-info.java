/** Reads pictures and PDF pages to trace over. */
@NullMarked
package dev.skewer.formats.raster;

import org.jspecify.annotations.NullMarked;
