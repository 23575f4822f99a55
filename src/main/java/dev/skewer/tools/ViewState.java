package dev.skewer.tools;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.Editor;
import dev.skewer.editor.EditorState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.overlay.Mark;
import dev.skewer.picking.Hit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One view of a document: its camera, what lies under the cursor in it, and what is drawn over it. */
public final class ViewState {
    public final Editor editor;
    public final Options options;
    public final Inspection inspection;

    public final Signal<Camera> camera = new Signal<>(Camera.lookingAt(new Vec3(5, 4.5, 8), Vec3.ZERO));
    public final Signal<Viewport> viewport = new Signal<>(Viewport.of(800, 600));
    public final LookThrough lookThrough;

    /** The pick under the cursor; empty while the cursor is outside the view or dragging. */
    public final Signal<Optional<Pick>> hover = new Signal<>(Optional.empty());

    public final Signal<List<Mark>> toolMarks = new Signal<>(List.of());

    /** The probes, named cameras and overlaps, as they are drawn. */
    public final Signal<List<Mark>> answerMarks = Signal.byIdentity(List.of());

    public final Signal<String> hint = new Signal<>("");

    /** The height above which this view shows nothing, if it is cut. */
    public final Signal<OptionalDouble> cutHeight = new Signal<>(OptionalDouble.empty());

    /** Stands in for the cursor while a context menu is open. */
    public Optional<Pixel> anchor = Optional.empty();

    ViewState(Editor editor, Options options, Inspection inspection) {
        this.editor = editor;
        this.options = options;
        this.inspection = inspection;
        this.lookThrough = new LookThrough(editor, camera, viewport);
        hover.listen(pick -> pick.ifPresent(inspection::hover));
    }

    public EditorState state() {
        return editor.state();
    }

    /** The height above which this view shows nothing. */
    public OptionalDouble cut() {
        return cutHeight.get();
    }

    /** {@code state} as this view sees it. Use it for whatever is pointed at, so that what is cut away is never picked. */
    public ScenePicker picker(EditorState state) {
        return state.picker();
    }

    public ScreenProjection projection() {
        return new ScreenProjection(camera.get(), viewport.get(), options.rayMethod.get());
    }

    /** The pick through a pixel. All who ask during one event share the one under the cursor. */
    public Pick pick(Pixel pixel) {
        ScreenProjection projection = projection();
        ScenePicker picker = picker(state());
        return hover.get()
                .filter(known -> known.isThrough(projection, pixel, picker))
                .orElseGet(() -> Pick.of(projection, pixel, picker));
    }

    /** The pick under the cursor, or through the middle of the view if the cursor is elsewhere. */
    public Pick pickAtCursor() {
        return pick(anchor.or(() -> hover.get().map(Pick::pixel))
                .orElseGet(() ->
                        new Pixel(viewport.get().width() / 2, viewport.get().height() / 2)));
    }

    /** The hit that a click would select now. */
    public Optional<Hit<String>> hovered() {
        return hover.get().flatMap(pick -> pick.clickable(state()).stream().findFirst());
    }
}
