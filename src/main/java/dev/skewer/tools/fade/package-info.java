/** Finds the walls and ceilings that hide a room from the eye. Internal. */
@NullMarked
package dev.skewer.tools.fade;

import org.jspecify.annotations.NullMarked;
