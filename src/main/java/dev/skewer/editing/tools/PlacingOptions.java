package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.marks.Mark;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Polygon;

/** What is in hand, and how its copies are turned and spaced. */
public final class PlacingOptions {
    public final Signal<Optional<Prototype>> inHand = Signal.byIdentity(Optional.empty());

    /** Degrees about Y, away from walls. */
    public final Signal<Double> turn = new Signal<>(0.0);

    /** Degrees by which it is turned from having its back to a wall. */
    public final Signal<Double> turnAtWall = new Signal<>(0.0);

    /** The space between rows. */
    public final Signal<Double> aisle = new Signal<>(3.0);

    /** The space between neighbours in a row. */
    public final Signal<Double> gap = new Signal<>(0.0);

    /** The area to fill. */
    public final Signal<Optional<Area>> area = new Signal<>(Optional.empty());

    /** What the fill would leave out, as it is drawn. */
    public final Signal<List<Mark>> fillMarks = Signal.byIdentity(List.of());

    /** The last copy that was made, whose offset can be repeated. */
    public Optional<Step> lastStep = Optional.empty();

    /** The tool in hand, which taking and putting down change. */
    public final Signal<ToolKind> tool;

    private ToolKind toolBefore = ToolKind.SELECT;

    /** A level area, seen from above. */
    public record Area(Polygon outline, double y) {}

    /** The ids of some objects of a document, and of those that were placed after them. */
    public record Step(int document, List<String> from, List<String> to) {}

    public PlacingOptions(Signal<ToolKind> tool) {
        this.tool = tool;
        tool.listen(kind -> {
            if (!kind.places()) {
                toolBefore = kind.selects() ? kind : ToolKind.SELECT;
                inHand.set(Optional.empty());
            }
        });
    }

    /** Calls {@code listener} whenever a view may have something else to show. */
    public void onChange(Runnable listener) {
        Signal.onAny(listener, inHand, turn, turnAtWall, aisle, gap, fillMarks);
    }

    /** What is yet to be placed is never in the cursor's way. */
    public ScenePicker pickerOf(EditorState state) {
        return tool.get().places() ? state.committedPicker() : state.picker();
    }

    /** Goes back to the tool that was in use before placing or filling. */
    public void putDown() {
        if (tool.get().places()) {
            tool.set(toolBefore);
        }
    }

    /** A copy in hand is of the scene and selection that it was taken from, and must not go on with others. */
    void follow(EditorState state) {
        if (tool.get() == ToolKind.PLACE
                && inHand.get()
                        .flatMap(Prototype::original)
                        .filter(original -> !original.equals(state.committed()))
                        .isPresent()) {
            putDown();
        }
    }
}
