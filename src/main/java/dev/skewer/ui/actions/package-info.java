/** Each action, defined once, and the menus, buttons, keys and palette that it feeds. Internal. */
@NullMarked
package dev.skewer.ui.actions;

import org.jspecify.annotations.NullMarked;
