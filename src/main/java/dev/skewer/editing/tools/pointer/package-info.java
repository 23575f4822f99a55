/** Pointer events in; clicks and drags out. Internal. */
@NullMarked
package dev.skewer.editing.tools.pointer;

import org.jspecify.annotations.NullMarked;
