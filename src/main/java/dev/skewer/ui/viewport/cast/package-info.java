/**
 * Draws a crowd with the picker's rays, in place of meshes. Internal.
 *
 * <p>The rays find the opaque faces, and edges and glass are rasterised over them. The grid, underlays and map stay in the
 * SubScene, between the picture's layers. Colours and lines come from {@code viewport.meshing}, as those of meshes do.
 */
@NullMarked
package dev.skewer.ui.viewport.cast;

import org.jspecify.annotations.NullMarked;
