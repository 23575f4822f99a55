/** The handles that move, turn and resize the selection. Internal. */
@NullMarked
package dev.skewer.tools.gizmo;

import org.jspecify.annotations.NullMarked;
