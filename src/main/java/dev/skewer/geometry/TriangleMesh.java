package dev.skewer.geometry;

import org.jspecify.annotations.Nullable;

/**
 * Triangles over shared vertices. The outside of a triangle is the side from which its corners run anticlockwise.
 *
 * <p>Meshes are compared by identity: use one instance for every copy of a model, and they share one index.
 */
public final class TriangleMesh implements Shape {
    private final double[] positions;
    private final int[] indices;
    private final Bounds bounds;
    private final @Nullable Holes holes;

    /** Where rays pass through a mesh's triangles, as at the clear part of a cut-out. */
    @FunctionalInterface
    public interface Holes {
        /** Whether {@code triangle} is open at a point of it, in the mesh's own space. */
        boolean isOpen(int triangle, Vec3 point);
    }

    /**
     * Copies both arrays.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertex numbers for each triangle
     */
    public TriangleMesh(double[] positions, int[] indices) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("positions and indices must both come in threes");
        }
        this.positions = positions.clone();
        this.indices = indices.clone();
        Bounds used = Bounds.EMPTY;
        boolean[] seen = new boolean[vertexCount()];
        for (int index : this.indices) {
            if (index < 0 || index >= seen.length) {
                throw new IllegalArgumentException("index " + index + " is outside the " + seen.length + " vertices");
            }
            if (!seen[index]) {
                seen[index] = true;
                if (!vertex(index).isFinite()) {
                    throw new IllegalArgumentException("vertex " + index + " is not finite");
                }
                used = used.including(vertex(index));
            }
        }
        this.bounds = used;
        this.holes = null;
    }

    private TriangleMesh(TriangleMesh whole, Holes holes) {
        this.positions = whole.positions;
        this.indices = whole.indices;
        this.bounds = whole.bounds;
        this.holes = holes;
    }

    /** A new mesh of the same triangles, with holes for rays. Gaps, overlaps and regions count whole triangles. */
    public TriangleMesh withHoles(Holes newHoles) {
        return new TriangleMesh(this, newHoles);
    }

    /** Null if the triangles are whole. */
    public @Nullable Holes holes() {
        return holes;
    }

    /** The barycentric weights of a triangle's three corners at a point in its plane. */
    public Vec3 weights(int triangle, Vec3 point) {
        Vec3 a = corner(triangle, 0);
        Vec3 ab = corner(triangle, 1).minus(a);
        Vec3 ac = corner(triangle, 2).minus(a);
        Vec3 normal = ab.cross(ac);
        double b = point.minus(a).cross(ac).dot(normal) / normal.dot(normal);
        double c = ab.cross(point.minus(a)).dot(normal) / normal.dot(normal);
        return new Vec3(1 - b - c, b, c);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public Vec3 vertex(int vertex) {
        return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** The number of the vertex at {@code corner} 0, 1 or 2 of a triangle. */
    public int index(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    /** The position of {@code corner} 0, 1 or 2 of a triangle. */
    public Vec3 corner(int triangle, int corner) {
        return vertex(index(triangle, corner));
    }

    /** The outward unit normal of a triangle; zero if it has no area. */
    public Vec3 normal(int triangle) {
        Vec3 first = corner(triangle, 0);
        return corner(triangle, 1)
                .minus(first)
                .cross(corner(triangle, 2).minus(first))
                .normalized();
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public TriangleMesh triangles() {
        return this;
    }
}
