/** Pointer and key events in, edits and camera moves out. No JavaFX, so all of it runs on synthetic input. Internal. */
@NullMarked
package dev.skewer.tools;

import org.jspecify.annotations.NullMarked;
