/** Draws a document in a SubScene, and turns JavaFX input into tool events. Internal. */
@NullMarked
package dev.skewer.viewport;

import org.jspecify.annotations.NullMarked;
