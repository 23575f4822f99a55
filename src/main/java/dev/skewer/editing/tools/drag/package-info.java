/** Gestures in progress, each of which commits or cancels. Internal. */
@NullMarked
package dev.skewer.editing.tools.drag;

import org.jspecify.annotations.NullMarked;
