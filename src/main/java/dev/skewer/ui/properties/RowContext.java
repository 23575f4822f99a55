package dev.skewer.ui.properties;

import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.CameraTypes;
import dev.skewer.editing.tools.Units;

/**
 * What the rows of the property sheet share.
 *
 * @param done hands the keyboard back to the view
 */
record RowContext(Editor editor, Units units, CameraTypes cameraTypes, Runnable done) {}
