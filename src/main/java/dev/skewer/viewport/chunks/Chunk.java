package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The meshes of one cell, which all views share. Made off the JavaFX thread. */
final class Chunk {
    /** Edges are drawn once the largest object spans this many pixels; on smaller ones they are only noise. */
    private static final double EDGES_FROM_PIXELS = 48;

    /** A chunk's edges, as a plain view or a wireframe needs them. */
    record Edges(List<MeshInstance> pieces, boolean wireframe) {}

    final Bounds bounds;

    /** To send to the graphics card: copies of a model share a mesh, which counts once. */
    final int triangles;

    final long trianglesToDraw;

    /** The merged solids; they are closed, so from outside only their front faces need drawing. */
    final Optional<MeshInstance> solids;

    /** The models, and all other shapes merged. They may be open, so both sides are drawn. */
    final List<MeshInstance> twoSided = new ArrayList<>();

    private final List<Drawable> objects;
    private final ModelMesher models;
    private final double largest;
    private @Nullable Edges edges;

    Chunk(List<Drawable> objects, ModelMesher models) {
        this.objects = objects;
        this.models = models;
        Bounds all = Bounds.EMPTY;
        double longest = 0;
        for (Drawable drawable : objects) {
            Bounds own = drawable.bounds();
            all = all.union(own);
            longest = Math.max(longest, own.size().get(own.size().dominantAxis()));
        }
        this.bounds = all;
        this.largest = longest;
        FxMeshBuilder closed = new FxMeshBuilder(bounds.center());
        FxMeshBuilder others = new FxMeshBuilder(bounds.center());
        for (Drawable drawable : objects) {
            if (drawable.model() != null) {
                twoSided.addAll(models.faces(drawable.placed(), drawable.model()));
            } else {
                ShapeMesher.addFaces(
                        drawable.shape() instanceof Solid ? closed : others, drawable.placed(), drawable.shape());
            }
        }
        this.solids = closed.isEmpty() ? Optional.empty() : Optional.of(closed.build());
        if (!others.isEmpty()) {
            twoSided.add(others.build());
        }
        this.trianglesToDraw = Stream.concat(solids.stream(), twoSided.stream())
                .mapToLong(MeshInstance::triangles)
                .sum();
        this.triangles = Stream.concat(solids.stream(), twoSided.stream())
                .collect(Collectors.toMap(MeshInstance::mesh, MeshInstance::triangles, Math::max))
                .values()
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    /** Built for the first view that asks, and kept for the others. Not for the JavaFX thread. */
    synchronized Edges edges(boolean wireframe) {
        if (edges == null || edges.wireframe != wireframe) {
            edges = buildEdges(wireframe);
        }
        return edges;
    }

    int size() {
        return objects.size();
    }

    /** Whether edges help in this view, when the chunk stands within {@code where}. */
    boolean deservesEdges(ScreenProjection projection, Bounds where) {
        Camera camera = projection.camera();
        double distance = where.clamp(camera.eye()).distanceTo(camera.eye());
        return largest * projection.viewport().height() / camera.lens().heightAt(distance) >= EDGES_FROM_PIXELS;
    }

    private Edges buildEdges(boolean wireframe) {
        FxMeshBuilder merged = new FxMeshBuilder(bounds.center());
        List<MeshInstance> pieces = new ArrayList<>();
        for (Drawable drawable : objects) {
            if (drawable.model() != null) {
                pieces.addAll(models.edges(drawable.placed(), drawable.model(), wireframe));
            } else {
                ShapeMesher.addEdges(merged, drawable.placed(), drawable.shape(), wireframe);
            }
        }
        if (!merged.isEmpty()) {
            pieces.add(merged.build());
        }
        return new Edges(pieces, wireframe);
    }
}
