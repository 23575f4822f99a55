package dev.skewer.query.cut;

import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.AbstractNode;
import org.locationtech.jts.index.strtree.Boundable;
import org.locationtech.jts.index.strtree.ItemBoundable;

/** An edge in the world, and the stretches of it that nothing has hidden from above so far. */
final class Edge {
    /** What lies this close to a face's rim is under it, and a face must be this much higher to hide anything. In metres. */
    static final double SLACK = 1e-5;

    private final Vec3 from;
    private final Vec3 to;
    private final double dx;
    private final double dz;
    /** The shortest stretch worth keeping, as a share of the edge. */
    private final double least;
    /** The ends of each stretch, from 0 to 1. */
    private final NavigableMap<Double, Double> shown = new TreeMap<>();

    private double low;
    private double high;

    Edge(Vec3 from, Vec3 to) {
        this.from = from;
        this.to = to;
        dx = to.x() - from.x();
        dz = to.z() - from.z();
        least = 3 * SLACK / Math.sqrt(dx * dx + dz * dz);
        keep(0, 1);
    }

    boolean isHidden() {
        return shown.isEmpty();
    }

    /** Whether something that reaches this height could hide any of it. */
    boolean isUnder(double top) {
        return Math.min(from.y(), to.y()) + SLACK < top;
    }

    /** Adds what shows, as pairs of points. */
    void addShownTo(List<Vec3> ends) {
        shown.forEach((start, end) -> {
            ends.add(start == 0 ? from : from.lerp(to, start));
            ends.add(end == 1 ? to : from.lerp(to, end));
        });
    }

    /** Visits the items whose bounds it passes, until it is hidden. A query would visit all in a slanting edge's bounds. */
    void passThrough(Boundable node, Consumer<Object> visit) {
        if (isHidden() || !passes((Envelope) node.getBounds())) {
            return;
        }
        if (node instanceof AbstractNode branch) {
            for (Object child : branch.getChildBoundables()) {
                passThrough((Boundable) child, visit);
            }
        } else {
            visit.accept(((ItemBoundable) node).getItem());
        }
    }

    /** Hides what lies under the part of a triangle that is no higher than {@code ceiling}. Its corners run anticlockwise in x and z. */
    void hideUnder(Vec3 a, Vec3 b, Vec3 c, double ceiling) {
        if (!isUnder(Math.max(a.y(), Math.max(b.y(), c.y())))
                || !passes(
                        Math.min(a.x(), Math.min(b.x(), c.x())),
                        Math.max(a.x(), Math.max(b.x(), c.x())),
                        Math.min(a.z(), Math.min(b.z(), c.z())),
                        Math.max(a.z(), Math.max(b.z(), c.z())))
                || !(leftOf(a, b) && leftOf(b, c) && leftOf(c, a))) {
            return;
        }
        Vec3 normal = b.minus(a).cross(c.minus(a));
        double first = heightAt(from, a, normal);
        double last = heightAt(to, a, normal);
        if (narrow(first - from.y() - SLACK, last - to.y() - SLACK)
                && narrow(ceiling + SLACK - first, ceiling + SLACK - last)) {
            hide(low, high);
        }
    }

    /** Hides what lies under a convex ring of a drawing, which runs anticlockwise there. */
    void hideUnder(double[] ring, Envelope bounds) {
        boolean inside = passes(bounds.getMinX(), bounds.getMaxX(), -bounds.getMaxY(), -bounds.getMinY());
        for (int at = 0, before = ring.length - 2; inside && at < ring.length; before = at, at += 2) {
            inside = leftOf(ring[at], -ring[at + 1], ring[before], -ring[before + 1]);
        }
        if (inside) {
            hide(low, high);
        }
    }

    private static double heightAt(Vec3 point, Vec3 corner, Vec3 normal) {
        return corner.y()
                - (normal.x() * (point.x() - corner.x()) + normal.z() * (point.z() - corner.z())) / normal.y();
    }

    private boolean passes(Envelope bounds) {
        return passes(bounds.getMinX(), bounds.getMaxX(), bounds.getMinY(), bounds.getMaxY());
    }

    /** Starts the stretch from {@link #low} to {@link #high} as the part within these bounds. */
    private boolean passes(double minX, double maxX, double minZ, double maxZ) {
        low = 0;
        high = 1;
        return narrow(from.x() - minX + SLACK, to.x() - minX + SLACK)
                && narrow(maxX - from.x() + SLACK, maxX - to.x() + SLACK)
                && narrow(from.z() - minZ + SLACK, to.z() - minZ + SLACK)
                && narrow(maxZ - from.z() + SLACK, maxZ - to.z() + SLACK);
    }

    private boolean leftOf(Vec3 a, Vec3 b) {
        return leftOf(a.x(), a.z(), b.x(), b.z());
    }

    private boolean leftOf(double startX, double startZ, double endX, double endZ) {
        double x = endX - startX;
        double z = endZ - startZ;
        double first = x * (from.z() - startZ) - z * (from.x() - startX) + SLACK * Math.sqrt(x * x + z * z);
        return narrow(first, first + x * dz - z * dx);
    }

    /** Narrows the stretch to where a value is positive, given that value at both ends of the edge. */
    private boolean narrow(double first, double last) {
        if (first < 0 && last < 0) {
            return false;
        }
        if (first < 0) {
            low = Math.max(low, first / (first - last));
        } else if (last < 0) {
            high = Math.min(high, first / (first - last));
        }
        return low < high;
    }

    private void hide(double start, double end) {
        // Touching a rim from outside hides nothing.
        if (end - start < least / 2 && (start == 0) != (end == 1)) {
            return;
        }
        for (Map.Entry<Double, Double> stretch = shown.lowerEntry(end);
                stretch != null && stretch.getValue() > start;
                stretch = shown.lowerEntry(end)) {
            shown.remove(stretch.getKey());
            keep(stretch.getKey(), start);
            keep(end, stretch.getValue());
        }
    }

    private void keep(double start, double end) {
        if (end - start > least) {
            shown.put(start, end);
        }
    }
}
