package dev.skewer.model.material;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A loaded model or part: one mesh to pick, and how its triangles look. Copies of a model share one instance. */
public final class ModelMesh {
    private final TriangleMesh triangles;
    private final List<Patch> patches;
    private final float @Nullable [] uvs;
    private final int @Nullable [] vertexColors;
    private final float @Nullable [] normals;

    /**
     * Takes ownership of the arrays.
     *
     * @param patches runs of triangles that together cover the mesh, in order
     * @param uvs u and v of each vertex, with (0, 0) at a texture's top-left corner
     * @param vertexColors {@code 0xrrggbb} of each vertex, which multiplies its patch's colour
     * @param normals x, y and z of each vertex's unit normal, as its file gives it; zero where it gives none
     */
    public ModelMesh(
            TriangleMesh triangles,
            List<Patch> patches,
            float @Nullable [] uvs,
            int @Nullable [] vertexColors,
            float @Nullable [] normals) {
        this.patches = List.copyOf(patches);
        this.triangles = Cutouts.cut(triangles, this.patches, uvs);
        this.normals = normals;
        this.uvs = uvs;
        this.vertexColors = vertexColors;
    }

    /** A mesh in the neutral colour. */
    public static ModelMesh plain(TriangleMesh triangles) {
        return new ModelMesh(
                triangles, List.of(new Patch(0, triangles.triangleCount(), Material.NEUTRAL)), null, null, null);
    }

    public TriangleMesh triangles() {
        return triangles;
    }

    public List<Patch> patches() {
        return patches;
    }

    /** The patches of each material, in order. */
    public Map<Material, List<Patch>> byMaterial() {
        return patches.stream()
                .collect(Collectors.groupingBy(Patch::material, LinkedHashMap::new, Collectors.toList()));
    }

    public Material materialOf(int triangle) {
        return patches.get(indexOfPatch(patches, triangle)).material();
    }

    static int indexOfPatch(List<Patch> patches, int triangle) {
        int low = 0;
        int high = patches.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (patches.get(middle).firstTriangle() <= triangle) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Whether a material needs texture coordinates. */
    public boolean isMapped() {
        return patches.stream().anyMatch(patch -> patch.material().isMapped());
    }

    public boolean hasNormals() {
        return normals != null;
    }

    /** Zero if the file gives none. Only exports and rendered pictures use it: hits report the triangle's own normal. */
    public Vec3 normal(int vertex) {
        return normals == null
                ? Vec3.ZERO
                : new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }

    public float u(int vertex) {
        return uvs == null ? 0 : uvs[2 * vertex];
    }

    public float v(int vertex) {
        return uvs == null ? 0 : uvs[2 * vertex + 1];
    }

    public boolean hasVertexColors() {
        return vertexColors != null;
    }

    public Rgb vertexColor(int vertex) {
        return vertexColors == null ? Rgb.WHITE : new Rgb(vertexColors[vertex]);
    }

    /** A run of triangles with one material. */
    public record Patch(int firstTriangle, int triangleCount, Material material) {
        public Rgb color() {
            return material.color();
        }

        public @Nullable Texture texture() {
            return material.texture();
        }

        public IntStream triangles() {
            return IntStream.range(firstTriangle, firstTriangle + triangleCount);
        }
    }
}
