/** Draws a document in a SubScene, as chunks of merged objects. Internal. */
@NullMarked
package dev.skewer.viewport.chunks;

import org.jspecify.annotations.NullMarked;
