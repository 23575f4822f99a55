/** Box lists and lists of numbers, as spreadsheets save them. Internal. */
@NullMarked
package dev.skewer.io.csv;

import org.jspecify.annotations.NullMarked;
