package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.drawing.Section;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.tools.fade.Fading;
import dev.skewer.viewport.meshing.CapMesher;
import dev.skewer.viewport.meshing.Drawable;
import dev.skewer.viewport.meshing.EdgeMesher;
import dev.skewer.viewport.meshing.FaceMesher;
import dev.skewer.viewport.meshing.MeshClipper;
import dev.skewer.viewport.meshing.MeshInstance;
import dev.skewer.viewport.meshing.ModelMesher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The meshes of one cell, which all views share unless they cut or fade some of it. Made off the JavaFX thread. */
final class Chunk {
    /** Edges are drawn once the largest object spans this many pixels; on smaller ones they are only noise. */
    private static final double EDGES_FROM_PIXELS = 48;

    static final Chunk EMPTY = new Chunk(List.of(), new ModelMesher());

    /** A chunk's edges, as a plain view or a wireframe needs them. */
    record Edges(List<MeshInstance> pieces, boolean wireframe) {}

    /** Where objects are cut, and what takes them back to where the chunk stands when no drag carries it. */
    private record Cut(double y, boolean plan, Transform chunkFromWorld) {
        static final Cut NONE = new Cut(Double.POSITIVE_INFINITY, false, Transform.IDENTITY);
    }

    final Bounds bounds;

    /** To send to the graphics card: copies of a model share a mesh, which counts once. */
    final int triangles;

    final long trianglesToDraw;
    final List<MeshInstance> opaque;
    final List<Pane> seeThrough;
    final List<Drawable> objects;

    private final ModelMesher models;
    private final Cut cut;
    private final double largest;
    private volatile @Nullable Edges edges;

    Chunk(List<Drawable> objects, ModelMesher models) {
        this(objects, models, Cut.NONE);
    }

    private Chunk(List<Drawable> objects, ModelMesher models, Cut cut) {
        this.objects = objects;
        this.models = models;
        this.cut = cut;
        Bounds all = Bounds.EMPTY;
        double longest = 0;
        for (Drawable drawable : objects) {
            Bounds own = drawable.bounds();
            all = all.union(own);
            longest = Math.max(longest, own.size().get(own.size().dominantAxis()));
        }
        this.bounds = all;
        this.largest = longest;
        Vec3 origin = all.center();
        List<MeshInstance> faces = pieces(
                some -> FaceMesher.mesh(some, origin, models),
                across -> CapMesher.mesh(across, origin, cut.y, cut.plan));
        this.opaque = faces.stream().filter(piece -> !piece.seeThrough()).toList();
        this.seeThrough =
                faces.stream().filter(MeshInstance::seeThrough).map(Pane::of).toList();
        this.trianglesToDraw = faces.stream().mapToLong(MeshInstance::triangles).sum();
        this.triangles =
                faces.stream()
                        .collect(Collectors.toMap(MeshInstance::mesh, MeshInstance::triangles, Math::max))
                        .values()
                        .stream()
                        .mapToInt(Integer::intValue)
                        .sum();
    }

    /** This chunk with some objects faded, and cut at the height {@code y} while {@code motion} carries it. */
    Chunk variant(Map<String, Fading.Part> faded, double y, boolean plan, Transform motion) {
        return new Chunk(
                objects.stream()
                        .map(drawable -> drawable.seen(
                                motion, faded.get(drawable.placed().id())))
                        .toList(),
                models,
                new Cut(y, plan, motion.inverse()));
    }

    /** Built for the first view that asks, and kept for the others. Not for the JavaFX thread. */
    synchronized Edges edges(boolean wireframe) {
        Edges known = edges;
        if (known == null || known.wireframe != wireframe) {
            known = new Edges(
                    pieces(
                            some -> EdgeMesher.mesh(some, bounds.center(), models, wireframe),
                            across -> EdgeMesher.onCut(across, bounds.center(), cut.y, cut.plan)),
                    wireframe);
            edges = known;
        }
        return known;
    }

    /** The edges that were built last, if any were. */
    Optional<Edges> builtEdges() {
        return Optional.ofNullable(edges);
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

    /** Meshes what lies below the cut as it is; what reaches across it is clipped, and gets what {@code onCut} makes. */
    private List<MeshInstance> pieces(
            Function<List<Drawable>, Stream<MeshInstance>> mesher,
            Function<List<Drawable>, Stream<MeshInstance>> onCut) {
        if (cut.equals(Cut.NONE)) {
            return mesher.apply(objects).toList();
        }
        Map<Section.Side, List<Drawable>> sides =
                objects.stream().collect(Collectors.groupingBy(drawable -> Section.Side.of(drawable.bounds(), cut.y)));
        List<Drawable> across = sides.getOrDefault(Section.Side.ACROSS, List.of());
        return Stream.of(
                        mesher.apply(sides.getOrDefault(Section.Side.BELOW, List.of())),
                        MeshClipper.below(mesher.apply(across), cut.y),
                        onCut.apply(across))
                .flatMap(Function.identity())
                .map(piece -> piece.placed(cut.chunkFromWorld))
                .toList();
    }
}
