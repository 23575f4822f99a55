package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The meshes of one cell, which all views share unless they cut or fade some of it. Made off the JavaFX thread. */
public final class Chunk {
    /** Edges are drawn once the largest object spans this many pixels; on smaller ones they are only noise. */
    private static final double EDGES_FROM_PIXELS = 48;

    public static final Chunk EMPTY = new Chunk(new ObjectBatch(List.of(), new ModelMesher()));

    /** A chunk's edges, as a plain view or a wireframe needs them. */
    public record Edges(List<MeshInstance> pieces, boolean wireframe) {}

    final Batch batch;
    public final Bounds bounds;
    public final long trianglesToDraw;
    public final List<MeshInstance> opaque;
    public final List<TranslucentFace> seeThrough;

    /** Those of its faces, each once. */
    public final Set<TriangleMesh> meshes;

    private final Batch.Extent extent;
    private volatile @Nullable Edges edges;

    Chunk(Batch batch) {
        this(batch, batch.faces());
    }

    private Chunk(Batch batch, Batch.Faces faces) {
        this.batch = batch;
        this.extent = batch.extent();
        this.bounds = extent.bounds();

        this.opaque = faces.opaque();
        this.seeThrough = faces.seeThrough();
        this.meshes = Set.copyOf(faces().map(MeshInstance::mesh).toList());
        this.trianglesToDraw = faces().mapToLong(MeshInstance::triangles).sum();
    }

    /** A chunk for {@code moved} that uses these meshes, if that is this batch in another place. */
    Optional<Chunk> shiftedTo(Batch moved) {
        return moved.offsetFrom(batch).map(Transform::translation).map(shift -> {
            Chunk shifted = new Chunk(
                    moved,
                    new Batch.Faces(
                            opaque.stream().map(piece -> piece.placed(shift)).toList(),
                            seeThrough.stream().map(face -> face.placed(shift)).toList()));
            builtEdges()
                    .ifPresent(known -> shifted.edges = new Edges(
                            known.pieces.stream()
                                    .map(piece -> piece.placed(shift))
                                    .toList(),
                            known.wireframe));
            return shifted;
        });
    }

    Stream<MeshInstance> faces() {
        return Stream.concat(opaque.stream(), seeThrough.stream().map(TranslucentFace::piece));
    }

    /** Whether it holds copies of components, and so no mesh of its own. */
    public boolean isOfCopies() {
        return batch instanceof CopyBatch;
    }

    /** Built for the first view that asks, and kept for the others. Not for the JavaFX thread. */
    public synchronized Edges edges(boolean wireframe) {
        Edges known = edges;
        if (known == null || known.wireframe != wireframe) {
            known = new Edges(batch.edges(wireframe), wireframe);
            edges = known;
        }
        return known;
    }

    /** The edges that were built last, if any were. */
    public Optional<Edges> builtEdges() {
        return Optional.ofNullable(edges);
    }

    /** How many objects or parts it draws. */
    public int size() {
        return extent.objects();
    }

    /** Whether edges help in this view, when the chunk stands within {@code where}. */
    public boolean deservesEdges(ScreenProjection projection, Bounds where) {
        Camera camera = projection.camera();
        double distance = where.clamp(camera.eye()).distanceTo(camera.eye());
        return extent.largest() * projection.viewport().height() / camera.lens().heightAt(distance)
                >= EDGES_FROM_PIXELS;
    }
}
