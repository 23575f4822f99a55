package dev.skewer.ui.properties;

import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Options;

/**
 * What the rows of the property sheet share.
 *
 * @param done hands the keyboard back to the view
 */
record RowContext(Editor editor, Options options, Runnable done) {}
