package dev.skewer.picking;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a mesh's triangles form closed shells. One mesh may hold closed and open parts.
 *
 * <p>Triangles that meet two to an edge form a <i>patch</i>, which faces the way that most of its area is wound. Patches
 * are closed if, along each of their edges, as many triangles run one way as the other.
 *
 * @param signs for each triangle: 1 in a closed shell, −1 if there but wound against its neighbours, and 0 if in none
 * @param seeds one triangle of each patch
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out of the package.
record Shells(byte[] signs, int[] seeds) {

    /** {@code triangles} are those that have an area. */
    static Shells of(TriangleMesh mesh, int[] triangles) {
        return new Finder(mesh, triangles).find();
    }

    private static final class Patch {
        /** Its uses of the edges that do not have just two triangles, as the sum of their directions. */
        final Map<Border, Integer> borders = new HashMap<>(2);

        double area;
        double signedArea;
        boolean open;

        int facing() {
            return signedArea < 0 ? -1 : 1;
        }
    }

    /** An edge of three or more triangles. */
    private static final class Border {
        final List<Patch> patches = new ArrayList<>();
        int balance;
    }

    private static final class Finder {
        private final TriangleMesh mesh;
        private final int[] triangles;
        private final MeshAdjacency edges;

        /** Disjoint sets of triangles, with each one's winding against that of its parent. */
        private final int[] parents;

        private final byte[] turns;

        /** At the root of each set. */
        private final @Nullable Patch[] patches;

        private final BitSet open = new BitSet();

        Finder(TriangleMesh mesh, int[] triangles) {
            this.mesh = mesh;
            this.triangles = triangles;
            this.edges = new MeshAdjacency(mesh, triangles);
            this.parents = IntStream.range(0, mesh.triangleCount()).toArray();
            this.turns = new byte[parents.length];
            this.patches = new Patch[parents.length];
            Arrays.fill(turns, (byte) 1);
        }

        Shells find() {
            joinPatches();
            measurePatches();
            dropUnbalanced(borders());
            byte[] signs = new byte[parents.length];
            for (int triangle : triangles) {
                Patch patch = patches[root(triangle)];
                signs[triangle] = (byte) (patch == null || patch.open ? 0 : patch.facing() * turns[triangle]);
            }
            return new Shells(
                    signs,
                    Arrays.stream(triangles)
                            .filter(triangle -> root(triangle) == triangle)
                            .toArray());
        }

        private void joinPatches() {
            for (int edge = 0; edge < edges.count(); edge++) {
                int use = edges.firstUse(edge);
                if (edges.endUse(edge) == use + 2) {
                    int a = root(edges.triangle(use));
                    int b = root(edges.triangle(use + 1));
                    if (a != b) {
                        turns[Math.max(a, b)] = (byte) (-direction(use) * direction(use + 1));
                        parents[Math.max(a, b)] = Math.min(a, b);
                    }
                }
            }
            for (int edge = 0; edge < edges.count(); edge++) {
                int use = edges.firstUse(edge);
                if (edges.endUse(edge) == use + 1) {
                    open.set(root(edges.triangle(use)));
                }
            }
        }

        private void measurePatches() {
            for (int triangle : triangles) {
                int root = root(triangle);
                if (!open.get(root)) {
                    Patch patch = Objects.requireNonNullElseGet(patches[root], Patch::new);
                    patches[root] = patch;
                    Vec3 corner = mesh.corner(triangle, 0);
                    double area = mesh.corner(triangle, 1)
                            .minus(corner)
                            .cross(mesh.corner(triangle, 2).minus(corner))
                            .length();
                    patch.area += area;
                    patch.signedArea += turns[triangle] * area;
                }
            }
        }

        private List<Border> borders() {
            List<Border> borders = new ArrayList<>();
            for (int edge = 0; edge < edges.count(); edge++) {
                if (edges.endUse(edge) - edges.firstUse(edge) > 2) {
                    Border border = new Border();
                    for (int use = edges.firstUse(edge); use < edges.endUse(edge); use++) {
                        Patch patch = patches[root(edges.triangle(use))];
                        if (patch != null) {
                            int direction = patch.facing() * direction(use);
                            patch.borders.merge(border, direction, Integer::sum);
                            border.patches.add(patch);
                            border.balance += direction;
                        }
                    }
                    borders.add(border);
                }
            }
            return borders;
        }

        /** A partition inside a shell goes first, being the smallest patch whose removal evens all its borders. */
        private void dropUnbalanced(List<Border> borders) {
            List<Patch> bySize = new ArrayList<>();
            for (Patch patch : patches) {
                if (patch != null) {
                    bySize.add(patch);
                }
            }
            bySize.sort(Comparator.comparingDouble(patch -> patch.area));
            for (Patch patch : bySize) {
                if (!patch.borders.isEmpty()
                        && patch.borders.entrySet().stream()
                                .allMatch(use -> use.getKey().balance * use.getValue() > 0)) {
                    drop(patch);
                }
            }
            Deque<Border> waiting = new ArrayDeque<>(borders);
            while (!waiting.isEmpty()) {
                Border border = waiting.pop();
                for (Patch patch : border.patches) {
                    if (!patch.open && border.balance * patch.borders.getOrDefault(border, 0) > 0) {
                        drop(patch);
                        waiting.addAll(patch.borders.keySet());
                    }
                }
            }
        }

        private static void drop(Patch patch) {
            patch.open = true;
            patch.borders.forEach((border, direction) -> border.balance -= direction);
        }

        /** The direction of a use, once its triangle is wound as its set's root is. */
        private int direction(int use) {
            int triangle = edges.triangle(use);
            root(triangle);
            return turns[triangle] * edges.direction(use);
        }

        /** Also hangs the whole path straight from the root, so that its {@link #turns} count from there. */
        private int root(int triangle) {
            int root = triangle;
            int turn = 1;
            for (; parents[root] != root; root = parents[root]) {
                turn *= turns[root];
            }
            for (int step = triangle; step != root; ) {
                int parent = parents[step];
                int own = turns[step];
                parents[step] = root;
                turns[step] = (byte) turn;
                turn *= own;
                step = parent;
            }
            return root;
        }
    }
}
