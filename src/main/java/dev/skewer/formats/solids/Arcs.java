package dev.skewer.formats.solids;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Arcs as points. Angles are in radians. */
public final class Arcs {
    /** How many metres a chord may lie inside its arc. */
    public static final double SAGITTA = 1e-3;

    private static final double MAX_STEP = Math.PI / 8;
    private static final int MAX_STEPS = 2048;

    private Arcs() {}

    /** The number of chords for an arc. */
    public static int steps(double radius, double turn) {
        double step = Math.min(MAX_STEP, Math.sqrt(8 * SAGITTA / Math.abs(radius)));
        return (int) Math.max(1, Math.min(MAX_STEPS, Math.ceil(Math.abs(turn) / step - 1e-6)));
    }

    /** Of the ellipse with the half axes {@code x} and {@code y}. Both ends are included. */
    public static List<Vec3> of(Vec3 centre, Vec3 x, Vec3 y, double from, double turn) {
        int steps = steps(Math.max(x.length(), y.length()), turn);
        List<Vec3> points = new ArrayList<>(steps + 1);
        for (int step = 0; step <= steps; step++) {
            double angle = from + turn * step / steps;
            points.add(centre.plus(x.times(Math.cos(angle))).plus(y.times(Math.sin(angle))));
        }
        return points;
    }

    /** About the origin, in the plane z = 0. */
    public static List<Vec3> ellipse(double halfWidth, double halfHeight) {
        return of(Vec3.ZERO, Vec3.X.times(halfWidth), Vec3.Y.times(halfHeight), 0, 2 * Math.PI);
    }

    /** A straight line if the three are on one. */
    public static List<Vec3> through(Vec3 start, Vec3 middle, Vec3 end) {
        Vec3 a = middle.minus(start);
        Vec3 b = end.minus(start);
        Vec3 normal = a.cross(b);
        if (normal.length() <= 1e-9 * a.length() * b.length()) {
            return List.of(start, middle, end);
        }
        Vec3 toCentre = b.times(a.dot(a)).minus(a.times(b.dot(b))).cross(normal).times(0.5 / normal.dot(normal));
        Vec3 x = toCentre.negated();
        Vec3 y = normal.normalized().cross(x);
        double turn = Math.atan2(b.minus(toCentre).dot(y), b.minus(toCentre).dot(x));
        List<Vec3> points = of(start.plus(toCentre), x, y, 0, turn <= 0 ? turn + 2 * Math.PI : turn);
        points.set(0, start);
        points.set(points.size() - 1, end);
        return points;
    }

    /** What takes the place of a corner that is rounded. The radius shrinks if the arc would be longer than {@code room} of a side. */
    public static List<Vec3> fillet(Vec3 before, Vec3 corner, Vec3 after, double radius, double room) {
        Vec3 back = before.minus(corner).normalized();
        Vec3 on = after.minus(corner).normalized();
        double half = Math.toRadians(back.degreesTo(on)) / 2;
        if (!(radius > 0 && half > 1e-6 && half < Math.PI / 2 - 1e-6)) {
            return List.of(corner);
        }
        double reach =
                Math.min(radius / Math.tan(half), room * Math.min(before.distanceTo(corner), after.distanceTo(corner)));
        double inset = reach * (1 - Math.sin(half)) / Math.cos(half);
        return through(
                corner.plus(back.times(reach)),
                corner.plus(back.plus(on).normalized().times(inset)),
                corner.plus(on.times(reach)));
    }
}
