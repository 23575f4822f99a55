package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.LevelPlane;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Parts of a component, meshed once in its own space. Copies that are cut and faded alike share a variant. Any thread may use it. */
final class ComponentMesh {
    /** All that a variant's meshes depend on; {@code level} is null if the cut passes over it. */
    private record Key(
            @Nullable LevelPlane level, boolean plan, Map<String, Fading.Faded> faded, ObjectBatch.Merging merging) {}

    /** All of a copy's transform that decides whether a part passes for a wall. */
    private record Stance(LevelPlane level, float width, float depth) {}

    private final List<Drawable> parts;
    private final ObjectBatch batch;
    private final int seeThrough;
    private final Map<Stance, List<Placed>> mayFade = new ConcurrentHashMap<>();

    /** Each lives as long as a chunk shows it. */
    private final Map<Key, WeakReference<Chunk>> variants = new HashMap<>();

    private int purgeAt = 16;

    ComponentMesh(List<Drawable> parts, ModelMesher models) {
        this.parts = parts;
        this.batch = new ObjectBatch(parts, models);
        this.seeThrough =
                (int) parts.stream().filter(part -> part.opacity() < 1).count();
    }

    List<Drawable> parts() {
        return parts;
    }

    Vec3 origin() {
        return batch.origin();
    }

    Batch.Extent extent() {
        return batch.extent();
    }

    int seeThroughParts() {
        return seeThrough;
    }

    /** The parts that are walls or ceilings in a copy that stands so, in the component's space. */
    List<Placed> mayFade(Transform worldFromComponent) {
        Transform pose = worldFromComponent.withOrigin(Vec3.ZERO);
        return mayFade.computeIfAbsent(
                new Stance(
                        LevelPlane.under(pose, 0).rounded(),
                        (float) pose.column(Axis.X).length(),
                        (float) pose.column(Axis.Z).length()),
                unused -> parts.stream()
                        .map(Drawable::placed)
                        .filter(part -> Fading.hasWallOrCeiling(part.movedBy(pose)))
                        .toList());
    }

    /** The meshes of a copy that stands so and is cut at the world's height {@code y}, in the component's space. */
    synchronized Chunk variant(
            Transform worldFromComponent,
            double y,
            boolean plan,
            Map<String, Fading.Faded> faded,
            ObjectBatch.Merging crowded) {
        Section.Side side = Section.Side.of(worldFromComponent.apply(extent().bounds()), y);
        if (side == Section.Side.ABOVE) {
            return Chunk.EMPTY;
        }
        ObjectBatch.Merging merging = seeThrough > 0 || !faded.isEmpty() ? crowded : ObjectBatch.Merging.MODELS;
        boolean across = side == Section.Side.ACROSS;
        Key key = new Key(
                across ? LevelPlane.under(worldFromComponent, y).rounded() : null, across && plan, faded, merging);
        Chunk chunk =
                Optional.ofNullable(variants.get(key)).map(WeakReference::get).orElse(null);
        if (chunk == null) {
            Transform pose = worldFromComponent.withOrigin(
                    Vec3.Y.times(worldFromComponent.origin().y()));
            chunk = new Chunk(batch.merging(merging)
                    .variant(
                            faded,
                            across ? y : Double.POSITIVE_INFINITY,
                            key.plan,
                            across ? pose : Transform.IDENTITY));
            remember(key, chunk);
        }
        return chunk;
    }

    private void remember(Key key, Chunk chunk) {
        if (variants.size() >= purgeAt) {
            variants.values().removeIf(variant -> variant.refersTo(null));
            purgeAt = 16 + 2 * variants.size();
        }
        variants.put(key, new WeakReference<>(chunk));
    }
}
