/** Small pieces that panels share: loading FXML, icons, themes, dialogs and background tasks. Internal. */
@NullMarked
package dev.skewer.ui.kit;

import org.jspecify.annotations.NullMarked;
