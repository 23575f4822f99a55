/** What is drawn over a view, as plain values. Internal. */
@NullMarked
package dev.skewer.editing.marks;

import org.jspecify.annotations.NullMarked;
