package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How near two items are, by their true shapes. Solids count as filled, and so do a mesh's closed shells. Neither transform may be
 * singular.
 *
 * <p>Gaps and travel are exact, but for rounding, among boxes, ramps and meshes. With a sphere or a cylinder they are
 * iterated to better than {@link #TOUCH}.
 */
public final class Proximity {
    /** Surfaces within this many metres of each other touch: they neither overlap nor leave a gap. */
    public static final double TOUCH = 1e-6;

    private Proximity() {}

    /** The shortest gap between two items, if it is less than {@code limit}; 0 if they touch or overlap. */
    public static Optional<Gap> gap(Item<?> a, Item<?> b, double limit) {
        Vec3 anchor = a.worldFromLocal().origin();
        Body first = Body.of(a, anchor);
        Body second = Body.of(b, anchor);
        List<Gap> found = new ArrayList<>(1);
        first.leastWith(
                second,
                Bounds::distanceTo,
                (mine, theirs) -> {
                    Gap gap = Gjk.between(mine, theirs);
                    if (gap.distance() < (found.isEmpty() ? limit : found.get(0).distance())) {
                        found.clear();
                        found.add(gap);
                    }
                    return gap.distance();
                },
                limit);
        return swallowed(first, second)
                .or(() -> swallowed(second, first))
                .or(() -> found.stream().findFirst())
                .map(gap -> new Gap(
                        gap.distance() <= TOUCH ? 0 : gap.distance(),
                        gap.from().plus(anchor),
                        gap.to().plus(anchor)))
                .filter(gap -> gap.distance() < limit);
    }

    /** A mesh's triangles say nothing of what lies wholly inside it. */
    private static Optional<Gap> swallowed(Body outer, Body inner) {
        if (outer instanceof Body.Whole || !outer.bounds().intersects(inner.bounds())) {
            return Optional.empty();
        }
        return inner.pointOfEachPart().filter(outer::holds).findFirst().map(point -> new Gap(0, point, point));
    }

    /** Whether a point lies in a solid, or in a mesh's closed shell. One on the surface may count either way. */
    public static boolean holds(Item<?> item, Vec3 point) {
        return Body.of(item, point).holds(Vec3.ZERO);
    }

    /** Whether the items interpenetrate by more than {@link #TOUCH}. */
    public static boolean overlap(Item<?> a, Item<?> b) {
        return new Penetration(a, b).exists();
    }

    /**
     * The length of the shortest move that parts two items; 0 unless they {@link #overlap}.
     *
     * <p>It is exact for boxes, ramps and meshes, and within a hundred-thousandth of the items' size for spheres and cylinders.
     * Deep in a dense mesh it may only be enough; {@link #penetration} tells.
     */
    public static double depth(Item<?> a, Item<?> b) {
        return penetration(a, b).length();
    }

    /** As {@link #depth}, and whether that is certain to be the shortest move. */
    public static Depth penetration(Item<?> a, Item<?> b) {
        return new Penetration(a, b).depth();
    }

    /**
     * How far {@code mover} can go along a unit direction before {@code other} stops it, or {@code limit} if that is less.
     * An item that it only slides along, or already overlaps, does not stop it.
     */
    public static double travel(Item<?> mover, Vec3 direction, Item<?> other, double limit) {
        Vec3 anchor = mover.worldFromLocal().origin();
        double distance = Body.of(mover, anchor)
                .leastWith(
                        Body.of(other, anchor),
                        (mine, theirs) -> travel(mine, direction, theirs),
                        (mine, theirs) -> Separation.travel(mine, direction, theirs),
                        limit);
        return distance < limit && overlap(mover, other) ? limit : distance;
    }

    /** How far one box goes along a direction until it touches another; infinite if it never does. */
    public static double travel(Bounds mover, Vec3 direction, Bounds other) {
        Vec3 low = other.min().minus(mover.max());
        Vec3 high = other.max().minus(mover.min());
        double enter = 0;
        double leave = Double.POSITIVE_INFINITY;
        for (Axis axis : Axis.values()) {
            double speed = direction.get(axis);
            double from = low.get(axis) - TOUCH;
            double to = high.get(axis) + TOUCH;
            if (speed != 0) {
                enter = Math.max(enter, (speed > 0 ? from : to) / speed);
                leave = Math.min(leave, (speed > 0 ? to : from) / speed);
            } else if (from > 0 || to < 0) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }
}
