package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Which triangles of a mesh meet along which edges, judged by position: files repeat vertices at seams, round them, and
 * let one long edge lie against several short ones.
 *
 * <p>A <i>use</i> is one triangle running along one edge. An edge's uses are numbered consecutively.
 */
final class MeshAdjacency {
    /** Files hold floats or six decimals, so a crack of this share of the coordinates is only rounding. */
    private static final double CRACK = 2e-6;

    /** Far from the origin that would swallow real holes, so a crack is also under this share of the mesh's size. */
    private static final double WIDEST_CRACK = 1e-4;

    /** A rim of more vertices than this is foliage or the like. Looking for cracks in it would take seconds. */
    private static final int LONGEST_RIM = 200_000;

    private final TriangleMesh mesh;

    /** For each vertex, the one that stands for all at its place. */
    private final int[] welded;

    /** For each use, the edge's higher vertex, the triangle, and a last bit that is set if it runs downwards. */
    private long[] uses = new long[0];

    /** Each edge's first use, and then the number of uses. */
    private int[] starts = {0};

    @FunctionalInterface
    private interface Sides {
        void add(int triangle, int from, int to);
    }

    MeshAdjacency(TriangleMesh mesh, int[] triangles) {
        this.mesh = mesh;
        this.welded = weld(mesh);
        Consumer<Sides> whole = sides -> {
            for (int triangle : triangles) {
                for (int corner = 0; corner < 3; corner++) {
                    sides.add(triangle, vertex(triangle, corner), vertex(triangle, (corner + 1) % 3));
                }
            }
        };
        collect(whole);
        int[] rim = rim();
        if (rim.length > 0 && rim.length <= LONGEST_RIM) {
            collect(mended(whole, rim));
        }
    }

    int count() {
        return starts.length - 1;
    }

    int firstUse(int edge) {
        return starts[edge];
    }

    int endUse(int edge) {
        return starts[edge + 1];
    }

    int triangle(int use) {
        return (int) uses[use] >>> 1;
    }

    /** 1 or −1. Two triangles that are wound alike run along their shared edge in opposite directions. */
    int direction(int use) {
        return (uses[use] & 1) == 0 ? 1 : -1;
    }

    private int vertex(int triangle, int corner) {
        return welded[mesh.index(triangle, corner)];
    }

    /** A hash table of plain numbers, since a mesh may have millions of vertices. */
    private static int[] weld(TriangleMesh mesh) {
        int[] welded = new int[mesh.vertexCount()];
        int[] table = new int[4 * Integer.highestOneBit(welded.length + 1)];
        Arrays.fill(table, -1);
        for (int vertex = 0; vertex < welded.length; vertex++) {
            // Adding zero turns −0 into 0.
            Vec3 place = mesh.vertex(vertex).plus(Vec3.ZERO);
            int at = (int) (mix(mix(mix(0, place.x()), place.y()), place.z()) >>> 33) & (table.length - 1);
            while (table[at] >= 0 && !mesh.vertex(table[at]).plus(Vec3.ZERO).equals(place)) {
                at = (at + 1) & (table.length - 1);
            }
            table[at] = table[at] < 0 ? vertex : table[at];
            welded[vertex] = table[at];
        }
        return welded;
    }

    private static long mix(long hash, double coordinate) {
        long bits = hash ^ Double.doubleToLongBits(coordinate);
        return (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    }

    /** Sorts the uses by their lower vertex and then by their higher one. */
    private void collect(Consumer<Sides> source) {
        int[] ends = new int[welded.length + 1];
        source.accept((triangle, from, to) -> ends[Math.min(from, to) + 1] += from == to ? 0 : 1);
        for (int vertex = 0; vertex < welded.length; vertex++) {
            ends[vertex + 1] += ends[vertex];
        }
        long[] sorted = new long[ends[welded.length]];
        source.accept((triangle, from, to) -> {
            if (from != to) {
                sorted[ends[Math.min(from, to)]++] =
                        (long) Math.max(from, to) << 32 | (long) triangle << 1 | (from < to ? 0 : 1);
            }
        });
        IntStream.Builder firsts = IntStream.builder();
        for (int vertex = 0, first = 0; vertex < welded.length; first = ends[vertex++]) {
            Arrays.sort(sorted, first, ends[vertex]);
            for (int use = first; use < ends[vertex]; use++) {
                if (use == first || sorted[use] >>> 32 != sorted[use - 1] >>> 32) {
                    firsts.add(use);
                }
            }
        }
        uses = sorted;
        starts = firsts.add(sorted.length).build().toArray();
    }

    /** The vertices of the edges at which some triangle has no partner. */
    private int[] rim() {
        BitSet rim = new BitSet();
        for (int edge = 0; edge < count(); edge++) {
            if ((endUse(edge) - firstUse(edge)) % 2 == 1) {
                int use = firstUse(edge);
                int higher = (int) (uses[use] >>> 32);
                int corner = 0;
                while (vertex(triangle(use), corner) != higher) {
                    corner++;
                }
                rim.set(higher);
                rim.set(vertex(triangle(use), (corner + (direction(use) > 0 ? 2 : 1)) % 3));
            }
        }
        return rim.stream().toArray();
    }

    /** Welds the rim's vertices across cracks, and splits each side between two of them at those that lie on it. */
    private Consumer<Sides> mended(Consumer<Sides> whole, int[] rim) {
        double size = mesh.bounds().size().length();
        double crack = Math.min(
                WIDEST_CRACK * size, CRACK * (size + mesh.bounds().center().length()));
        Bvh tree = BvhBuilder.build(
                rim.length,
                i -> Bounds.around(mesh.vertex(rim[i]), Vec3.ONE.times(2 * crack)),
                mesh.bounds().grown(crack),
                1);
        BitSet onRim = new BitSet();
        for (int vertex : rim) {
            if (welded[vertex] == vertex) {
                onRim.set(vertex);
                for (int other : near(new Ray(mesh.vertex(vertex), Vec3.X, 0, crack), crack, tree, rim)) {
                    welded[other] = other > vertex ? vertex : other;
                }
            }
        }
        Arrays.setAll(welded, vertex -> welded[welded[vertex]]);
        Map<List<Integer>, List<Integer>> splits = new HashMap<>();
        return sides -> whole.accept((triangle, from, to) -> {
            int reached = from;
            if (from != to && onRim.get(from) && onRim.get(to)) {
                for (int next : splits.computeIfAbsent(
                        List.of(from, to),
                        side -> near(Ray.between(mesh.vertex(from), mesh.vertex(to)), crack, tree, rim))) {
                    sides.add(triangle, reached, next);
                    reached = next;
                }
            }
            sides.add(triangle, reached, to);
        });
    }

    /** The rim's vertices within {@code crack} of a segment, in order along it. */
    private List<Integer> near(Ray segment, double crack, Bvh tree, int[] rim) {
        ToDoubleFunction<Integer> along =
                vertex -> mesh.vertex(vertex).minus(segment.origin()).dot(segment.direction());
        List<Integer> found = new ArrayList<>();
        BvhTraversal traversal = new BvhTraversal(tree, segment);
        for (int leaf = traversal.next(); leaf != BvhTraversal.DONE; leaf = traversal.next()) {
            int vertex = rim[tree.order[Bvh.firstSlot(leaf)]];
            Vec3 foot = segment.at(Math.max(0, Math.min(segment.far(), along.applyAsDouble(vertex))));
            if (welded[vertex] == vertex && foot.distanceTo(mesh.vertex(vertex)) <= crack) {
                found.add(vertex);
            }
        }
        found.sort(Comparator.comparingDouble(along));
        return found;
    }
}
