/** Reads pictures and PDF pages to trace over. */
@NullMarked
package dev.skewer.io.scan;

import org.jspecify.annotations.NullMarked;
