package dev.skewer.query.routes;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The shortest way from each node of a finished roadmap to the nearest source. It is Dijkstra's search, but a node takes over its neighbour's last bend
 * wherever it can go straight there (Theta*), so ways run at any angle.
 */
final class Distances {
    /** A shorter way is worth following up if it saves this many metres. */
    private static final double GAIN = 1e-4;

    private record Entry(double distance, int node) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return Double.compare(distance, other.distance);
        }
    }

    /** A point, the length of its way, and the node to which it goes first. */
    record Start(PlanPoint at, double distance, int bend) {}

    private final Roadmap roadmap;
    private final double[] distances;

    /** Where each node's way first bends. A source has itself. */
    private final int[] bends;

    /** The bend that each node last failed to see, which its other neighbours will offer again. */
    private final int[] unseen;

    private final PriorityQueue<Entry> open = new PriorityQueue<>();

    Distances(Roadmap roadmap) {
        this.roadmap = roadmap;
        this.distances = new double[roadmap.size()];
        this.bends = new int[roadmap.size()];
        this.unseen = new int[roadmap.size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        Arrays.fill(unseen, Roadmap.NONE);
    }

    /** Infinite if it has no way. */
    double of(int node) {
        return distances[node];
    }

    /** Makes a node a source with this much still to go, and returns true, unless it has as short a way already. */
    boolean offer(int node, double distance) {
        boolean shorter = distance < distances[node] - GAIN;
        if (shorter) {
            set(node, distance, node);
        }
        return shorter;
    }

    /** Follows up all that was offered. */
    void spread() {
        for (int count = 0; !open.isEmpty(); count++) {
            if (count % 1024 == 0) {
                Job.checkCancelled();
            }
            Entry entry = open.remove();
            int node = entry.node;
            if (entry.distance <= distances[node]) {
                if (!roadmap.isMiddle(node)) {
                    tighten(node);
                }
                roadmap.forEachNear(roadmap.x(node), roadmap.z(node), neighbour -> relax(node, neighbour));
            }
        }
    }

    /** The way from any point at which the cylinder can stand. */
    Start from(double x, double z) {
        PlanPoint at = new PlanPoint(x, z);
        List<Start> starts = new ArrayList<>();
        roadmap.forEachNear(x, z, node -> {
            if (Double.isFinite(distances[node])) {
                starts.add(new Start(at, through(node, x, z), node));
                starts.add(new Start(at, through(bends[node], x, z), bends[node]));
            }
        });
        starts.sort(Comparator.comparingDouble(Start::distance));
        int tried = Roadmap.NONE;
        for (Start start : starts) {
            if (start.bend != tried && roadmap.joins(x, z, start.bend)) {
                return start;
            }
            tried = start.bend;
        }
        return new Start(at, Double.POSITIVE_INFINITY, Roadmap.NONE);
    }

    /** From a node that has a way, over each bend, to its source. */
    List<Integer> wayFrom(int node) {
        List<Integer> way = new ArrayList<>(List.of(node));
        for (int at = node; bends[at] != at; at = bends[at]) {
            way.add(bends[at]);
        }
        return way;
    }

    private void relax(int from, int to) {
        double x = roadmap.x(to);
        double z = roadmap.z(to);
        int bend = bends[from];
        double straight = through(bend, x, z);
        if (straight >= distances[to] - GAIN) {
            return;
        }
        if (unseen[to] != bend && roadmap.joins(x, z, bend)) {
            set(to, straight, bend);
            return;
        }
        unseen[to] = bend;
        double bent = through(from, x, z);
        if (bent < distances[to] - GAIN && roadmap.joins(x, z, from)) {
            set(to, bent, from);
        }
    }

    /** Other ways will bend here, so a bend too many would add up from corner to corner. */
    private void tighten(int node) {
        double x = roadmap.x(node);
        double z = roadmap.z(node);
        while (bends[bends[node]] != bends[node] && roadmap.joins(x, z, bends[bends[node]])) {
            bends[node] = bends[bends[node]];
            distances[node] = Math.min(distances[node], through(bends[node], x, z));
        }
    }

    private double through(int node, double x, double z) {
        return distances[node] + roadmap.distance(node, x, z);
    }

    private void set(int node, double distance, int bend) {
        distances[node] = distance;
        bends[node] = bend;
        open.add(new Entry(distance, node));
    }
}
