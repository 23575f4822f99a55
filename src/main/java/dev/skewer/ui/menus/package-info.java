/** Which actions there are, and the menus and bars that offer them. Internal. */
@NullMarked
package dev.skewer.ui.menus;

import org.jspecify.annotations.NullMarked;
