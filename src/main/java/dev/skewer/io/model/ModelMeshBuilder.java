package dev.skewer.io.model;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Rgb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers vertices and faces into a {@link ModelMesh}. Memory grows with the data read, not with a header's counts. */
public final class ModelMeshBuilder {
    private final Map<Material, IntList> runs = new LinkedHashMap<>();
    private IntList run = new IntList();
    private double[] positions = new double[3 * 8];
    private float @Nullable [] uvs;
    private int @Nullable [] colors;
    private int vertexCount;
    private int triangleCount;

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
        positions[3 * vertexCount] = BadInput.requireCoordinate(x);
        positions[3 * vertexCount + 1] = BadInput.requireCoordinate(y);
        positions[3 * vertexCount + 2] = BadInput.requireCoordinate(z);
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

    /** The material of the faces that follow. */
    public void use(Material material) {
        run = runs.computeIfAbsent(material, unused -> new IntList());
    }

    public void triangle(int a, int b, int c) {
        BadInput.requireTriangles(++triangleCount);
        run.add(a);
        run.add(b);
        run.add(c);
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
        boolean textured = mesh.patches().stream().anyMatch(patch -> patch.texture() != null);
        for (int i = 0; i < triangles.vertexCount(); i++) {
            int vertex = vertex(transform.point(triangles.vertex(i)));
            if (textured) {
                uv(vertex, mesh.u(i), mesh.v(i));
            }
            if (mesh.hasVertexColors()) {
                color(vertex, mesh.vertexColor(i));
            }
        }
        int second = transform.determinant() < 0 ? 2 : 1;
        for (ModelMesh.Patch patch : mesh.patches()) {
            use(new Material(patch.color(), patch.texture()));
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
        for (Map.Entry<Material, IntList> entry : runs.entrySet()) {
            Material material = entry.getKey();
            IntList corners = entry.getValue();
            if (corners.size() > 0) {
                corners.copyTo(indices, filled);
                patches.add(new ModelMesh.Patch(filled / 3, corners.size() / 3, material.color(), material.texture()));
                filled += corners.size();
            }
        }
        positions = Arrays.copyOf(positions, 3 * vertexCount);
        return new ModelMesh(
                new TriangleMesh(positions, indices),
                patches,
                uvs == null ? null : sized(uvs, 2 * vertexCount),
                colors == null ? null : sized(colors, vertexCount));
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
