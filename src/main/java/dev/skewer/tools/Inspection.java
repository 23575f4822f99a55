package dev.skewer.tools;

import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.Editor;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.Selection;
import dev.skewer.overlay.Measurement;
import java.util.Optional;

/** What the user is inspecting, whichever view it came from: the listed ray, a measurement, an object pointed at. */
public final class Inspection {
    /** The pick that the hit table shows: the last one under the cursor, or the one that is {@link #held}. */
    public final Signal<Optional<Pick>> listed = new Signal<>(Optional.empty());

    public final Signal<Boolean> held = new Signal<>(false);

    /** An object that a panel or list points at, to be highlighted as if hovered. */
    public final Signal<Optional<String>> spotlight = new Signal<>(Optional.empty());

    public final Signal<Optional<Measurement>> measurement = new Signal<>(Optional.empty());
    public final Signal<Optional<Focus>> focus = new Signal<>(Optional.empty());

    private int document;

    public Inspection(Editor editor, Options options) {
        editor.states().follow(this::follow);
        options.rayMethod.listen(method -> listed.update(pick -> pick.map(old -> Pick.of(
                new ScreenProjection(old.projection().camera(), old.projection().viewport(), method),
                old.pixel(),
                editor.state().picker()))));
        Signal<Selection> selection = new Signal<>(Selection.NONE);
        editor.states().listen(state -> selection.set(state.committed().selection()));
        selection.listen(changed -> focus.set(Optional.empty()));
    }

    /** Keeps {@code pick} in the hit table while the cursor moves on. */
    public void hold(Pick pick) {
        held.set(true);
        listed.set(Optional.of(pick));
    }

    void hover(Pick pick) {
        if (!held.get()) {
            listed.set(Optional.of(pick));
        }
    }

    private void follow(EditorState state) {
        if (state.document() != document) {
            document = state.document();
            held.set(false);
            listed.set(Optional.empty());
            measurement.set(Optional.empty());
            spotlight.set(Optional.empty());
        }
        listed.update(pick -> pick.map(old -> old.again(state.picker())));
    }
}
