package dev.skewer.editing.tools.fade;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;

/**
 * A straight run of wall, or a ceiling, as a thin box in the world.
 *
 * @param normal through its thickness; upwards on a ceiling
 * @param along level, and square to the normal
 * @param size its extents along, across both, and through
 */
record Partition(Vec3 center, Vec3 normal, Vec3 along, Vec3 size) {
    private static final double THICKEST = 0.6;
    private static final double SLENDERNESS = 4;
    private static final double UPRIGHT = 0.2;
    private static final double LEVEL = 0.5;
    static final double LOWEST_WALL = 1.9;

    /** Wider than a table or a rack's deck. */
    static final double NARROWEST_CEILING = 1.4;

    /** The least box round {@code points} that has a face towards {@code facing}. */
    static Partition around(List<Vec3> points, Vec3 facing) {
        Vec3 normal = facing.y() < 0 ? facing.negated() : facing;
        Vec3 along = (normal.y() > 1 - 1e-6 ? Vec3.Z : Vec3.Y).cross(normal).normalized();
        Transform worldFromBox = Transform.ofColumns(along, normal.cross(along), normal, points.get(0));
        Bounds box = Bounds.EMPTY;
        for (Vec3 point : points) {
            box = box.including(worldFromBox.transposed(point.minus(points.get(0))));
        }
        return new Partition(worldFromBox.point(box.center()), normal, along, box.size());
    }

    boolean isUpright() {
        return Math.abs(normal.y()) < UPRIGHT;
    }

    /** Whether it has the proportions of a wall or a ceiling, and not of furniture. */
    boolean looksLikeOne() {
        double narrowest = Math.min(size.x(), size.y());
        return size.z() <= Math.min(THICKEST, narrowest / SLENDERNESS)
                && (isUpright() ? size.y() >= LOWEST_WALL : normal.y() > LEVEL && narrowest >= NARROWEST_CEILING);
    }

    /** How far {@code point} lies from its middle plane, on the side of the normal. */
    double heightOf(Vec3 point) {
        return point.minus(center).dot(normal);
    }

    /** A point of its middle plane; each share runs from −0.5 to 0.5. */
    Vec3 at(double shareAlong, double shareUp) {
        return center.plus(along.times(shareAlong * size.x()))
                .plus(normal.cross(along).times(shareUp * size.y()));
    }

    /** A little more than any wall is thick, so that a ray from there misses the wall's own other layers. */
    static double beyondLayers() {
        return THICKEST + 0.05;
    }
}
