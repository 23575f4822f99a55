/** Draws a crowd with the picker's rays, in place of meshes. Internal. */
@NullMarked
package dev.skewer.ui.viewport.cast;

import org.jspecify.annotations.NullMarked;
