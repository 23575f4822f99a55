package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tree over one mesh's triangles, in the mesh's own space. Triangles without area are left out. */
final class MeshIndex {
    private static final int LEAF_SIZE = 4;
    private static final int NUMBER = 9;
    static final int TRIANGLE = NUMBER + 1;

    /** An index never holds on to its mesh, so both go when the mesh's last user does. */
    private static final Map<TriangleMesh, MeshIndex> SHARED = Collections.synchronizedMap(new WeakHashMap<>());

    final Bvh tree;

    /** Whoever asks for the shells holds the mesh. */
    private final WeakReference<TriangleMesh> source;

    private volatile @Nullable Shells shells;

    private @Nullable Prisms prisms;
    private boolean prismsSought;

    /** For each slot, the coordinates of the triangle's corners and then its number in the mesh, to be fetched together. */
    final double[] corners;

    private final double noise;
    final TriangleMesh.@Nullable Holes holes;

    /**
     * Where a ray passes a triangle.
     *
     * @param side as {@link ShearedRay#side}
     */
    record Crossing(double distance, int triangle, int side) {
        /** Of two at one place, the better to report: one met from outside, and then the first in the mesh. */
        boolean outranks(Crossing other) {
            int preference = Integer.compare(preference(), other.preference());
            return preference != 0 ? preference > 0 : triangle < other.triangle;
        }

        private int preference() {
            return side == 0 ? -2 : side;
        }
    }

    private MeshIndex(TriangleMesh mesh) {
        int[] kept = withArea(mesh);
        tree = BvhBuilder.build(kept.length, i -> boundsOf(mesh, kept[i]), mesh.bounds(), LEAF_SIZE);
        source = new WeakReference<>(mesh);
        corners = new double[TRIANGLE * kept.length];
        for (int slot = 0; slot < kept.length; slot++) {
            corners[TRIANGLE * slot + NUMBER] = kept[tree.order[slot]];
            for (int corner = 0; corner < 3; corner++) {
                Vec3 position = mesh.corner(number(slot), corner);
                int at = TRIANGLE * slot + 3 * corner;
                corners[at] = position.x();
                corners[at + 1] = position.y();
                corners[at + 2] = position.z();
            }
        }
        noise = Tolerance.ROUNDING * (Tolerance.magnitude(tree.center) + 3 * tree.radius);
        holes = mesh.holes();
    }

    /** Builds outside the lock, so that a large mesh never holds up work on others. */
    static MeshIndex of(TriangleMesh mesh) {
        MeshIndex known = SHARED.get(mesh);
        if (known != null) {
            return known;
        }
        MeshIndex built = new MeshIndex(mesh);
        return SHARED.computeIfAbsent(mesh, key -> built);
    }

    private static Bounds boundsOf(TriangleMesh mesh, int triangle) {
        Vec3 a = mesh.corner(triangle, 0);
        Vec3 b = mesh.corner(triangle, 1);
        Vec3 c = mesh.corner(triangle, 2);
        return new Bounds(a.min(b).min(c), a.max(b).max(c));
    }

    /** Found when first needed, since a nearest hit never asks for them. */
    Shells shells() {
        Shells known = shells;
        return known == null ? findShells() : known;
    }

    private synchronized Shells findShells() {
        if (shells == null) {
            TriangleMesh mesh = Objects.requireNonNull(source.get());
            shells = Shells.of(mesh, withArea(mesh));
        }
        return shells;
    }

    /** Found when first needed, since only the depth of an overlap asks for them. */
    synchronized Optional<Prisms> prisms() {
        if (!prismsSought) {
            prisms = Prisms.of(Objects.requireNonNull(source.get())).orElse(null);
            prismsSought = true;
        }
        return Optional.ofNullable(prisms);
    }

    private static int[] withArea(TriangleMesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .filter(triangle -> mesh.normal(triangle).length() > 0)
                .toArray();
    }

    Convex.Triangle triangle(int slot) {
        return new Convex.Triangle(corner(slot, 0), corner(slot, 1), corner(slot, 2));
    }

    int number(int slot) {
        return (int) corners[TRIANGLE * slot + NUMBER];
    }

    Vec3 corner(int slot, int corner) {
        int at = TRIANGLE * slot + 3 * corner;
        return new Vec3(corners[at], corners[at + 1], corners[at + 2]);
    }

    /** The first crossing in the range of a ray in the mesh's space, whose origin is uncertain by {@code slack}. */
    @Nullable
    Crossing first(Ray ray, double slack) {
        BvhTraversal traversal = new BvhTraversal(tree, ray);
        int leaf = traversal.next();
        if (leaf == BvhTraversal.DONE) {
            return null;
        }
        ShearedRay test = new ShearedRay(ray, slack + noise);
        double margin = margin(ray, slack);
        double near = ray.near() - margin;
        double far = ray.far() + margin;
        Crossing best = null;
        for (; leaf != BvhTraversal.DONE; leaf = traversal.next()) {
            for (int slot = Bvh.firstSlot(leaf); slot < Bvh.endSlot(leaf); slot++) {
                if (!test.meets(corners, TRIANGLE * slot)) {
                    continue;
                }
                double distance = test.distance >= near ? test.distance : test.end;
                if (distance < near || distance > far || isOpen(slot, ray, distance)) {
                    continue;
                }
                Crossing found = new Crossing(clamp(distance, ray), number(slot), test.side);
                double tie = Tolerance.tie(ray, distance) + margin;
                if (best == null || distance < best.distance() - tie || found.outranks(best)) {
                    best = found;
                    far = Math.min(far, distance + tie);
                    traversal.stopAt(far);
                }
            }
        }
        return best;
    }

    /** Every crossing of the ray's whole line, ascending. One through an edge is listed for each triangle there. */
    List<Crossing> alongLine(Ray ray, double slack) {
        BvhTraversal traversal = new BvhTraversal(tree, ray.within(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
        ShearedRay test = new ShearedRay(ray, slack + noise);
        List<Crossing> crossings = new ArrayList<>();
        for (int leaf = traversal.next(); leaf != BvhTraversal.DONE; leaf = traversal.next()) {
            for (int slot = Bvh.firstSlot(leaf); slot < Bvh.endSlot(leaf); slot++) {
                if (test.meets(corners, TRIANGLE * slot) && !isOpen(slot, ray, test.distance)) {
                    crossings.add(new Crossing(test.distance, number(slot), test.side));
                    if (test.end > test.distance) {
                        crossings.add(new Crossing(test.end, number(slot), test.side));
                    }
                }
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::distance));
        return crossings;
    }

    private boolean isOpen(int slot, Ray ray, double distance) {
        return holes != null && holes.isOpen(number(slot), ray.at(distance));
    }

    /** The rounding to expect in a distance along {@code ray}. */
    double margin(Ray ray, double slack) {
        return 4 * (slack + noise) / Tolerance.magnitude(ray.direction());
    }

    private static double clamp(double distance, Ray ray) {
        return Math.max(ray.near(), Math.min(ray.far(), distance));
    }
}
