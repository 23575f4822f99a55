package dev.skewer.editing.tools.fill;

import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.Typed;
import dev.skewer.editing.tools.place.PlacingScene;
import dev.skewer.editing.tools.place.PlanPose;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Outlines an area: a drag gives a rectangle, a click a room or a slab, and Shift+click begins a polygon. */
public final class AreaDrag implements Drag {

    /** The slab that {@link SlabEdits} is asked about is thin, so that no other slab is in its way. */
    private static final double SHEET = 0.01;

    private final ToolContext context;
    private final PointSnapper snapper;
    private final boolean rectangle;
    private final double floor;
    private final PlacingOptions placing;
    private final List<Vec3> corners = new ArrayList<>();
    private final Use use;
    private Vec3 next;

    /** What becomes of the outline, which lies on a floor at the height {@code y}. */
    @FunctionalInterface
    public interface Use {
        void take(Polygon outline, double y);
    }

    public AreaDrag(ToolContext context, PlacingOptions placing, Input input, boolean rectangle, Use use) {
        this.use = use;
        this.context = context;
        this.placing = placing;
        this.snapper = new PointSnapper(context);
        this.rectangle = rectangle;
        this.floor = PlacingScene.floorUnder(context, context.view.pick(input.pixel()))
                .point()
                .y();
        this.next = snapper.at(input, Guides.level(floor, List.of())).rounded(context, input, floor);
        corners.add(next);
    }

    /** Takes the room under the cursor, or the slab if that is smaller or there is no room. */
    public static void takeRoom(ToolContext context, Input input, Use use) {
        SurfacePoint under = PlacingScene.floorUnder(context, context.view.pick(input.pixel()));
        EditorState state = context.state();
        context.editor
                .queue()
                .submit(
                        "Finding the room",
                        progress -> Stream.of(
                                        roomAround(under.point(), state).stream(),
                                        outlinedRoomsAt(under.point(), state),
                                        topOf(under, state).stream())
                                .flatMap(found -> found)
                                .min(Comparator.comparingDouble(Polygon::getArea)),
                        outline -> outline.ifPresentOrElse(
                                polygon -> use.take(polygon, under.point().y()),
                                () -> context.editor.complain(
                                        "There is no room or slab there; drag a rectangle instead")));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        SnapPoint snap = snapper.at(input, Guides.level(floor, rectangle ? List.of() : corners));
        next = Stream.of(corners.get(0), corners.get(corners.size() - 1))
                .filter(corner -> !rectangle && context.view.isUnder(input, corner))
                .findFirst()
                .orElse(snap.rounded(context, input, floor));
        next = rectangle
                ? withSides(next, typed)
                : Typed.towards(context, corners.get(corners.size() - 1), next, typed);
        List<Vec3> outline = outline();
        List<Mark> marks = new ArrayList<>(List.of(new Mark.Face(outline, Cue.GUIDE)));
        marks.addAll(snap.marks());
        LengthUnit unit = context.units.get();
        return rectangle
                ? new Feedback(
                        marks,
                        unit.format(outline.get(0).distanceTo(outline.get(1))) + " × "
                                + unit.format(outline.get(1).distanceTo(outline.get(2))),
                        "Let go at the opposite corner, or type the sides as 20 x 12 and press Enter. Esc cancels.")
                : new Feedback(
                        marks,
                        unit.format(next.distanceTo(corners.get(corners.size() - 1))),
                        "Click each corner, or type a length. The first again, or Enter, ends; Backspace goes back.");
    }

    @Override
    public Optional<Drag> release() {
        if (rectangle || (corners.size() > 2 && corners.contains(next))) {
            commit(outline());
            return Optional.empty();
        }
        if (!corners.contains(next)) {
            corners.add(next);
        }
        return Optional.of(this);
    }

    @Override
    public Optional<Drag> finish() {
        commit(rectangle ? outline() : corners);
        return Optional.empty();
    }

    @Override
    public void stepBack() {
        if (corners.size() > 1) {
            corners.remove(corners.size() - 1);
        }
    }

    @Override
    public boolean followsCamera() {
        return !rectangle;
    }

    @Override
    public boolean takesTyping() {
        return true;
    }

    private Vec3 withSides(Vec3 pointed, String typed) {
        Vec3 corner = corners.get(0);
        PlanPose axes = new PlanPose(corner, placing.turn.get());
        for (int which = 0; which < 2 && !typed.isEmpty(); which++) {
            Vec3 side = axes.axis(which == 0 ? Axis.X : Axis.Z);
            corner = corner.plus(side.times(Math.copySign(
                    Typed.side(context, typed, which),
                    pointed.minus(corners.get(0)).dot(side))));
        }
        return typed.isEmpty() ? pointed : corner;
    }

    /** A rectangle's sides run along and across the rows. */
    private List<Vec3> outline() {
        if (!rectangle) {
            return Stream.concat(corners.stream(), Stream.of(next)).distinct().toList();
        }
        Vec3 first = corners.get(0);
        Vec3 along = new PlanPose(first, placing.turn.get()).axis(Axis.X);
        Vec3 side = along.times(next.minus(first).dot(along));
        return List.of(first, first.plus(side), next, next.minus(side));
    }

    private void commit(List<Vec3> outline) {
        Optional.of(outline.stream().map(PlanPoint::of).distinct().toList())
                .filter(points -> points.size() > 2)
                .map(points -> PlanShapes.polygon(points, List.of()))
                .filter(Polygon::isValid)
                .ifPresentOrElse(
                        polygon -> use.take(polygon, floor),
                        () -> context.editor.complain("That outline crosses itself, or encloses nothing"));
    }

    /** Makes it the area to fill. */
    public static void fill(ToolContext context, PlacingOptions placing, Polygon outline, double y) {
        List<Double> directions = FillSearch.directionsOf(outline);
        placing.turn.update(
                turn -> directions.stream().anyMatch(direction -> Math.abs(PlanPose.wrapped(direction - turn)) < 1e-6)
                        ? turn
                        : directions.get(0));
        placing.area.set(Optional.of(new PlacingOptions.Area(outline, y)));
    }

    private static Optional<Polygon> roomAround(Vec3 point, EditorState state) {
        try {
            // A drawing's lines may outline the very racks that are to be placed, so only walls count.
            Scene built = state.committed().scene().withUnderlays(List.of());
            return Optional.of(SlabEdits.fill(
                            new SlabEdits.Request(SlabEdits.Kind.SOLID, point, SHEET, SHEET),
                            built,
                            state.committedPicker())
                    .plan()
                    .polygon());
        } catch (UserError noRoom) {
            return Optional.empty();
        }
    }

    /** The rooms there that came with their outlines, as those of an IFC file do. */
    private static Stream<Polygon> outlinedRoomsAt(Vec3 point, EditorState state) {
        Scene scene = state.committed().scene();
        List<TextLabel> outlined = scene.labels().stream()
                .filter(label -> !label.outlines().isEmpty())
                .toList();
        return Rooms.of(scene.withLabels(outlined), state.committedPicker()).stream()
                .filter(room -> room.storey().equals(scene.storeys().at(point.y())))
                .flatMap(room -> room.floor().stream())
                .filter(floor -> floor.covers(PlanShapes.pointAt(PlanPoint.of(point))));
    }

    /** The outline of the slab, box or model that serves as a floor there. */
    private static Optional<Polygon> topOf(SurfacePoint under, EditorState state) {
        Point at = PlanShapes.pointAt(PlanPoint.of(under.point()));
        return Optional.ofNullable(under.object()).map(state.committed().objects()::get).stream()
                .flatMap(placed -> placed.outlineFromAbove().stream())
                .filter(Polygon::isValid)
                .min(Comparator.comparingDouble(at::distance));
    }
}
