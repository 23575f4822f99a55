package dev.skewer.ui.properties;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.tools.ViewState;

/**
 * What the rows of the property sheet share.
 *
 * @param problem why the last typed value was refused, or an empty string
 * @param done hands the keyboard back to the view
 */
record RowContext(ViewState viewState, Signal<String> problem, Runnable done) {
    Editor editor() {
        return viewState.editor;
    }
}
