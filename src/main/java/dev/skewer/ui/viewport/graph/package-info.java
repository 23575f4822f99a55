/** The scene graph of a SubScene: its camera, its grid, and the nodes that show the chunks. Internal. */
@NullMarked
package dev.skewer.ui.viewport.graph;

import org.jspecify.annotations.NullMarked;
