package dev.skewer.editing.tools.place;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The space between one side of a thing and the nearest object on that side.
 *
 * @param side −1 or 1, along the thing's own {@code axis}
 * @param width negative if they overlap
 * @param minor whether the neighbour is much narrower than that side, as a column is beside a row of racks
 */
record SideGap(Axis axis, int side, String neighbour, double width, boolean minor) {
    private static final double FARTHEST = 12;

    /** A wall or a slab that is larger may have any outline, which its box says nothing of. */
    private static final double WIDEST_COLUMN = 1;

    /** Keeps a corridor off the floor, and off what stands flush beside it. */
    private static final double SKIN = 1e-3;

    /**
     * The gaps on the four sides, each sought in a corridor that is narrower than the thing by {@code margin} on either side.
     * Past a minor neighbour, the next that is not is given too.
     * The search starts from the thing's middle, so it also finds what a side has gone into.
     */
    static List<SideGap> around(
            Prototype thing, PlanPose pose, PlacingScene scene, @Nullable String support, double margin) {
        List<SideGap> gaps = new ArrayList<>();
        Vec3 size = thing.size();
        for (Axis axis : List.of(Axis.X, Axis.Z)) {
            Vec3 slice = size.map(length -> Math.max(length / 3, length - 2 * Math.max(SKIN, margin)))
                    .with(Axis.Y, Math.max(size.y() / 3, size.y() - 2 * SKIN))
                    .with(axis, SKIN);
            Item<String> mover = Prototype.box(
                    pose.worldFromOwn(), Bounds.around(thing.bounds().center(), slice));
            double half = size.get(axis) / 2;
            for (int side : new int[] {-1, 1}) {
                Predicate<String> beside = id -> !id.equals(support) || scene.isWall(id);
                Predicate<String> minor = id -> isMinor(id, size.get(axis == Axis.X ? Axis.Z : Axis.X), scene);
                Vec3 out = pose.axis(axis).times(side);
                Optional<PlacingScene.Contact> nearest = scene.ahead(mover, out, half + FARTHEST, beside);
                Optional<PlacingScene.Contact> beyond = nearest.filter(contact -> minor.test(contact.id()))
                        .flatMap(contact -> scene.ahead(mover, out, half + FARTHEST, beside.and(minor.negate())));
                Stream.concat(nearest.stream(), beyond.stream()).forEach(contact -> {
                    double distance = boxBeside(contact.id(), pose, scene)
                            .map(box ->
                                    side > 0 ? box.min().get(axis) : -box.max().get(axis))
                            .filter(toBox -> toBox > 0)
                            .orElse(contact.distance() + SKIN / 2);
                    gaps.add(new SideGap(
                            axis,
                            side,
                            contact.id(),
                            Rounding.toStep(distance - half, 1e-9),
                            minor.test(contact.id())));
                });
            }
        }
        return gaps;
    }

    private static boolean isMinor(String id, double sideLength, PlacingScene scene) {
        Vec3 size = scene.boxOf(id).bounds().size();
        return Math.max(size.x(), size.z()) < sideLength / 4;
    }

    /** The bounds of a neighbour in the thing's own space, if it stands square to the thing and is no building. */
    static Optional<Bounds> boxBeside(String id, PlanPose pose, PlacingScene scene) {
        OrientedBox box = scene.boxOf(id);
        if (scene.picker().objects().get(id).object().form().path().isPresent()
                && Math.max(box.extent(Axis.X), box.extent(Axis.Z)) > WIDEST_COLUMN) {
            return Optional.empty();
        }
        Transform ownFromBox = pose.worldFromOwn().inverse().times(box.worldFromLocal());
        boolean square = Stream.of(Axis.X, Axis.Z)
                .map(ownFromBox::column)
                .allMatch(column -> Math.abs(column.get(column.dominantAxis())) > 1 - 1e-9);
        return square ? Optional.of(ownFromBox.apply(box.bounds())) : Optional.empty();
    }

    /** The gap as a dimension on the floor, or the face that is flush. */
    List<Mark> marks(Prototype thing, PlanPose pose, PlacingScene scene, LengthUnit unit, Cue cue) {
        Vec3 out = pose.axis(axis).times(side);
        Axis across = axis == Axis.X ? Axis.Z : Axis.X;
        double reach = thing.size().get(across) / 2;
        // The dimension stands where the two face each other.
        double aside = boxBeside(neighbour, pose, scene)
                .map(box -> (Math.max(-reach, box.min().get(across))
                                + Math.min(reach, box.max().get(across)))
                        / 2)
                .orElse(0.0);
        Vec3 from = pose.position()
                .plus(out.times(thing.size().get(axis) / 2))
                .plus(pose.axis(across).times(aside));
        if (Math.abs(width) <= Proximity.TOUCH) {
            return List.of(
                    new Mark.Face(new OrientedBox(pose.worldFromOwn(), thing.bounds()).face(axis, side), Cue.GUIDE),
                    new Mark.Text(from, "Flush with " + scene.nameOf(neighbour), Cue.GUIDE));
        }
        return width < 0 ? List.of() : Mark.span(from, from.plus(out.times(width)), unit.format(width), cue);
    }
}
