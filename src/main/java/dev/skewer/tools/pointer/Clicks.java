package dev.skewer.tools.pointer;

import dev.skewer.editor.Selection;
import dev.skewer.picking.Hit;
import dev.skewer.tools.Input;
import dev.skewer.tools.Pick;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.building.OpeningHits;
import java.util.List;
import java.util.Optional;

/** Selection by clicking: the nearest object first, then each one behind it. */
public final class Clicks {
    private final ViewState viewState;

    public Clicks(ViewState viewState) {
        this.viewState = viewState;
    }

    void click(Pick pick, Input input) {
        boolean inPlace = viewState.inspection.held.get()
                && viewState
                        .inspection
                        .listed
                        .get()
                        .filter(last -> last.projection().equals(pick.projection())
                                && last.pixel().distanceTo(pick.pixel()) < Pointer.CLICK_PIXELS)
                        .isPresent();
        List<Hit<String>> hits = pick.clickable(viewState.state());
        viewState.inspection.hold(pick);
        viewState.inspection.held.set(
                !pick.hits().isEmpty() || OpeningHits.first(viewState, pick).isPresent());

        if (input.shift()) {
            hits.stream().findFirst().ifPresent(hit -> viewState.editor.select(old -> old.toggling(hit.key())));
        } else {
            List<Selection> choices = OpeningHits.choices(viewState, pick);
            viewState.editor.select(old -> along(choices, inPlace ? old : Selection.NONE, 1));
        }
    }

    /** Selects the next object along the ray in the hit table, or with −1 the one before. */
    public void step(int direction) {
        Pick pick = viewState.inspection.listed.get().orElseGet(viewState::pickAtCursor);
        List<Selection> choices = OpeningHits.choices(viewState, pick);
        if (!choices.isEmpty()) {
            viewState.inspection.hold(pick);
            viewState.editor.select(old -> along(choices, old, direction));
        }
    }

    /** Selects nothing, and lets the hit table follow the cursor again. */
    public void clear() {
        viewState.inspection.held.set(false);

        viewState.inspection.measurement.set(Optional.empty());
        viewState.editor.select(Selection.NONE);
    }

    private static Selection along(List<Selection> choices, Selection old, int direction) {
        int at = choices.indexOf(old.active().map(Selection::of).orElse(old));
        return choices.isEmpty()
                ? Selection.NONE
                : choices.get(at < 0 ? 0 : Math.floorMod(at + direction, choices.size()));
    }
}
