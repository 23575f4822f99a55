/** Turns JavaFX input into tool events. Internal. */
@NullMarked
package dev.skewer.ui.viewport.input;

import org.jspecify.annotations.NullMarked;
