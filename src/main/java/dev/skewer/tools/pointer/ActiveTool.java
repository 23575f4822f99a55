package dev.skewer.tools.pointer;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.Selection;
import dev.skewer.overlay.Ink;
import dev.skewer.overlay.Mark;
import dev.skewer.tools.Input;
import dev.skewer.tools.Options;
import dev.skewer.tools.Pick;
import dev.skewer.tools.ToolKind;
import dev.skewer.tools.Workspace;
import dev.skewer.tools.drag.Drag;
import dev.skewer.tools.drag.DrawDrag;
import dev.skewer.tools.drag.Marquee;
import dev.skewer.tools.drag.MeasureDrag;
import dev.skewer.tools.drag.SurfaceDrag;
import dev.skewer.tools.gizmo.Gizmo;
import dev.skewer.tools.gizmo.GizmoLayout;
import dev.skewer.tools.snap.SnapPoint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the left button does, and what shows while it is up, for whichever tool is in hand. */
final class ActiveTool {
    private final Workspace workspace;
    private final Clicks clicks;
    private @Nullable Gizmo gizmo;

    ActiveTool(Workspace workspace) {
        this.workspace = workspace;
        this.clicks = new Clicks(workspace);
        Options options = workspace.options;
        Signal.onAny(
                () -> gizmo = null,
                workspace.editor.states(),
                workspace.camera,
                workspace.viewport,
                options.tool,
                options.localAxes);
    }

    Drag drag(Pick pick, Input input) {
        return switch (workspace.options.tool.get()) {
            case SELECT -> new Marquee(workspace, input);
            case MOVE, ROTATE, RESIZE ->
                gizmo().grab(pick).or(() -> grabSelection(pick)).orElseGet(() -> new Marquee(workspace, input));
            case DRAW -> new DrawDrag(workspace, pick, input);
            case MEASURE -> new MeasureDrag(workspace, pick, input);
        };
    }

    /** Selects; or, when drawing or measuring, begins a gesture that goes on with the button up. */
    Optional<Drag> click(Pick pick, Input input) {
        if (!workspace.options.tool.get().selects()) {
            return Optional.of(drag(pick, input));
        }
        clicks.click(pick, input);
        return Optional.empty();
    }

    /** A context menu acts on the selection, so a right click outside the selection first selects what it is on. */
    void selectForMenu(Pick pick) {
        EditorState state = workspace.state();
        pick.clickable(state).stream()
                .findFirst()
                .filter(hit -> !state.selected().members().contains(hit.key()))
                .ifPresent(hit -> workspace.editor.select(Selection.of(hit.key())));
    }

    List<Mark> idleMarks(Optional<Pick> hover, @Nullable Input cursor) {
        if (hover.isEmpty() || cursor == null) {
            return gizmo().marks(Optional.empty());
        }
        return switch (workspace.options.tool.get()) {
            case SELECT, MOVE, ROTATE, RESIZE -> gizmo().marks(hover);
            case DRAW -> List.of(new Mark.Point(hover.get().surfacePoint().point(), Ink.GUIDE, Mark.Glyph.RING));
            case MEASURE ->
                List.of(SnapPoint.at(hover.get(), cursor, workspace.state().picker())
                        .mark());
        };
    }

    String hint() {
        ToolKind kind = workspace.options.tool.get();
        return workspace
                .measurement
                .get()
                .filter(line -> kind == ToolKind.MEASURE)
                .map(line -> line.describe(workspace.options.unit.get()) + ".  Enter keeps it as a sight line.")
                .orElse(kind.hint());
    }

    private Optional<Drag> grabSelection(Pick pick) {
        Set<String> moving = workspace.state().selected().moving();
        return pick.hits().stream()
                .filter(hit -> moving.contains(hit.key()))
                .findFirst()
                .map(hit -> new SurfaceDrag(workspace, pick.pixel(), hit.point()));
    }

    private Gizmo gizmo() {
        if (gizmo == null) {
            gizmo = new Gizmo(GizmoLayout.handles(workspace));
        }
        return gizmo;
    }
}
