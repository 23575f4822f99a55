package dev.skewer.editing.tools.drag;

import dev.skewer.editing.Edit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Transform;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Optional;

/** A drag that previews an edit and commits the last one it previewed. */
public abstract class EditingDrag implements Drag {
    protected static final String AMOUNT_HINT = "Type an amount and press Enter. Ctrl snaps. Esc cancels.";

    protected final ToolContext context;

    /** The view and the scene as they were when the drag began. */
    protected final ScreenProjection projection;

    protected final EditorState start;
    private final String name;
    private Edit pending = before -> before;

    protected EditingDrag(ToolContext context, String name) {
        this.context = context;

        this.projection = context.projection();
        this.start = context.state();
        this.name = name;
    }

    protected final void preview(Edit edit) {
        pending = edit;
        context.editor.preview(edit);
    }

    protected final void previewMotion(Transform worldMotion) {
        pending = Moves.by(worldMotion);
        context.editor.previewMotion(worldMotion, pending);
    }

    /** Snaps to the scene as it was when the drag began, leaving out what the drag moves. */
    protected final PointSnapper snapperAroundSelection() {
        return new PointSnapper(context, start, id -> !start.selected().moves(id));
    }

    protected final double typedLength(String typed) {
        return context.units.lengths().parse(typed).applyAsDouble(0);
    }

    protected final String format(double length) {
        return context.units.get().format(length);
    }

    @Override
    public final boolean takesTyping() {
        return true;
    }

    @Override
    public Optional<Drag> release() {
        context.editor.edit(name, pending);
        return Optional.empty();
    }

    @Override
    public final void cancel() {
        context.editor.endPreview();
    }
}
