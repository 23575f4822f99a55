package dev.skewer.editing.tools.pointer;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Wholes;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.building.OpeningHits;
import dev.skewer.editing.tools.sensors.SensorHits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Selection by clicking: the nearest thing first, then each one behind it. A double click goes inside a whole. */
public final class Clicks {
    private final ToolContext context;
    private final Inspection inspection;
    /** What a double click goes into. Its first click may have stepped on from there, along the ray. */
    private Selection aimedAt = Selection.NONE;

    public Clicks(ToolContext context, Inspection inspection) {
        this.context = context;
        this.inspection = inspection;
    }

    void click(Pick pick, Input input) {
        boolean inPlace = inspection.held.get()
                && inspection
                        .listed
                        .get()
                        .filter(last -> last.projection().equals(pick.projection())
                                && last.pixel().distanceTo(pick.pixel()) < Pointer.CLICK_PIXELS)
                        .isPresent();
        EditorState state = context.state();
        inspection.hold(pick);
        inspection.held.set(
                !pick.hits().isEmpty() || OpeningHits.first(context.view, pick).isPresent());

        List<Selection> choices = input.ctrl()
                ? Stream.concat(SensorHits.along(context.view, pick).stream(), pick.clickable(state).stream())
                        .map(hit -> Selection.of(hit.key()))
                        .toList()
                : choices(pick);
        Optional<String> part = input.doubleClick() && !input.ctrl() ? nextInside(pick, state) : Optional.empty();
        if (input.shift()) {
            choices.stream()
                    .flatMap(choice -> choice.active().stream())
                    .findFirst()
                    .ifPresent(id -> context.editor.select(old -> old.toggling(id)));
        } else if (part.isPresent()) {
            aimedAt = Selection.of(part.get());
            context.editor.select(aimedAt);
        } else {
            aimedAt = along(choices, inPlace ? state.selection() : Selection.NONE, 0);
            context.editor.select(old -> along(choices, inPlace ? old : Selection.NONE, 1));
        }
    }

    /** What clicks in one place select, in turn. */
    List<Selection> choices(Pick pick) {
        Stream<Selection> sensors = SensorHits.along(context.view, pick).stream()
                .map(hit -> Selection.of(context.state().wholeOf(hit.key())));
        return Stream.concat(sensors, OpeningHits.choices(context.view, pick).stream())
                .distinct()
                .toList();
    }

    /** What the ray meets first inside the whole that was aimed at. */
    private Optional<String> nextInside(Pick pick, EditorState state) {
        return aimedAt.active().flatMap(whole -> Stream.concat(
                        SensorHits.along(context.view, pick).stream(), pick.clickable(state).stream())
                .filter(hit -> Wholes.isWithin(state.objects(), whole, hit.key()))
                .findFirst()
                .map(hit -> Wholes.taken(state.objects(), whole, hit.key())));
    }

    /** Selects the next object along the ray in the hit table, or with −1 the one before. */
    public void step(int direction) {
        Pick pick = inspection.listed.get().orElseGet(context.view::pickAtCursor);
        List<Selection> choices = choices(pick);
        if (!choices.isEmpty()) {
            inspection.hold(pick);
            context.editor.select(old -> along(choices, old, direction));
        }
    }

    /** Comes out of the whole that the user is in, or else selects nothing. Lets the hit table follow the cursor again. */
    public void clear() {
        inspection.held.set(false);

        inspection.measurement.set(Optional.empty());
        context.editor.choose(Selecting.comeOut());
    }

    private static Selection along(List<Selection> choices, Selection old, int direction) {
        int at = choices.indexOf(old.active().map(Selection::of).orElse(old));
        return choices.isEmpty()
                ? Selection.NONE
                : choices.get(at < 0 ? 0 : Math.floorMod(at + direction, choices.size()));
    }
}
