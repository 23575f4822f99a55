/** Rows and cells of delimited text and of workbooks, whatever they list. Internal. */
@NullMarked
package dev.skewer.formats.table;

import org.jspecify.annotations.NullMarked;
