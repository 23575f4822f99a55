/** Placing things: one by one, or in rows that fill an area. Internal. */
@NullMarked
package dev.skewer.editing.tools.place;

import org.jspecify.annotations.NullMarked;
