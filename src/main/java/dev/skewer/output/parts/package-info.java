/** The parts list: quantities, sizes and notes, and its spreadsheets. Internal. */
@NullMarked
package dev.skewer.output.parts;

import org.jspecify.annotations.NullMarked;
