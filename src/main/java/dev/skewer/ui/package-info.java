/** The window: one FXML file and one small controller for each panel. Internal. */
@NullMarked
package dev.skewer.ui;

import org.jspecify.annotations.NullMarked;
