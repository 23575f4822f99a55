/** Draws a document in a SubScene, as chunks of merged objects. Internal. */
@NullMarked
package dev.skewer.ui.viewport.chunks;

import org.jspecify.annotations.NullMarked;
