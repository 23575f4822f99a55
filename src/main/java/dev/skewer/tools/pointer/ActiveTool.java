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
import dev.skewer.tools.ViewState;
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
    private final ViewState viewState;
    private final Clicks clicks;
    private @Nullable Gizmo gizmo;

    ActiveTool(ViewState viewState) {
        this.viewState = viewState;
        this.clicks = new Clicks(viewState);
        Options options = viewState.options;
        Signal.onAny(
                () -> gizmo = null,
                viewState.editor.states(),
                viewState.camera,
                viewState.viewport,
                options.tool,
                options.localAxes);
    }

    Drag drag(Pick pick, Input input) {
        return switch (viewState.options.tool.get()) {
            case SELECT -> new Marquee(viewState, input);
            case MOVE, ROTATE, RESIZE ->
                gizmo().grab(pick).or(() -> grabSelection(pick)).orElseGet(() -> new Marquee(viewState, input));
            case DRAW -> new DrawDrag(viewState, pick, input);
            case MEASURE -> new MeasureDrag(viewState, pick, input);
        };
    }

    /** Selects; or, when drawing or measuring, begins a gesture that goes on with the button up. */
    Optional<Drag> click(Pick pick, Input input) {
        if (!viewState.options.tool.get().selects()) {
            return Optional.of(drag(pick, input));
        }
        clicks.click(pick, input);
        return Optional.empty();
    }

    /** A context menu acts on the selection, so a right click outside the selection first selects what it is on. */
    void selectForMenu(Pick pick) {
        EditorState state = viewState.state();
        pick.clickable(state).stream()
                .findFirst()
                .filter(hit -> !state.selected().members().contains(hit.key()))
                .ifPresent(hit -> viewState.editor.select(Selection.of(hit.key())));
    }

    List<Mark> idleMarks(Optional<Pick> hover, @Nullable Input cursor) {
        if (hover.isEmpty() || cursor == null) {
            return gizmo().marks(Optional.empty());
        }
        return switch (viewState.options.tool.get()) {
            case SELECT, MOVE, ROTATE, RESIZE -> gizmo().marks(hover);
            case DRAW -> List.of(new Mark.Point(hover.get().surfacePoint().point(), Ink.GUIDE, Mark.Glyph.RING));
            case MEASURE ->
                List.of(SnapPoint.at(hover.get(), cursor, viewState.state().picker())
                        .mark());
        };
    }

    String hint() {
        ToolKind kind = viewState.options.tool.get();
        return viewState
                .inspection
                .measurement
                .get()
                .filter(line -> kind == ToolKind.MEASURE)
                .map(line -> line.describe(viewState.options.unit.get()) + ".  Enter keeps it as a sight line.")
                .orElse(kind.hint());
    }

    private Optional<Drag> grabSelection(Pick pick) {
        Set<String> moving = viewState.state().selected().moving();
        return pick.hits().stream()
                .filter(hit -> moving.contains(hit.key()))
                .findFirst()
                .map(hit -> new SurfaceDrag(viewState, pick.pixel(), hit.point()));
    }

    private Gizmo gizmo() {
        if (gizmo == null) {
            gizmo = new Gizmo(GizmoLayout.handles(viewState));
        }
        return gizmo;
    }
}
