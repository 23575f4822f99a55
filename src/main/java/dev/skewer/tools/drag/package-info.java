/** Gestures in progress, each of which commits or cancels. Internal. */
@NullMarked
package dev.skewer.tools.drag;

import org.jspecify.annotations.NullMarked;
