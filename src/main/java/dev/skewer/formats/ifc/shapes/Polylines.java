package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.solids.Sweeps;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Flattened curves. Their parameter counts points from 0. */
final class Polylines {
    private Polylines() {}

    static Vec3 at(List<Vec3> points, double parameter) {
        int segment = (int) Math.max(0, Math.min(points.size() - 2, Math.floor(parameter)));
        return points.get(segment).lerp(points.get(segment + 1), parameter - segment);
    }

    static double nearest(List<Vec3> points, Vec3 point) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < points.size(); i++) {
            Vec3 side = points.get(i).minus(points.get(i - 1));
            double share =
                    Math.max(0, Math.min(1, point.minus(points.get(i - 1)).dot(side) / side.dot(side)));
            double distance = points.get(i - 1).plus(side.times(share)).distanceTo(point);
            if (distance < least) {
                least = distance;
                best = i - 1 + share;
            }
        }
        return best;
    }

    static boolean isClosed(List<Vec3> points) {
        return points.size() > 2 && points.get(0).distanceTo(points.get(points.size() - 1)) <= Polyhedron.TOLERANCE;
    }

    /** From one parameter to another: round a closed one {@code forwards} or not, and along an open one by the only way. */
    static List<Vec3> between(List<Vec3> points, double from, double to, boolean forwards) {
        int last = points.size() - 1;
        boolean closed = isClosed(points);
        if (closed ? !forwards : to < from) {
            return reversed(between(points, to, from, true));
        }
        double end = closed && to <= from + 1e-9 ? to + last : to;
        List<Vec3> part = new ArrayList<>(List.of(at(points, from)));
        for (int i = (int) Math.max(0, Math.floor(from)) + 1; i < Math.min(end, closed ? 2 * last : last); i++) {
            part.add(points.get(i % last));
        }
        part.add(at(points, to));
        return part;
    }

    static List<Vec3> reversed(List<Vec3> points) {
        List<Vec3> reversed = new ArrayList<>(points);
        Collections.reverse(reversed);
        return reversed;
    }

    static double length(List<Vec3> points) {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i).distanceTo(points.get(i - 1));
        }
        return length;
    }

    /** To the left, as seen from +Z, and mitred. */
    static List<Vec3> offset(List<Vec3> given, double distance) {
        List<Vec3> points = Sweeps.withoutRepeats(given);
        int last = points.size() - 1;
        boolean closed = isClosed(points);
        List<Vec3> moved = new ArrayList<>();
        for (int i = 0; i <= last && last > 0; i++) {
            Vec3 in = leftOf(points, i > 0 ? i - 1 : closed ? last - 1 : 0);
            Vec3 out = leftOf(points, i < last ? i : closed ? 0 : last - 1);
            moved.add(points.get(i).plus(in.plus(out).times(distance / Math.max(0.02, 1 + in.dot(out)))));
        }
        return moved;
    }

    private static Vec3 leftOf(List<Vec3> points, int segment) {
        return Vec3.Z.cross(points.get(segment + 1).minus(points.get(segment))).normalized();
    }
}
