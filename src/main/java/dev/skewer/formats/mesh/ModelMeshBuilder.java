package dev.skewer.formats.mesh;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers vertices and faces into a {@link ModelMesh}. Memory grows with the data read, not with a header's counts. */
public final class ModelMeshBuilder {
    /** Triangles are numbered by colour and texture, and then in file order. Hits report those numbers. */
    private final Map<Material, Run> runs = new LinkedHashMap<>();

    private Run run = new Run(new IntList(), new ArrayList<>());
    private Material material = Material.NEUTRAL;
    private double[] positions = new double[3 * 8];
    private float @Nullable [] uvs;
    private int @Nullable [] colors;
    private float @Nullable [] normals;
    private int vertexCount;
    private int triangleCount;
    private boolean switched = true;

    private record Run(IntList corners, List<Start> starts) {}

    /** The triangle of a run at which a material begins. */
    private record Start(int triangle, Material material) {}

    public ModelMeshBuilder() {
        runs.put(Material.NEUTRAL, run);
    }

    public int vertexCount() {
        return vertexCount;
    }

    public int triangleCount() {
        return triangleCount;
    }

    /** Adds a vertex and returns its number. */
    public int vertex(double x, double y, double z) {
        if (3 * vertexCount == positions.length) {
            positions = Arrays.copyOf(positions, 3 * (vertexCount + vertexCount / 2));
        }
        positions[3 * vertexCount] = Limits.requireCoordinate(x);
        positions[3 * vertexCount + 1] = Limits.requireCoordinate(y);
        positions[3 * vertexCount + 2] = Limits.requireCoordinate(z);
        return vertexCount++;
    }

    public int vertex(Vec3 point) {
        return vertex(point.x(), point.y(), point.z());
    }

    public Vec3 position(int vertex) {
        return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** Sets where a vertex lies on its texture, whose top-left corner is (0, 0). */
    public void uv(int vertex, double u, double v) {
        uvs = sized(uvs, 2 * positions.length / 3);
        uvs[2 * vertex] = Float.isFinite((float) u) ? (float) u : 0;
        uvs[2 * vertex + 1] = Float.isFinite((float) v) ? (float) v : 0;
    }

    public void color(int vertex, Rgb color) {
        colors = sized(colors, positions.length / 3);
        colors[vertex] = color.packed();
    }

    /** Keeps a vertex's normal for export. One without a direction is passed over. */
    public void normal(int vertex, Vec3 normal) {
        Vec3 unit = normal.normalized();
        if (unit.isFinite() && unit.length() > 0) {
            normals = sized(normals, positions.length);
            normals[3 * vertex] = (float) unit.x();
            normals[3 * vertex + 1] = (float) unit.y();
            normals[3 * vertex + 2] = (float) unit.z();
        }
    }

    /** Adds a vertex with the position and normal of another, and returns its number. */
    int copy(int vertex) {
        int copy = vertex(position(vertex));
        if (normals != null && 3 * vertex < normals.length) {
            normal(copy, new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]));
        }
        return copy;
    }

    /** The material of the faces that follow. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public void use(Material next) {
        if (next != material) {
            material = next;
            run = runs.computeIfAbsent(
                    new Material(next.color(), next.texture()), unused -> new Run(new IntList(), new ArrayList<>()));
            switched = true;
        }
    }

    public void triangle(int a, int b, int c) {
        Limits.requireTriangles(++triangleCount);
        if (switched
                && (run.starts.isEmpty()
                        || !run.starts.get(run.starts.size() - 1).material.equals(material))) {
            run.starts.add(new Start(run.corners.size() / 3, material));
        }
        switched = false;
        run.corners.add(a);
        run.corners.add(b);
        run.corners.add(c);
    }

    /** Adds a face of three or more corners, which may be concave. */
    public void face(int... corners) {
        if (corners.length == 3) {
            triangle(corners[0], corners[1], corners[2]);
            return;
        }
        int[] cut = Polygons.triangulate(
                Arrays.stream(corners).mapToObj(this::position).toArray(Vec3[]::new));
        for (int i = 0; i < cut.length; i += 3) {
            triangle(corners[cut[i]], corners[cut[i + 1]], corners[cut[i + 2]]);
        }
    }

    /** Adds a whole mesh, moved by {@code transform}. Its outside stays outside under a mirror. */
    public void add(ModelMesh mesh, Transform transform) {
        TriangleMesh triangles = mesh.triangles();
        int first = vertexCount;
        boolean textured = mesh.isMapped();

        for (int i = 0; i < triangles.vertexCount(); i++) {
            int vertex = vertex(transform.point(triangles.vertex(i)));
            if (textured) {
                uv(vertex, mesh.u(i), mesh.v(i));
            }
            if (mesh.hasNormals()) {
                normal(vertex, transform.normal(mesh.normal(i)));
            }
            if (mesh.hasVertexColors()) {
                color(vertex, mesh.vertexColor(i));
            }
        }
        int second = transform.determinant() < 0 ? 2 : 1;
        for (ModelMesh.Patch patch : mesh.patches()) {
            use(patch.material());
            for (int i = patch.firstTriangle(); i < patch.firstTriangle() + patch.triangleCount(); i++) {
                triangle(
                        first + triangles.index(i, 0),
                        first + triangles.index(i, second),
                        first + triangles.index(i, 3 - second));
            }
        }
    }

    public ModelMesh build() {
        int[] indices = new int[3 * triangleCount];
        List<ModelMesh.Patch> patches = new ArrayList<>();
        int filled = 0;
        for (Run each : runs.values()) {
            each.corners.copyTo(indices, filled);
            for (int i = 0; i < each.starts.size(); i++) {
                Start start = each.starts.get(i);
                int end = i + 1 < each.starts.size() ? each.starts.get(i + 1).triangle : each.corners.size() / 3;
                patches.add(new ModelMesh.Patch(filled / 3 + start.triangle, end - start.triangle, start.material));
            }
            filled += each.corners.size();
        }
        positions = Arrays.copyOf(positions, 3 * vertexCount);
        return new ModelMesh(
                new TriangleMesh(positions, indices),
                patches,
                uvs == null ? null : sized(uvs, 2 * vertexCount),
                colors == null ? null : sized(colors, vertexCount),
                normals == null ? null : sized(normals, 3 * vertexCount));
    }

    private static float[] sized(float @Nullable [] values, int length) {
        return values == null ? new float[length] : values.length == length ? values : Arrays.copyOf(values, length);
    }

    /** New vertices are white, which leaves their material's colour unchanged. */
    private static int[] sized(int @Nullable [] values, int length) {
        int[] old = values == null ? new int[0] : values;
        if (old.length == length) {
            return old;
        }
        int[] resized = Arrays.copyOf(old, length);
        Arrays.fill(resized, Math.min(old.length, length), length, Rgb.WHITE.packed());
        return resized;
    }
}
