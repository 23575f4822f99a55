package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a {@link Chunk} is made from: some objects, or some copies of components. Not for the JavaFX thread. */
sealed interface Batch permits ObjectBatch, CopyBatch {
    /** {@code largest} is the longest side of any object or part, and {@code objects} counts them. */
    record Extent(Bounds bounds, double largest, int objects) {
        static final Extent NONE = new Extent(Bounds.EMPTY, 0, 0);

        Extent plus(Extent other) {
            return new Extent(bounds.union(other.bounds), Math.max(largest, other.largest), objects + other.objects);
        }
    }

    record Faces(List<MeshInstance> opaque, List<TranslucentFace> seeThrough) {}

    Extent extent();

    Faces faces();

    List<MeshInstance> edges(boolean wireframe);

    /** How far it lies from {@code earlier}, if it looks the same but for that. Empty proves nothing. */
    default Optional<Vec3> offsetFrom(Batch earlier) {
        return Optional.empty();
    }

    /** The objects or parts that a view might fade, as they stand in the world. */
    List<Placed> mayFade();

    /** The ids of its objects, or of its copies. */
    Stream<String> ids();

    Batch without(Set<String> ids);

    /** With some objects faded, and cut at the height {@code y} while {@code motion} carries it. */
    Batch variant(Map<String, Fading.Faded> faded, double y, boolean plan, Transform motion);
}
