package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Change;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a document sorted into cells, and rebuilds the chunks of those that change. Runs off the JavaFX thread.
 *
 * <p>What a drag would move is lifted into cells of its own, so that the drag is one transform on one group.
 */
final class Chunker {
    /** What is to be drawn. */
    record Content(Hierarchy objects, Set<String> lifted) {
        static final Content NONE = new Content(Hierarchy.EMPTY, Set.of());

        @SuppressWarnings("ReferenceEquality") // Comparing contents would cost the size of the selection.
        boolean isSameAs(Content other) {
            return objects == other.objects && lifted == other.lifted;
        }
    }

    /** A cell's new picture; no chunk if it is empty now. */
    record Rebuilt(
            Cells.Cell cell, boolean lifted, @Nullable Chunk chunk, Chunk.@Nullable Edges edges) {
        int triangles() {
            return chunk == null ? 0 : chunk.triangles;
        }
    }

    final ModelMesher models = new ModelMesher();
    private Cells resting = new Cells();
    private Cells lifted = new Cells();
    private Content content = Content.NONE;

    /** Forgets the last document, so that the next is not compared with it. */
    void reset() {
        resting = new Cells();
        lifted = new Cells();
        content = Content.NONE;
    }

    /** Brings the cells up to {@code next}, and hands over each rebuilt one, those nearest the eye first. */
    void update(Content next, ScreenProjection projection, boolean wireframe, Consumer<Rebuilt> done) {
        Map<String, Change> changes = new HashMap<>();
        next.objects.changesSince(content.objects).forEach(change -> changes.put(change.id(), change));
        Stream.concat(content.lifted.stream(), next.lifted.stream())
                .filter(id -> content.lifted.contains(id) != next.lifted.contains(id))
                .forEach(
                        id -> changes.putIfAbsent(id, new Change(id, content.objects.find(id), next.objects.find(id))));
        for (Change change : changes.values()) {
            if (change.before() != null) {
                cellsFor(content, change.id()).remove(change.before());
            }
            if (change.after() != null) {
                cellsFor(next, change.id()).add(change.after());
            }
        }
        content = next;
        rebuild(lifted, true, projection, wireframe, done);
        rebuild(resting, false, projection, wireframe, done);
    }

    private Cells cellsFor(Content in, String id) {
        return in.lifted.contains(id) ? lifted : resting;
    }

    private void rebuild(
            Cells cells, boolean isLifted, ScreenProjection projection, boolean wireframe, Consumer<Rebuilt> done) {
        record Job(Cells.Cell cell, List<Placed> objects, double distance) {}
        Vec3 eye = projection.camera().eye();
        AtomicInteger edgeBudget = new AtomicInteger(Culler.MOST_OBJECTS_WITH_EDGES);
        cells.takeTouched().stream()
                .map(cell -> {
                    List<Placed> objects = cell.objects();
                    return new Job(
                            cell,
                            objects,
                            objects.isEmpty()
                                    ? 0
                                    : objects.get(0).worldFromLocal().origin().distanceTo(eye));
                })
                .sorted(Comparator.comparingDouble(Job::distance))
                .forEachOrdered(job -> {
                    Chunk chunk = job.objects.isEmpty() ? null : new Chunk(job.objects, models);
                    boolean withEdges = chunk != null
                            && (wireframe
                                    || (edgeBudget.getAndAdd(-chunk.size()) > 0
                                            && chunk.deservesEdges(projection, chunk.bounds)));
                    done.accept(new Rebuilt(
                            job.cell,
                            isLifted,
                            chunk,
                            chunk != null && withEdges ? chunk.edges(models, wireframe) : null));
                });
    }
}
