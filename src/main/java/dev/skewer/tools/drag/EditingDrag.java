package dev.skewer.tools.drag;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.Edit;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.edits.Moves;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Rounding;
import dev.skewer.tools.Options;
import dev.skewer.tools.ViewState;
import java.util.Optional;

/** A drag that previews an edit and commits the last one it previewed. */
abstract class EditingDrag implements Drag {
    static final String AMOUNT_HINT = "Type an amount and press Enter. Ctrl snaps. Esc cancels.";

    final ViewState viewState;
    final Options options;

    /** The view and the scene as they were when the drag began. */
    final ScreenProjection projection;

    final EditorState start;
    private final String name;
    private Edit pending = before -> before;

    EditingDrag(ViewState viewState, String name) {
        this.viewState = viewState;
        this.options = viewState.options;
        this.projection = viewState.projection();
        this.start = viewState.state();
        this.name = name;
    }

    final void preview(Edit edit) {
        pending = edit;
        viewState.editor.preview(edit);
    }

    final void previewMotion(Transform worldMotion) {
        pending = Moves.by(worldMotion);
        viewState.editor.previewMotion(worldMotion, pending);
    }

    final double typedLength(String typed) {
        return options.lengths().parse(typed).applyAsDouble(0);
    }

    final String format(double length) {
        return options.unit.get().format(length);
    }

    /** A dragged length, cut to the digits that one pixel at {@code where} can tell apart. */
    final double toPixelPrecision(double length, Vec3 where) {
        double step = Math.pow(10, Math.floor(Math.log10(projection.metresPerPixel(where))));
        return step > 0 ? Rounding.toStep(length, step) : length;
    }

    @Override
    public final boolean takesTyping() {
        return true;
    }

    @Override
    public Optional<Drag> release() {
        viewState.editor.edit(name, pending);
        return Optional.empty();
    }

    @Override
    public final void cancel() {
        viewState.editor.endPreview();
    }
}
