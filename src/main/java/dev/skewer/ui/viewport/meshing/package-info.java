/** Turns objects into JavaFX meshes of their faces, edges and caps. Internal. */
@NullMarked
package dev.skewer.ui.viewport.meshing;

import org.jspecify.annotations.NullMarked;
