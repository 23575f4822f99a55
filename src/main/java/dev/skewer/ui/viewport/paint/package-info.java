/** Paints marks on the canvas over the scene. Internal. */
@NullMarked
package dev.skewer.ui.viewport.paint;

import org.jspecify.annotations.NullMarked;
