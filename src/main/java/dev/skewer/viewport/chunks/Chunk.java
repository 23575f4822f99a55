package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Solid;
import dev.skewer.scene.Form;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The picture of one cell: its solids as one mesh, its models, and their edges. Made off the JavaFX thread. */
final class Chunk {
    /** Edges are drawn once the largest object spans this many pixels; on smaller ones they are only noise. */
    private static final double EDGES_FROM_PIXELS = 48;

    private static final double VISIBLE_FROM_PIXELS = 1;

    /** A chunk's edges, as a plain view or a wireframe needs them. */
    record Edges(List<MeshInstance> pieces, boolean wireframe) {}

    final Bounds bounds;

    /** To send to the graphics card: copies of a model share a mesh, which counts once. */
    final int triangles;

    final long trianglesToDraw;
    private final List<Placed> objects;
    private final double largest;

    /** The merged solids; they are closed, so from outside only their front faces need drawing. */
    final Optional<MeshInstance> solids;

    final List<MeshInstance> models = new ArrayList<>();

    Chunk(List<Placed> objects, ModelMesher mesher) {
        this.objects = objects;
        Bounds all = Bounds.EMPTY;
        double longest = 0;
        for (Placed placed : objects) {
            Bounds own = placed.bounds();
            all = all.union(own);
            longest = Math.max(longest, own.size().get(own.size().dominantAxis()));
        }
        this.bounds = all;
        this.largest = longest;
        FxMeshBuilder merged = new FxMeshBuilder(bounds.center());
        forEachPart(
                (placed, solid) -> SolidMesher.addFaces(merged, placed, solid),
                (placed, model) -> models.addAll(mesher.faces(placed, model)));
        this.solids = merged.isEmpty() ? Optional.empty() : Optional.of(merged.build());
        this.trianglesToDraw = Stream.concat(solids.stream(), models.stream())
                .mapToLong(MeshInstance::triangles)
                .sum();
        this.triangles = Stream.concat(solids.stream(), models.stream())
                .collect(Collectors.toMap(MeshInstance::mesh, MeshInstance::triangles, Math::max))
                .values()
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    Edges edges(ModelMesher mesher, boolean wireframe) {
        FxMeshBuilder merged = new FxMeshBuilder(bounds.center());
        List<MeshInstance> pieces = new ArrayList<>();
        forEachPart(
                (placed, solid) -> SolidMesher.addEdges(merged, placed, solid, wireframe),
                (placed, model) -> pieces.addAll(mesher.edges(placed, model, wireframe)));
        if (!merged.isEmpty()) {
            pieces.add(merged.build());
        }
        return new Edges(pieces, wireframe);
    }

    int size() {
        return objects.size();
    }

    /** Whether anything in it, standing within {@code where}, is as large as a pixel. */
    boolean isLargeEnough(ScreenProjection projection, Bounds where) {
        return largestInPixels(projection, where) >= VISIBLE_FROM_PIXELS;
    }

    boolean deservesEdges(ScreenProjection projection, Bounds where) {
        return largestInPixels(projection, where) >= EDGES_FROM_PIXELS;
    }

    private double largestInPixels(ScreenProjection projection, Bounds where) {
        Camera camera = projection.camera();
        double distance = where.clamp(camera.eye()).distanceTo(camera.eye());
        return largest * projection.viewport().height() / camera.lens().heightAt(distance);
    }

    private void forEachPart(BiConsumer<Placed, Solid> solids, BiConsumer<Placed, ModelMesh> meshes) {
        for (Placed placed : objects) {
            Form form = placed.object().form();
            if (form instanceof Form.Model model && model.mesh() != null) {
                meshes.accept(placed, model.mesh());
            } else if (form.shape() instanceof Solid solid) {
                solids.accept(placed, solid);
            }
        }
    }
}
