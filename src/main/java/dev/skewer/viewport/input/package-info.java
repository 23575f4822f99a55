/** Turns JavaFX input into tool events. Internal. */
@NullMarked
package dev.skewer.viewport.input;

import org.jspecify.annotations.NullMarked;
