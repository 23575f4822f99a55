package dev.skewer.tools;

import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.Editor;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.Selection;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.overlay.Mark;
import dev.skewer.overlay.Measurement;
import dev.skewer.picking.Hit;
import java.util.List;
import java.util.Optional;

/** One window's view of its editor: the camera, what lies under the cursor, and what the tool in hand has to show. */
public final class Workspace {
    public final Editor editor;
    public final LookThrough lookThrough;
    public final Options options = new Options();
    public final Signal<Camera> camera = new Signal<>(Camera.lookingAt(new Vec3(5, 4.5, 8), Vec3.ZERO));
    public final Signal<Viewport> viewport = new Signal<>(Viewport.of(800, 600));

    /** The pick under the cursor; empty while the cursor is outside the view or dragging. */
    public final Signal<Optional<Pick>> hover = new Signal<>(Optional.empty());

    /** The pick that the hit table shows: the last one under the cursor, or the one that is {@link #held}. */
    public final Signal<Optional<Pick>> listed = new Signal<>(Optional.empty());

    public final Signal<Boolean> held = new Signal<>(false);

    /** An object that a panel or list points at, to be highlighted as if hovered. */
    public final Signal<Optional<String>> spotlight = new Signal<>(Optional.empty());

    /** The probe or named camera that is being worked on in place of the selection. */
    public final Signal<Optional<Focus>> focus = new Signal<>(Optional.empty());

    public final Signal<Optional<Measurement>> measurement = new Signal<>(Optional.empty());
    public final Signal<List<Mark>> toolMarks = new Signal<>(List.of());
    /** The probes, named cameras and overlaps, as they are drawn. */
    public final Signal<List<Mark>> answerMarks = Signal.byIdentity(List.of());

    public final Signal<String> hint = new Signal<>("");

    /** Stands in for the cursor while a context menu is open. */
    public Optional<Pixel> anchor = Optional.empty();

    public Workspace(Editor editor) {
        this.editor = editor;
        this.lookThrough = new LookThrough(editor, camera, viewport);
        editor.states().listen(state -> listed.update(pick -> pick.map(old -> old.again(state.picker()))));
        options.rayMethod.listen(method -> listed.update(pick -> pick.map(old -> Pick.of(
                new ScreenProjection(old.projection().camera(), old.projection().viewport(), method),
                old.pixel(),
                state().picker()))));
        Signal<Selection> selection = new Signal<>(Selection.NONE);
        editor.states().listen(state -> selection.set(state.committed().selection()));
        selection.listen(changed -> focus.set(Optional.empty()));
        hover.listen(pick -> {
            if (pick.isPresent() && !held.get()) {
                listed.set(pick);
            }
        });
    }

    public EditorState state() {
        return editor.state();
    }

    public ScreenProjection projection() {
        return new ScreenProjection(camera.get(), viewport.get(), options.rayMethod.get());
    }

    public Pick pick(Pixel pixel) {
        return Pick.of(projection(), pixel, state().picker());
    }

    /** The pick under the cursor, or through the middle of the view if the cursor is elsewhere. */
    public Pick pickAtCursor() {
        return anchor.map(this::pick)
                .or(hover::get)
                .orElseGet(() -> pick(
                        new Pixel(viewport.get().width() / 2, viewport.get().height() / 2)));
    }

    /** Keeps {@code pick} in the hit table while the cursor moves on. */
    public void hold(Pick pick) {
        held.set(true);
        listed.set(Optional.of(pick));
    }

    /** The hit that a click would select now. */
    public Optional<Hit<String>> hovered() {
        return hover.get().flatMap(pick -> pick.clickable(state()).stream().findFirst());
    }

    /** Shows a newly opened document from {@code view}, and forgets all that belonged to the last one. */
    public void open(EditorState opened, Camera view) {
        held.set(false);
        listed.set(Optional.empty());
        measurement.set(Optional.empty());
        spotlight.set(Optional.empty());
        focus.set(Optional.empty());
        options.showOverlaps.set(false);
        editor.open(opened);
        camera.set(view);
    }
}
