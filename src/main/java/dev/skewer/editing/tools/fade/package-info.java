/** Finds the walls and ceilings that hide a room from the eye. Internal. */
@NullMarked
package dev.skewer.editing.tools.fade;

import org.jspecify.annotations.NullMarked;
