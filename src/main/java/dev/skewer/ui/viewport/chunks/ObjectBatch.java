package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.meshing.CapMesher;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.EdgeMesher;
import dev.skewer.ui.viewport.meshing.FaceMesher;
import dev.skewer.ui.viewport.meshing.MeshClipper;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.meshing.MeshMerger;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Objects that are meshed together. */
final class ObjectBatch implements Batch {
    /** How few pieces the objects are to make. Fewer need fewer nodes, but see-through ones then sort less surely. */
    enum Merging {
        /** Copies of a model share its mesh, and each see-through face is a piece. */
        SOLIDS,
        /** Models that look alike are merged too. */
        MODELS,
        /** Each see-through object is one piece too. */
        SEE_THROUGH_FACES,
        /** See-through objects that look alike are merged too. */
        ALL
    }

    /** Where objects are cut, and what takes them back to where the batch stands when no drag carries it. */
    private record Slice(double y, boolean plan, Transform batchFromWorld) {
        static final Slice NONE = new Slice(Double.POSITIVE_INFINITY, false, Transform.IDENTITY);
    }

    private final List<Drawable> objects;
    private final ModelMesher models;
    private final Merging merging;
    private final Slice cut;
    private final Extent extent;
    private final Vec3 origin;

    ObjectBatch(List<Drawable> objects, ModelMesher models) {
        this(objects, models, Merging.SOLIDS, Slice.NONE);
    }

    private ObjectBatch(List<Drawable> objects, ModelMesher models, Merging merging, Slice cut) {
        this.objects = objects;
        this.models = models;
        this.merging = merging;
        this.cut = cut;
        this.extent = objects.stream()
                .map(Drawable::bounds)
                .map(own -> new Extent(own, own.size().get(own.size().dominantAxis()), 1))
                .reduce(Extent.NONE, Extent::plus);
        this.origin = objects.isEmpty() ? Vec3.ZERO : roundPointNear(extent.bounds());
    }

    /** Most edits leave this point as it is, and with it the transform of every node that shows the meshes. */
    private static Vec3 roundPointNear(Bounds bounds) {
        double step = Math.scalb(4.0, Math.getExponent(Math.max(bounds.size().length(), 1e-9)));
        return bounds.center().map(value -> Math.rint(value / step) * step + 0.0);
    }

    ObjectBatch merging(Merging other) {
        return new ObjectBatch(objects, models, other, cut);
    }

    /** What the meshes' points are relative to. */
    Vec3 origin() {
        return origin;
    }

    @Override
    public Extent extent() {
        return extent;
    }

    @Override
    public Faces faces() {
        boolean byFace = merging == Merging.SOLIDS || merging == Merging.MODELS;
        List<MeshInstance> faces = pieces(
                some -> FaceMesher.mesh(some, origin, models, byFace),
                across -> CapMesher.mesh(across, origin, cut.y),
                piece -> merging == Merging.ALL || !piece.seeThrough());
        return new Faces(
                faces.stream().filter(piece -> !piece.seeThrough()).toList(),
                faces.stream()
                        .filter(MeshInstance::seeThrough)
                        .map(TranslucentFace::of)
                        .toList());
    }

    @Override
    public List<MeshInstance> edges(boolean wireframe) {
        return pieces(
                some -> EdgeMesher.mesh(some, origin, models, wireframe),
                across -> EdgeMesher.onCut(across, origin, cut.y, cut.plan),
                piece -> true);
    }

    @Override
    public Optional<Vec3> offsetFrom(Batch earlier) {
        if (!(earlier instanceof ObjectBatch other) || other.objects.size() != objects.size()) {
            return Optional.empty();
        }
        Vec3 offset = objects.get(0).center().minus(other.objects.get(0).center());
        // Positions are rounded as they move. This is less than the meshes' floats can show.
        double tolerance = 1e-8 * extent.bounds().size().length();
        return IntStream.range(0, objects.size())
                        .allMatch(index -> objects.get(index).isShifted(other.objects.get(index), offset, tolerance))
                ? Optional.of(offset)
                : Optional.empty();
    }

    @Override
    public List<Placed> mayFade() {
        return objects.stream().map(Drawable::placed).filter(Fading::mayFade).toList();
    }

    @Override
    public Stream<String> ids() {
        return objects.stream().map(drawable -> drawable.placed().id());
    }

    @Override
    public Batch without(Set<String> ids) {
        return new ObjectBatch(
                objects.stream()
                        .filter(drawable -> !ids.contains(drawable.placed().id()))
                        .toList(),
                models,
                merging,
                cut);
    }

    @Override
    public ObjectBatch variant(Map<String, Fading.Faded> faded, double y, boolean plan, Transform motion) {
        return new ObjectBatch(
                objects.stream()
                        .map(drawable -> drawable.seen(
                                motion, faded.get(drawable.placed().id())))
                        .toList(),
                models,
                merging,
                new Slice(y, plan, motion.inverse()));
    }

    private List<MeshInstance> pieces(
            Function<List<Drawable>, Stream<MeshInstance>> mesher,
            Function<List<Drawable>, Stream<MeshInstance>> onCut,
            Predicate<MeshInstance> mergeable) {
        List<MeshInstance> pieces = (cut.equals(Slice.NONE) ? mesher.apply(objects) : belowCut(mesher, onCut)).toList();
        return (merging == Merging.SOLIDS ? pieces : MeshMerger.merged(pieces, mergeable, origin))
                .stream().map(piece -> piece.placed(cut.batchFromWorld)).toList();
    }

    /** Meshes what lies below the cut as it is; what reaches across it is clipped, and gets what {@code onCut} makes. */
    private Stream<MeshInstance> belowCut(
            Function<List<Drawable>, Stream<MeshInstance>> mesher,
            Function<List<Drawable>, Stream<MeshInstance>> onCut) {
        Map<Section.Side, List<Drawable>> sides =
                objects.stream().collect(Collectors.groupingBy(drawable -> Section.Side.of(drawable.bounds(), cut.y)));
        List<Drawable> across = sides.getOrDefault(Section.Side.ACROSS, List.of());
        List<Drawable> below = sides.getOrDefault(Section.Side.BELOW, List.of());
        return Stream.of(mesher.apply(below), MeshClipper.below(mesher.apply(across), cut.y), onCut.apply(across))
                .flatMap(Function.identity());
    }
}
