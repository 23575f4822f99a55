/** The handles that move, turn and resize the selection. Internal. */
@NullMarked
package dev.skewer.editing.tools.gizmo;

import org.jspecify.annotations.NullMarked;
