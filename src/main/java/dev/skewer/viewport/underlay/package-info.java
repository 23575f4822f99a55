/** Draws the underlays in a view. */
@NullMarked
package dev.skewer.viewport.underlay;

import org.jspecify.annotations.NullMarked;
