/** Box lists and lists of numbers, as spreadsheets save them. Internal. */
@NullMarked
package dev.skewer.formats.lists;

import org.jspecify.annotations.NullMarked;
