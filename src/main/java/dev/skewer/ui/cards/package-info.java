/** The cards that preview a command in the view, and the map's legend. Internal. */
@NullMarked
package dev.skewer.ui.cards;

import org.jspecify.annotations.NullMarked;
