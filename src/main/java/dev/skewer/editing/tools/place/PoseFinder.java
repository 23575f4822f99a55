package dev.skewer.editing.tools.place;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Proximity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the thing in hand goes for a position of the cursor. The answer depends on nothing that went before, so a click
 * places it the same whether or not the window had time to show it.
 */
final class PoseFinder {
    private static final double REACH_PIXELS = 10;
    private static final int WALL_RAYS = 16;
    private static final double KNEE = 0.3;

    /** Anything deeper is not furniture, and is not turned by a wall that it passes. */
    private static final double MAX_BACKED_DEPTH = 6;

    /** How far above the surface under the cursor another part of the same object may carry the thing. */
    private static final double LIP = 0.2;

    private final PlacingScene scene;
    private final Prototype thing;
    private final Input input;
    private final Footing footing;
    private final double metresPerPixel;
    private final double reach;
    private final PlacingOptions placing;
    private final Snapping snapping;

    /** {@code backed} if a wall has turned it. */
    record Found(PlanPose pose, boolean backed, @Nullable String support) {}

    private record WallFace(Vec3 normal, double distance) {}

    PoseFinder(ToolContext context, PlacingOptions placing, PlacingScene scene, Prototype thing, Input input) {
        this.scene = scene;
        this.thing = thing;
        this.input = input;
        this.placing = placing;
        this.snapping = context.snapping;
        this.footing = Footing.under(context.view.pick(input.pixel()), scene, thing, placing.turn.get(), input.shift());
        this.metresPerPixel = Math.abs(context.projection().metresPerPixel(footing.point()));
        this.reach = input.shift() ? 0 : REACH_PIXELS * metresPerPixel;
    }

    Found find() {
        Optional<WallFace> wall = nearestWall();
        PlanPose free = wall.map(this::backedTo).orElse(new PlanPose(footing.point(), placing.turn.get()));
        List<Axis> slides = Stream.of(Axis.X, Axis.Z)
                .filter(axis -> wall.filter(face -> Math.abs(face.normal.dot(free.axis(axis))) > 1e-6)
                        .isEmpty())
                .toList();
        List<SideGap> gaps = input.shift() ? List.of() : SideGap.around(thing, free, scene, footing.support(), reach);
        PlanPose pose = free;
        for (Axis axis : slides) {
            pose = pose.moved(free.axis(axis)
                    .times(attraction(free, axis, gaps, false)
                            .or(() -> attraction(free, axis, gaps, true))
                            .orElseGet(() -> rounding(free, axis, gaps))));
        }
        PlanPose rested = rested(pose);
        return new Found(
                new PlanPose(rested.position().map(value -> Rounding.toStep(value, 1e-9)), rested.turn()),
                wall.isPresent(),
                footing.support());
    }

    private PlanPose backedTo(WallFace wall) {
        double turn = PlanPose.wrapped(PlanPose.facing(wall.normal) + placing.turnAtWall.get());
        return new PlanPose(
                footing.point().plus(wall.normal.times(Footing.reach(thing, turn, wall.normal) - wall.distance)), turn);
    }

    /** The wall that the thing would be in or almost at, with its back to it. With Shift, only one that is pointed at. */
    private Optional<WallFace> nearestWall() {
        double depth = Footing.reach(thing, placing.turnAtWall.get(), Vec3.Z);
        if (thing.building() || 2 * depth > MAX_BACKED_DEPTH) {
            return Optional.empty();
        }
        double range = input.shift() ? 0.02 : depth + reach;
        Vec3 from =
                footing.point().plus(Vec3.Y.times(Math.min(KNEE, thing.size().y() / 2)));
        return IntStream.range(0, WALL_RAYS)
                .mapToObj(ray ->
                        Transform.rotation(Vec3.Y, 360.0 * ray / WALL_RAYS).column(Axis.Z))
                .flatMap(direction -> faceAlong(from, direction, 1.1 * range + KNEE).stream())
                .filter(face -> face.distance <= range && isWide(from, face))
                .min(Comparator.comparingDouble(face -> Rounding.toStep(Math.abs(face.distance), 1e-6)));
    }

    /** From inside a wall, the distance to its face is negative. */
    private Optional<WallFace> faceAlong(Vec3 from, Vec3 direction, double length) {
        Ray ray = Ray.of(from, direction).within(0, length);
        return scene.picker()
                .nearest(ray, scene::isWall)
                .filter(hit -> Math.abs(hit.normal().y()) < 1e-3)
                .map(hit -> {
                    boolean sheet = scene.picker()
                                    .objects()
                                    .get(hit.key())
                                    .object()
                                    .form()
                                    .mesh()
                            != null;
                    Vec3 normal = (sheet ? SurfacePoint.of(hit, ray).normal() : hit.normal())
                            .with(Axis.Y, 0)
                            .normalized();
                    return new WallFace(normal, from.minus(hit.point()).dot(normal));
                });
    }

    /** A wall's end and a doorway's jamb are nothing to back to. */
    private boolean isWide(Vec3 from, WallFace face) {
        Vec3 before = from.plus(face.normal.times(0.01 - face.distance));
        Vec3 along = face.normal.cross(Vec3.Y).times(0.6);
        Predicate<Vec3> faces =
                point -> faceAlong(point, face.normal.negated(), 0.02).isPresent();
        return faces.test(before) && (faces.test(before.plus(along)) || faces.test(before.minus(along)));
    }

    /**
     * The shift along one of the thing's axes that takes it out of a wall; or that makes it flush, in line or a set gap away, by
     * its minor neighbours or by the others, without putting it into any.
     */
    private Optional<Double> attraction(PlanPose pose, Axis axis, List<SideGap> gaps, boolean minor) {
        List<Double> shifts = new ArrayList<>();
        for (SideGap gap : gaps) {
            if (gap.minor() != minor) {
                continue;
            }
            if (gap.axis() != axis) {
                Bounds own = thing.bounds();
                SideGap.boxBeside(gap.neighbour(), pose, scene)
                        .filter(box -> !scene.isWall(gap.neighbour()))
                        .ifPresent(box -> shifts.addAll(List.of(
                                box.min().get(axis) - own.min().get(axis),
                                box.max().get(axis) - own.max().get(axis),
                                box.center().get(axis))));
            } else if (gap.width() < 0 && !thing.building() && scene.isWall(gap.neighbour())) {
                return Optional.of(gap.side() * gap.width());
            } else {
                double beside = axis == Axis.X && !scene.isWall(gap.neighbour()) ? placing.gap.get() : 0;
                shifts.add(gap.side() * (gap.width() - beside));
                shifts.add(gap.side() * (gap.width() - placing.aisle.get()));
            }
        }
        return shifts.stream()
                .filter(shift -> Math.abs(shift) <= reach)
                .filter(shift -> gaps.stream()
                        .noneMatch(gap -> gap.axis() == axis
                                && gap.width() >= -reach
                                && gap.width() - gap.side() * shift < -Proximity.TOUCH))
                .min(Comparator.comparingDouble(Math::abs));
    }

    /** The shift that puts it on the grid; or without snapping, that makes the nearer gap, or else its position, a round number. */
    private double rounding(PlanPose pose, Axis axis, List<SideGap> gaps) {
        double position = pose.position().dot(pose.axis(axis));
        if (snapping.snaps(input)) {
            return snapping.onGrid(position) - position;
        }
        double decade = Math.pow(10, Math.ceil(Math.log10(Math.max(1e-6, metresPerPixel))));
        double step = decade / 2 >= metresPerPixel ? decade / 2 : decade;
        return gaps.stream()
                .filter(gap -> gap.axis() == axis)
                .min(Comparator.comparingDouble(SideGap::width))
                .map(gap -> gap.side() * (gap.width() - Rounding.toStep(gap.width(), step)))
                .orElse(Rounding.toStep(position, step) - position);
    }

    /** Lets it down onto the object under the cursor, which may slope, or have slats. */
    private PlanPose rested(PlanPose pose) {
        String support = footing.support();
        Vec3 normal = footing.normal();
        boolean level = normal.y() > 1 - 1e-9;
        if (support == null || (level && scene.isFloor(support))) {
            return pose;
        }
        double lift = LIP + (level ? 0 : thing.size().length() * Math.hypot(normal.x(), normal.z()) / normal.y());
        PlanPose lifted = pose.moved(Vec3.Y.times(lift));
        Bounds sole = Bounds.around(Vec3.Y.times(5e-4), thing.size().with(Axis.Y, 1e-3));
        String whole = scene.wholeOf(support);
        return scene.ahead(
                        Prototype.box(lifted.worldFromOwn(), sole), Vec3.Y.negated(), 2 * lift, id -> scene.wholeOf(id)
                                .equals(whole))
                .map(contact -> lifted.moved(Vec3.Y.times(-contact.distance())))
                .orElse(pose);
    }
}
