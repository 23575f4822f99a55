/** Moves of a view's camera. Internal. */
@NullMarked
package dev.skewer.editing.tools.camera;

import org.jspecify.annotations.NullMarked;
