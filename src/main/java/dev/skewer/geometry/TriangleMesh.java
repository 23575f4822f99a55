package dev.skewer.geometry;

/**
 * Triangles over shared vertices. The outside of a triangle is the side from which its corners run anticlockwise.
 *
 * <p>Meshes are compared by identity: use one instance for every copy of a model, and they share one index.
 */
public final class TriangleMesh implements Shape {
    private final double[] positions;
    private final int[] indices;
    private final Bounds bounds;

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
        for (int index : this.indices) {
            if (index < 0 || index >= vertexCount()) {
                throw new IllegalArgumentException("index " + index + " is outside the " + vertexCount() + " vertices");
            }
            if (!vertex(index).isFinite()) {
                throw new IllegalArgumentException("vertex " + index + " is not finite");
            }
            used = used.including(vertex(index));
        }
        this.bounds = used;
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
