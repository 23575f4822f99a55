/** Draws the underlays in a view. */
@NullMarked
package dev.skewer.ui.viewport.underlay;

import org.jspecify.annotations.NullMarked;
