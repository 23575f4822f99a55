package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Placed;
import dev.skewer.ui.viewport.meshing.FaceMesher;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Copies of components. They make no meshes, but place those that each component has. */
final class CopyBatch implements Batch {
    /** Each see-through piece is a node to sort, so past this many a copy's are merged. */
    private static final int MAX_SEE_THROUGH_PARTS = 600;

    private static final int FACES_OF_A_BOX = 6;

    private final List<Copy> copies;

    /** For each copy, its component's meshes as they are cut and faded there. */
    private final List<Chunk> meshes;

    CopyBatch(List<Copy> copies) {
        // In a fixed order, each node goes on showing the same copy after an edit.
        this(
                copies.stream().sorted(Comparator.comparing(Copy::id)).toList(),
                Map.of(),
                Double.POSITIVE_INFINITY,
                false,
                Transform.IDENTITY);
    }

    private CopyBatch(List<Copy> copies, Map<String, Fading.Faded> faded, double y, boolean plan, Transform motion) {
        this.copies = copies;
        int seeThrough = faded.size()
                + copies.stream()
                        .mapToInt(copy -> copy.mesh().seeThroughParts())
                        .sum();
        ObjectBatch.Merging merging = FACES_OF_A_BOX * seeThrough <= FaceMesher.MAX_FLAT_FACES
                ? ObjectBatch.Merging.MODELS
                : seeThrough <= MAX_SEE_THROUGH_PARTS ? ObjectBatch.Merging.SEE_THROUGH_FACES : ObjectBatch.Merging.ALL;
        this.meshes = copies.stream()
                .map(copy -> copy.mesh()
                        .variant(motion.times(copy.worldFromComponent()), y, plan, fadedIn(copy, faded), merging))
                .toList();
    }

    /** By the parts' ids in their component. */
    private static Map<String, Fading.Faded> fadedIn(Copy copy, Map<String, Fading.Faded> faded) {
        Map<String, Fading.Faded> own = new HashMap<>();
        if (!faded.isEmpty()) {
            for (Placed part : copy.mesh().mayFade(copy.worldFromComponent())) {
                Optional.ofNullable(faded.get(copy.idOf(part))).ifPresent(found -> own.put(part.id(), found));
            }
        }
        return own;
    }

    @Override
    public Extent extent() {
        return copies.stream().map(Copy::extent).reduce(Extent.NONE, Extent::plus);
    }

    @Override
    public Faces faces() {
        return new Faces(
                placed(chunk -> chunk.opaque, MeshInstance::placed),
                placed(chunk -> chunk.seeThrough, TranslucentFace::placed));
    }

    @Override
    public List<MeshInstance> edges(boolean wireframe) {
        return placed(chunk -> chunk.edges(wireframe).pieces(), MeshInstance::placed);
    }

    @Override
    public List<Placed> mayFade() {
        List<Placed> parts = new ArrayList<>();
        for (Copy copy : copies) {
            for (Placed part : copy.mesh().mayFade(copy.worldFromComponent())) {
                parts.add(copy.inWorld(part));
            }
        }
        return parts;
    }

    @Override
    public Stream<String> ids() {
        return copies.stream().map(Copy::id);
    }

    @Override
    public Batch without(Set<String> ids) {
        return new CopyBatch(
                copies.stream().filter(copy -> !ids.contains(copy.id())).toList());
    }

    @Override
    public Batch variant(Map<String, Fading.Faded> faded, double y, boolean plan, Transform motion) {
        return new CopyBatch(copies, faded, y, plan, motion);
    }

    private <T> List<T> placed(Function<Chunk, List<T>> pieces, BiFunction<T, Transform, T> place) {
        List<T> all = new ArrayList<>();
        for (int index = 0; index < copies.size(); index++) {
            for (T piece : pieces.apply(meshes.get(index))) {
                all.add(place.apply(piece, copies.get(index).worldFromComponent()));
            }
        }
        return all;
    }
}
