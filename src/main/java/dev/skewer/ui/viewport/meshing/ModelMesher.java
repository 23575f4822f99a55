package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.Placed;
import dev.skewer.model.image.TextureBudget;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/** Turns models into JavaFX meshes, once each, for all their copies to share. */
public final class ModelMesher {
    /** Denser meshes are shaded smoothly, which takes a sixth of the vertices and looks the same. */
    private static final int MAX_FLAT_TRIANGLES = 100_000;

    /** Keeps a palette of vertex colours within a texture of 256 × 1024. */
    private static final int COLOR_BITS = 0xfcfcfc;

    /** The triangles of one material; {@code layout} is null if it has no maps. */
    private record Piece(
            MeshInstance faces, Material material, @Nullable TextureLayout layout) {}

    private record Prepared(List<Piece> pieces, Optional<MeshInstance> edges) {}

    private final Map<ModelMesh, Prepared> prepared = new WeakHashMap<>();
    private final TextureImages images = new TextureImages(TextureBudget.DEFAULT);

    List<MeshInstance> faces(Placed placed, ModelMesh model) {
        return placed(prepare(model).pieces, placed);
    }

    /** Only the triangles that are {@code wanted}, in meshes that no copy shares. */
    List<MeshInstance> faces(Placed placed, ModelMesh model, IntPredicate wanted) {
        return placed(pieces(model, wanted), placed);
    }

    private List<MeshInstance> placed(List<Piece> pieces, Placed placed) {
        Rgb color = placed.object().color();
        return pieces.stream()
                .map(piece -> color == null
                        ? piece.faces
                        : piece.faces.in(material(piece.material.painted(color), piece.layout)))
                .map(faces -> faces.placed(placed.worldFromLocal()))
                .toList();
    }

    /** The sharp edges; but in a wireframe every triangle, as a smooth model has no sharp ones. */
    List<MeshInstance> edges(Placed placed, ModelMesh model, boolean wireframe) {
        return wireframe
                ? faces(placed, model)
                : prepare(model).edges.stream()
                        .map(piece -> piece.placed(placed.worldFromLocal()))
                        .toList();
    }

    private synchronized Prepared prepare(ModelMesh model) {
        return prepared.computeIfAbsent(
                model, unused -> new Prepared(pieces(model, triangle -> true), edges(model.triangles())));
    }

    private List<Piece> pieces(ModelMesh model, IntPredicate wanted) {
        return model.byMaterial().entrySet().stream()
                .filter(entry -> entry.getValue().stream()
                        .flatMapToInt(ModelMesh.Patch::triangles)
                        .anyMatch(wanted))
                .map(entry -> piece(model, entry.getKey(), entry.getValue(), wanted))
                .toList();
    }

    private Piece piece(ModelMesh model, Material material, List<ModelMesh.Patch> patches, IntPredicate wanted) {
        IntStream triangles =
                patches.stream().flatMapToInt(ModelMesh.Patch::triangles).filter(wanted);
        int smoothing = model.triangles().triangleCount() > MAX_FLAT_TRIANGLES ? 1 : 0;
        boolean seeThrough = material.alpha().map() != null || material.alpha().unmapped() < 255;
        if (!material.isMapped()) {
            return new Piece(plain(model, material, triangles, smoothing).seeThrough(seeThrough), material, null);
        }
        TextureLayout layout = TextureLayout.of(model, material, patches);
        TexturedMesher mesher = new TexturedMesher(model, material.sampler(), layout);
        triangles.forEach(triangle -> mesher.add(triangle, smoothing));
        return new Piece(mesher.build(material(material, layout)).seeThrough(seeThrough), material, layout);
    }

    private PhongMaterial material(Material material, @Nullable TextureLayout layout) {
        return layout != null && material.isMapped()
                ? images.material(layout.showing(material), material.color())
                : new PhongMaterial(withAlpha(material.color(), material));
    }

    /** JavaFX blends a diffuse colour as if it were already multiplied by its alpha. */
    private static Color withAlpha(Rgb color, Material material) {
        double alpha = material.alpha().unmapped() / 255.0;
        return Color.color(alpha * color.red() / 255, alpha * color.green() / 255, alpha * color.blue() / 255, alpha);
    }

    private static MeshInstance plain(ModelMesh model, Material material, IntStream triangles, int smoothing) {
        TriangleMesh mesh = model.triangles();
        FxMeshBuilder builder = new FxMeshBuilder(mesh.bounds().center());
        Map<Integer, Integer> points = new HashMap<>();
        int[] corners = new int[3];
        triangles.forEach(triangle -> {
            Arrays.setAll(
                    corners,
                    corner -> points.computeIfAbsent(
                            mesh.index(triangle, corner), vertex -> builder.point(mesh.vertex(vertex))));
            builder.triangle(
                    corners[0],
                    corners[1],
                    corners[2],
                    builder.swatch(colorOf(model, material.color(), triangle)),
                    smoothing);
        });
        MeshInstance built = builder.build();
        built.material().setDiffuseColor(withAlpha(Rgb.WHITE, material));
        return built;
    }

    /** JavaFX has no vertex colours, so a triangle takes the mean of its corners'. */
    private static Rgb colorOf(ModelMesh model, Rgb color, int triangle) {
        if (!model.hasVertexColors()) {
            return color;
        }
        ToIntFunction<ToIntFunction<Rgb>> channel = primary -> IntStream.range(0, 3)
                        .map(corner -> primary.applyAsInt(
                                model.vertexColor(model.triangles().index(triangle, corner))))
                        .sum()
                * primary.applyAsInt(color)
                / (3 * 255);
        Rgb mean = Rgb.of(channel.applyAsInt(Rgb::red), channel.applyAsInt(Rgb::green), channel.applyAsInt(Rgb::blue));
        return new Rgb(mean.packed() & COLOR_BITS);
    }

    private static Optional<MeshInstance> edges(TriangleMesh mesh) {
        FxMeshBuilder builder = new FxMeshBuilder(mesh.bounds().center());
        builder.lines(EdgeLines.ofModel(mesh));
        return builder.built().findFirst();
    }
}
