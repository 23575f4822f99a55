package dev.skewer.editing.tools;

import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;

/** What every tool works with in one view. An option that only some tools have is handed to those. */
public final class ToolContext {
    public final Editor editor;
    public final ViewState view;
    public final Snapping snapping;
    public final Units units;

    public ToolContext(Editor editor, ViewState view, Snapping snapping, Units units) {
        this.editor = editor;
        this.view = view;
        this.snapping = snapping;
        this.units = units;
    }

    public EditorState state() {
        return editor.state();
    }

    public ScreenProjection projection() {
        return view.projection();
    }

    /** A dragged length or coordinate near {@code where}: in whole grid steps while snapping, and otherwise as fine as a pixel. */
    public double rounded(double length, Vec3 where, Input input) {
        return snapping.snaps(input) ? snapping.onGrid(length) : projection().toPixelPrecision(length, where);
    }
}
