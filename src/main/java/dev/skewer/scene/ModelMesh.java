package dev.skewer.scene;

import dev.skewer.geometry.TriangleMesh;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loaded model or part: one mesh to pick, and how its triangles look. Copies of a model share one instance. */
public final class ModelMesh {
    private final TriangleMesh triangles;
    private final List<Patch> patches;
    private final float @Nullable [] uvs;
    private final int @Nullable [] vertexColors;

    /**
     * Takes ownership of the arrays.
     *
     * @param patches runs of triangles that together cover the mesh, in order
     * @param uvs u and v of each vertex, with (0, 0) at a texture's top-left corner
     * @param vertexColors {@code 0xrrggbb} of each vertex, which multiplies its patch's colour
     */
    public ModelMesh(
            TriangleMesh triangles, List<Patch> patches, float @Nullable [] uvs, int @Nullable [] vertexColors) {
        this.triangles = triangles;
        this.patches = List.copyOf(patches);
        this.uvs = uvs;
        this.vertexColors = vertexColors;
    }

    /** A mesh in the neutral colour. */
    public static ModelMesh plain(TriangleMesh triangles) {
        return new ModelMesh(
                triangles, List.of(new Patch(0, triangles.triangleCount(), Rgb.NEUTRAL, null)), null, null);
    }

    public TriangleMesh triangles() {
        return triangles;
    }

    public List<Patch> patches() {
        return patches;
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

    /** A run of triangles with one material. The colour multiplies the texture. */
    public record Patch(
            int firstTriangle,
            int triangleCount,
            Rgb color,
            @Nullable Texture texture) {}
}
