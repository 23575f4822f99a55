package dev.skewer.editing.tools.snap;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A box at any angle: {@code bounds} in the space that {@code worldFromLocal} places. */
public record OrientedBox(Transform worldFromLocal, Bounds bounds) {
    /** Past this many objects the selection counts as one box, so that a step of a drag costs the same at any size. */
    private static final int MAX_PARTS = 64;

    public static Optional<OrientedBox> of(Placed placed) {
        return Optional.ofNullable(placed.surface())
                .map(shape -> new OrientedBox(placed.worldFromLocal(), shape.bounds()));
    }

    /** As {@link #of(Placed)}, and for an instance the box round its parts. */
    public static Optional<OrientedBox> of(Hierarchy objects, Placed placed) {
        return objects.assemblyOf(placed)
                .filter(assembly -> placed.isDrawn() && !assembly.bounds().isEmpty())
                .map(assembly -> new OrientedBox(placed.worldFromLocal(), assembly.bounds()))
                .or(() -> of(placed));
    }

    /** The object's box; but for a wall, whose box holds whole rooms, one for each segment that meets {@code around}. */
    public static Stream<OrientedBox> partsOf(Placed placed, Bounds around) {
        return placed.object()
                .form()
                .asWall()
                .map(wall -> IntStream.range(0, wall.path().segmentCount())
                        .mapToObj(wall.path()::segment)
                        .filter(segment -> segment.length() > 0)
                        .map(segment -> {
                            Vec3 along = segment.direction().at(0);
                            Vec3 half = Vec3.Z.times(wall.thickness() / 2);
                            return new OrientedBox(
                                    placed.worldFromLocal()
                                            .times(Transform.ofColumns(
                                                    along,
                                                    Vec3.Y,
                                                    along.cross(Vec3.Y),
                                                    segment.from().at(0))),
                                    new Bounds(
                                            Vec3.ZERO.minus(half),
                                            new Vec3(segment.length(), wall.height(), 0).plus(half)));
                        })
                        .filter(box -> box.worldFromLocal.apply(box.bounds).intersects(around)))
                .orElseGet(() -> of(placed).stream());
    }

    /** Boxes that together hold what a drag moves. */
    public static List<OrientedBox> ofMoving(EditorState state) {
        ResolvedSelection selected = state.selected();
        List<OrientedBox> parts = selected.members().size() > MAX_PARTS
                ? List.of()
                : selected.members().stream()
                        .filter(selected::moves)
                        .flatMap(id -> of(state.objects(), state.objects().get(id)).stream())
                        .toList();
        return parts.isEmpty()
                ? List.of(new OrientedBox(Transform.IDENTITY, state.selected().bounds()))
                : parts;
    }

    /** How far the boxes reach along {@code direction}, measured from the world's origin. */
    public static double reach(List<OrientedBox> boxes, Vec3 direction) {
        return boxes.stream()
                .flatMap(box -> box.corners().stream())
                .mapToDouble(direction::dot)
                .max()
                .orElseThrow();
    }

    public Vec3 center() {
        return worldFromLocal.point(bounds.center());
    }

    List<Vec3> corners() {
        return bounds.corners().stream().map(worldFromLocal::point).toList();
    }

    /** The unit direction in which one of the box's own axes runs. */
    public Vec3 direction(Axis axis) {
        return worldFromLocal.column(axis).normalized();
    }

    /** The world length of the box along one of its own axes. */
    public double extent(Axis axis) {
        return worldFromLocal.column(axis).length() * bounds.size().get(axis);
    }

    /** The middle of the face on {@code side} −1 or 1 of {@code axis}. */
    public Vec3 faceCenter(Axis axis, int side) {
        return center().plus(direction(axis).times(side * extent(axis) / 2));
    }

    public List<Vec3> face(Axis axis, int side) {
        Vec3 middle = faceCenter(axis, side);
        Vec3 u = direction(axis.next()).times(extent(axis.next()) / 2);
        Vec3 v = direction(axis.next().next()).times(extent(axis.next().next()) / 2);
        return List.of(
                middle.minus(u).minus(v),
                middle.plus(u).minus(v),
                middle.plus(u).plus(v),
                middle.minus(u).plus(v));
    }
}
