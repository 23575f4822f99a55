package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.scene.Change;
import dev.skewer.scene.Hierarchy;
import dev.skewer.viewport.meshing.Drawable;
import dev.skewer.viewport.meshing.ModelMesher;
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
 * <p>What a drag would move is kept in cells of its own, so that the drag is one transform on one group.
 */
final class Chunker {
    /** What is to be drawn. */
    record Content(Hierarchy objects, Set<String> movable) {
        static final Content NONE = new Content(Hierarchy.EMPTY, Set.of());

        @SuppressWarnings("ReferenceEquality") // Comparing contents would cost the size of the selection.
        boolean isSameAs(Content other) {
            return objects == other.objects && movable == other.movable;
        }
    }

    /** A cell's new meshes; no chunk if it is empty now. */
    record Rebuilt(
            Cells.Cell cell, boolean movable, @Nullable Chunk chunk, Chunk.@Nullable Edges edges) {
        int triangles() {
            return chunk == null ? 0 : chunk.triangles;
        }
    }

    private final ModelMesher models = new ModelMesher();
    private Cells fixed = new Cells();
    private Cells movable = new Cells();
    private Content content = Content.NONE;

    /** Forgets the last document, so that the next is not compared with it. */
    void reset() {
        fixed = new Cells();
        movable = new Cells();
        content = Content.NONE;
    }

    /** Brings the cells up to {@code next}, and hands over each rebuilt one, those nearest an eye first. */
    void update(Content next, List<ScreenProjection> views, boolean wireframe, Consumer<Rebuilt> done) {
        Map<String, Change> changes = new HashMap<>();
        next.objects.changesSince(content.objects).forEach(change -> changes.put(change.id(), change));
        Stream.concat(content.movable.stream(), next.movable.stream())
                .filter(id -> content.movable.contains(id) != next.movable.contains(id))
                .forEach(
                        id -> changes.putIfAbsent(id, new Change(id, content.objects.find(id), next.objects.find(id))));
        for (Change change : changes.values()) {
            if (change.before() != null) {
                Drawable.of(change.before()).ifPresent(cellsFor(content, change.id())::remove);
            }
            if (change.after() != null) {
                Drawable.of(change.after()).ifPresent(cellsFor(next, change.id())::add);
            }
        }
        content = next;
        rebuild(movable, true, views, wireframe, done);
        rebuild(fixed, false, views, wireframe, done);
    }

    private Cells cellsFor(Content in, String id) {
        return in.movable.contains(id) ? movable : fixed;
    }

    private void rebuild(
            Cells cells, boolean isMovable, List<ScreenProjection> views, boolean wireframe, Consumer<Rebuilt> done) {
        record Job(Cells.Cell cell, List<Drawable> objects, double distance) {}

        AtomicInteger edgeBudget = new AtomicInteger(Culler.MOST_OBJECTS_WITH_EDGES);
        cells.takeTouched().stream()
                .map(cell -> new Job(cell, cell.objects(), distanceToNearestEye(cell, views)))
                .sorted(Comparator.comparingDouble(Job::distance))
                .forEachOrdered(job -> {
                    Chunk chunk = job.objects.isEmpty() ? null : new Chunk(job.objects, models);
                    boolean withEdges = chunk != null
                            && (wireframe
                                    || (edgeBudget.getAndAdd(-chunk.size()) > 0
                                            && views.stream()
                                                    .anyMatch(view -> chunk.deservesEdges(view, chunk.bounds))));
                    done.accept(new Rebuilt(
                            job.cell, isMovable, chunk, chunk != null && withEdges ? chunk.edges(wireframe) : null));
                });
    }

    private static double distanceToNearestEye(Cells.Cell cell, List<ScreenProjection> views) {
        return cell.objects().stream()
                .limit(1)
                .flatMap(first -> views.stream().map(view -> view.camera().eye().distanceTo(first.center())))
                .min(Double::compare)
                .orElse(0.0);
    }
}
