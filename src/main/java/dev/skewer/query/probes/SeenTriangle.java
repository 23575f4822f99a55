package dev.skewer.query.probes;

import dev.skewer.geometry.Vec3;

/** A triangle as an eye at the origin sees it. Its apparent sizes are positive if the eye sees its back. */
record SeenTriangle(Vec3 a, Vec3 b, Vec3 c) {
    /** On the unit sphere, a triangle with no longer edge than this is nearly flat. */
    private static final double SHORT_EDGE = 0.5;

    /** A triangle whose plane passes this close to the eye is seen edge on. */
    private static final double EDGE_ON = 1e-14;

    record Direction(Vec3 vector, double weight) {}

    /** Maps the unit square evenly onto the triangle. */
    Vec3 at(double u, double v) {
        return a.lerp(b.lerp(c, v), Math.sqrt(u));
    }

    double areaAlong(Vec3 direction) {
        return normal().dot(direction) / 2;
    }

    SeenTriangle onUnitSphere() {
        return new SeenTriangle(a.normalized(), b.normalized(), c.normalized());
    }

    /** By the formula of Van Oosterom and Strackee, for corners on the unit sphere. */
    double solidAngle() {
        double volume = normal().dot(a);
        return Math.abs(volume) <= EDGE_ON * normal().length()
                ? 0
                : 2 * Math.atan2(volume, 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }

    /** Maps the unit square onto the directions through a triangle on the unit sphere, halving it until it is nearly flat. */
    Direction direction(double u, double v) {
        double ab = a.distanceTo(b);
        double bc = b.distanceTo(c);
        double ca = c.distanceTo(a);
        double whole = solidAngle();
        if (Math.max(ab, Math.max(bc, ca)) <= SHORT_EDGE || whole == 0) {
            Vec3 point = at(u, v);
            double distance = point.length();
            return new Direction(point, whole == 0 ? 0 : areaAlong(a) / (distance * distance * distance * whole));
        }
        if (ab < bc || ab < ca) {
            return new SeenTriangle(b, c, a).direction(u, v);
        }
        Vec3 middle = a.plus(b).normalized();
        SeenTriangle first = new SeenTriangle(a, middle, c);
        double share = first.solidAngle() / whole;
        return u < share || share >= 1
                ? first.direction(u / share, v)
                : new SeenTriangle(middle, b, c).direction((u - share) / (1 - share), v);
    }

    private Vec3 normal() {
        return b.minus(a).cross(c.minus(a));
    }
}
