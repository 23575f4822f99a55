package dev.skewer.query.cut;

import dev.skewer.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Lines as a drawing holds them: its x and y by turns, which are the world's x and −z. */
public final class Polylines {
    private Polylines() {}

    public static Envelope boundsOf(double[] line) {
        Envelope bounds = new Envelope();
        for (int at = 0; at < line.length; at += 2) {
            bounds.expandToInclude(line[at], line[at + 1]);
        }
        return bounds;
    }

    public static Envelope boundsOf(Stream<double[]> lines) {
        Envelope bounds = new Envelope();
        lines.forEach(line -> bounds.expandToInclude(boundsOf(line)));
        return bounds;
    }

    /** Joins segments, given as pairs of points in the world, where they share an end. */
    static List<double[]> joined(List<Vec3> ends) {
        List<Vec3> flat = ends.stream()
                .map(end -> new Vec3(end.x() + 0.0, 0.0 - end.z(), 0))
                .toList();
        Map<Vec3, Deque<Integer>> meeting = new HashMap<>();
        for (int end = 0; end < flat.size(); end++) {
            meeting.computeIfAbsent(flat.get(end), unused -> new ArrayDeque<>(2))
                    .add(end);
        }
        BitSet used = new BitSet();
        List<double[]> lines = new ArrayList<>();
        for (int segment = 0; 2 * segment < flat.size(); segment = used.nextClearBit(segment)) {
            used.set(segment);
            Deque<Vec3> line = new ArrayDeque<>();
            follow(flat.get(2 * segment + 1), flat, meeting, used, line::addLast);
            follow(flat.get(2 * segment), flat, meeting, used, line::addFirst);
            double[] points = new double[2 * line.size()];
            int at = 0;
            for (Vec3 point : line) {
                points[at++] = point.x();
                points[at++] = point.y();
            }
            lines.add(points);
        }
        return lines;
    }

    private static void follow(
            Vec3 start, List<Vec3> ends, Map<Vec3, Deque<Integer>> meeting, BitSet used, Consumer<Vec3> add) {
        add.accept(start);
        Deque<Integer> here = Objects.requireNonNull(meeting.get(start));
        while (!here.isEmpty()) {
            int end = here.pop();
            if (!used.get(end / 2)) {
                used.set(end / 2);
                Vec3 next = ends.get(end ^ 1);
                add.accept(next);
                here = Objects.requireNonNull(meeting.get(next));
            }
        }
    }

    /** A point well inside an area. */
    public static Coordinate insideOf(List<double[]> area) {
        return Areas.polygonOf(area).getInteriorPoint().getCoordinate();
    }

    /** The parts within some rings of the lines y − x = n · step, which rise at 45°. */
    public static List<double[]> hatch(List<double[]> rings, double step) {
        Map<Long, List<Double>> crossings = new TreeMap<>();
        for (double[] ring : rings) {
            for (int at = 0; at < ring.length; at += 2) {
                int next = (at + 2) % ring.length;
                double from = (ring[at + 1] - ring[at]) / step;
                double to = (ring[next + 1] - ring[next]) / step;
                for (long line = (long) Math.ceil(Math.min(from, to)); (double) line < Math.max(from, to); line++) {
                    crossings
                            .computeIfAbsent(line, unused -> new ArrayList<>())
                            .add(ring[at] + (ring[next] - ring[at]) * ((double) line - from) / (to - from));
                }
            }
        }
        List<double[]> hatch = new ArrayList<>();
        crossings.forEach((line, xs) -> {
            Collections.sort(xs);
            double rise = line.doubleValue() * step;
            for (int at = 1; at < xs.size(); at += 2) {
                hatch.add(new double[] {xs.get(at - 1), xs.get(at - 1) + rise, xs.get(at), xs.get(at) + rise});
            }
        });
        return hatch;
    }
}
