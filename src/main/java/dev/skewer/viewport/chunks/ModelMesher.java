package dev.skewer.viewport.chunks;

import dev.skewer.drawing.Wireframe;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import dev.skewer.viewport.paint.Fx;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;

/** Turns models into JavaFX meshes, once each, for all their copies to share. */
final class ModelMesher {
    /** Denser meshes are shaded smoothly, which takes a sixth of the vertices and looks the same. */
    private static final int MOST_FLAT_TRIANGLES = 100_000;

    /** Keeps a palette of vertex colours within a texture of 256 × 1024. */
    private static final int COLOR_BITS = 0xfcfcfc;

    private static final Rgb EDGE = new Rgb(0x33373f);

    private record Prepared(List<MeshInstance> faces, Optional<MeshInstance> edges) {}

    private final Map<ModelMesh, Prepared> prepared = new WeakHashMap<>();
    private final Map<Texture, Optional<Image>> images = new WeakHashMap<>();

    List<MeshInstance> faces(Placed placed, ModelMesh model) {
        Rgb color = placed.object().color();
        Stream<MeshInstance> pieces = prepare(model).faces.stream().map(piece -> piece.placed(placed.worldFromLocal()));
        return (color == null ? pieces : pieces.map(piece -> piece.in(new PhongMaterial(Fx.color(color))))).toList();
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
                model,
                unused -> new Prepared(
                        model.patches().stream()
                                .filter(patch -> patch.triangleCount() > 0)
                                .map(patch -> faces(model, patch))
                                .toList(),
                        edges(model.triangles())));
    }

    private MeshInstance faces(ModelMesh model, ModelMesh.Patch patch) {
        TriangleMesh mesh = model.triangles();
        FxMeshBuilder builder = new FxMeshBuilder(mesh.bounds().center());
        Optional<Image> image = Optional.ofNullable(patch.texture()).flatMap(this::image);
        int smoothing = mesh.triangleCount() > MOST_FLAT_TRIANGLES ? 1 : 0;
        Map<Integer, Integer> points = new LinkedHashMap<>();
        int[] corners = new int[3];
        for (int triangle = patch.firstTriangle();
                triangle < patch.firstTriangle() + patch.triangleCount();
                triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                corners[corner] = points.computeIfAbsent(
                        mesh.index(triangle, corner), vertex -> builder.point(mesh.vertex(vertex)));
            }
            if (image.isPresent()) {
                builder.texturedTriangle(corners[0], corners[1], corners[2], smoothing);
            } else {
                builder.triangle(
                        corners[0], corners[1], corners[2], builder.swatch(colorOf(model, patch, triangle)), smoothing);
            }
        }
        if (image.isEmpty()) {
            return builder.build();
        }
        float[] coordinates = new float[2 * points.size()];
        points.forEach((vertex, point) -> {
            coordinates[2 * point] = model.u(vertex);
            coordinates[2 * point + 1] = model.v(vertex);
        });
        return builder.build(coordinates, new PhongMaterial(Fx.color(patch.color()), image.get(), null, null, null));
    }

    /** JavaFX has no vertex colours, so a triangle takes the mean of its corners'. */
    private static Rgb colorOf(ModelMesh model, ModelMesh.Patch patch, int triangle) {
        if (!model.hasVertexColors()) {
            return patch.color();
        }
        ToIntFunction<ToIntFunction<Rgb>> channel = part -> IntStream.range(0, 3)
                        .map(corner -> part.applyAsInt(
                                model.vertexColor(model.triangles().index(triangle, corner))))
                        .sum()
                * part.applyAsInt(patch.color())
                / (3 * 255);
        Rgb mean = Rgb.of(channel.applyAsInt(Rgb::red), channel.applyAsInt(Rgb::green), channel.applyAsInt(Rgb::blue));
        return new Rgb(mean.packed() & COLOR_BITS);
    }

    private Optional<Image> image(Texture texture) {
        return images.computeIfAbsent(
                texture, unused -> Optional.of(new Image(new ByteArrayInputStream(texture.bytes())))
                        .filter(image -> !image.isError()));
    }

    private static Optional<MeshInstance> edges(TriangleMesh mesh) {
        List<Vec3> ends = Wireframe.creases(mesh);
        FxMeshBuilder builder = new FxMeshBuilder(mesh.bounds().center());
        for (int end = 0; end < ends.size(); end += 2) {
            builder.line(builder.point(ends.get(end)), builder.point(ends.get(end + 1)), builder.swatch(EDGE));
        }
        return builder.isEmpty() ? Optional.empty() : Optional.of(builder.build());
    }
}
