package dev.skewer.editing.tools.snap;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;

/** Rounds a dragged distance: flush to a neighbour's face if one is close, and otherwise to whole grid steps. */
public final class Snapper {
    private static final double REACH_PIXELS = 10;
    private static final int MAX_MOVING = 2000;

    /** A rounded distance, and the guide that shows what it was rounded to. */
    public record Snap(double distance, List<Mark> guide) {}

    private record Neighbour(Placed placed, OrientedBox box) {}

    private final EditorState start;
    private final Snapping snapping;
    private final double reach;

    public Snapper(EditorState start, ScreenProjection projection, Snapping snapping) {
        this.start = start;
        this.snapping = snapping;
        this.reach = REACH_PIXELS
                * projection.metresPerPixel(start.selected().bounds().center());
    }

    /**
     * Snaps travel along the unit {@code direction}.
     *
     * @param faces where along the direction the faces that may come flush stood at the start
     * @param shift how far the selection has moved in all, unsnapped; neighbours are sought around that place
     * @param onGrid what the distance becomes if no face is close
     */
    public Snap snap(Input input, Vec3 direction, double distance, List<Double> faces, Vec3 shift, double onGrid) {
        Snap best = new Snap(onGrid, List.of());
        if (!input.attracts() || start.selected().members().size() > MAX_MOVING) {
            return best;
        }
        double bestError = reach;
        Bounds around = Transform.translation(shift)
                .apply(start.selected().bounds())
                .grown(Math.max(reach, snapping.gridStep.get()));
        for (Neighbour neighbour : neighboursIn(around)) {
            OrientedBox box = neighbour.box;
            for (Axis axis : Axis.values()) {
                if (Math.abs(box.worldFromLocal().normal(axis.unit()).dot(direction)) < 1 - 1e-9) {
                    continue;
                }
                for (int side : new int[] {-1, 1}) {
                    for (double face : faces) {
                        double flush = box.faceCenter(axis, side).dot(direction) - face;
                        if (Math.abs(flush - distance) < bestError) {
                            bestError = Math.abs(flush - distance);
                            best = new Snap(flush, guide(neighbour.placed, box, axis, side));
                        }
                    }
                }
            }
        }
        return best;
    }

    /** Snaps a move of the whole selection, whose two ends along {@code direction} may come flush. */
    public Snap snapMove(Input input, List<OrientedBox> moving, Vec3 direction, Vec3 shift, double onGrid) {
        List<Double> ends =
                List.of(OrientedBox.reach(moving, direction), -OrientedBox.reach(moving, direction.negated()));
        return snap(input, direction, shift.dot(direction), ends, shift, onGrid);
    }

    private List<Neighbour> neighboursIn(Bounds around) {
        return start.picker().near(around).stream()
                .filter(id -> !start.selected().moves(id))
                .map(start.objects()::get)
                .flatMap(placed -> OrientedBox.partsOf(placed, around).map(box -> new Neighbour(placed, box)))
                .toList();
    }

    private static List<Mark> guide(Placed neighbour, OrientedBox box, Axis axis, int side) {
        return List.of(
                new Mark.Face(box.face(axis, side), Cue.GUIDE),
                new Mark.Text(box.faceCenter(axis, side), "Flush with " + neighbour.name(), Cue.GUIDE));
    }
}
