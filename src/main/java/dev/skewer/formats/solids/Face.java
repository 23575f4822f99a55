package dev.skewer.formats.solids;

import static dev.skewer.formats.solids.Polyhedron.TOLERANCE;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A convex face while it is being cut. Its pieces keep its normal, which a sliver's own corners would give badly. */
final class Face {
    private final Vec3[] corners;
    private final Vec3 normal;
    private final Bounds bounds;

    Face(Vec3[] corners, Vec3 normal) {
        this.corners = corners;
        this.normal = normal;
        this.bounds = Polyhedron.boundsOf(Collections.singletonList(corners)).grown(TOLERANCE);
    }

    Vec3[] corners() {
        return corners;
    }

    Vec3 normal() {
        return normal;
    }

    Bounds bounds() {
        return bounds;
    }

    /** How far a point lies in front of its plane; 0 within the tolerance. */
    double heightOf(Vec3 point) {
        Vec3 on = corners[0];
        double height = (point.x() - on.x()) * normal.x()
                + (point.y() - on.y()) * normal.y()
                + (point.z() - on.z()) * normal.z();
        return Math.abs(height) <= TOLERANCE ? 0 : height;
    }

    /** Whether {@code other} reaches into this face along a line, so that the two sides of that may differ. */
    boolean isCrossedBy(Face other) {
        boolean front = false;
        boolean behind = false;
        for (Vec3 corner : corners) {
            double height = other.heightOf(corner);
            front |= height > 0;
            behind |= height < 0;
        }
        if (!front || !behind) {
            return false;
        }
        Vec3 line = normal.cross(other.normal).normalized();
        double[] own = spanIn(other, line, corners[0]);
        double[] others = other.spanIn(this, line, corners[0]);
        return Math.min(own[1], others[1]) - Math.max(own[0], others[0]) > TOLERANCE / 4;
    }

    /** From where to where along {@code line} it meets the plane of {@code other}. */
    private double[] spanIn(Face other, Vec3 line, Vec3 origin) {
        double[] span = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        Vec3 from = corners[corners.length - 1];
        double fromHeight = other.heightOf(from);
        for (Vec3 to : corners) {
            double toHeight = other.heightOf(to);
            if (toHeight == 0 || fromHeight * toHeight < 0) {
                Vec3 on = toHeight == 0 ? to : from.lerp(to, fromHeight / (fromHeight - toHeight));
                double along = on.minus(origin).dot(line);
                span[0] = Math.min(span[0], along);
                span[1] = Math.max(span[1], along);
            }
            from = to;
            fromHeight = toHeight;
        }
        return span;
    }

    /** What of it lies in front of the plane of {@code other}, for a {@code sign} of 1, or behind, for −1. */
    Face clipped(Face other, int sign) {
        List<Vec3> kept = new ArrayList<>(corners.length + 1);
        Vec3 from = corners[corners.length - 1];
        double fromHeight = other.heightOf(from);
        for (Vec3 to : corners) {
            double toHeight = other.heightOf(to);
            if (fromHeight * toHeight < 0) {
                kept.add(from.lerp(to, fromHeight / (fromHeight - toHeight)));
            }
            if (sign * toHeight >= 0) {
                kept.add(to);
            }
            from = to;
            fromHeight = toHeight;
        }
        return new Face(kept.toArray(new Vec3[0]), normal);
    }

    boolean holds(Vec3 point) {
        if (heightOf(point) != 0) {
            return false;
        }
        Vec3 from = corners[corners.length - 1];
        for (Vec3 to : corners) {
            Vec3 side = to.minus(from);
            if (side.cross(point.minus(from)).dot(normal) < -1e-9 * side.length()) {
                return false;
            }
            from = to;
        }
        return true;
    }

    /** In steradians; positive as seen from behind. */
    double solidAngleAt(Vec3 point) {
        double sum = 0;
        Vec3 a = corners[0].minus(point).normalized();
        Vec3 b = corners[1].minus(point).normalized();
        for (int i = 2; i < corners.length; i++) {
            Vec3 c = corners[i].minus(point).normalized();
            sum += 2 * Math.atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
            b = c;
        }
        return sum;
    }
}
