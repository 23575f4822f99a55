package dev.skewer.ui.properties;

import dev.skewer.editor.Editor;
import dev.skewer.tools.Options;

/**
 * What the rows of the property sheet share.
 *
 * @param done hands the keyboard back to the view
 */
record RowContext(Editor editor, Options options, Runnable done) {}
