package dev.skewer.viewport.chunks;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Assembly;
import dev.skewer.scene.Change;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.viewport.meshing.Drawable;
import dev.skewer.viewport.meshing.MeshInstance;
import dev.skewer.viewport.meshing.ModelMesher;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** Keeps a document sorted into cells, and rebuilds the chunks of those that change. Runs off the JavaFX thread. */
final class Chunker {
    /**
     * A cell's new meshes; no chunk if it is empty now.
     *
     * @param triangles to send to the graphics card: a mesh that is shared counts once in an update
     */
    record Rebuilt(
            Cells.Cell<?> cell, Layer layer, @Nullable Chunk chunk, Chunk.@Nullable Edges edges, int triangles) {}

    private record Sorted(Cells<Drawable> objects, Cells<Copy> copies) {}

    /** What draws one stored instance, and the layer of each. Only one that the user is in has single parts. */
    private record Drawn(Map<Copy, Layer> copies, Map<Drawable, Layer> parts) {}

    private record Job(Cells.Cell<?> cell, Optional<Vec3> place, Supplier<Batch> batch) {}

    private final ModelMesher models = new ModelMesher();
    private final ComponentMeshes components = new ComponentMeshes(models);
    private final Map<Layer, Sorted> sorted = new EnumMap<>(Layer.class);
    private final Map<String, Drawn> instances = new HashMap<>();
    private Content content = Content.NONE;
    private Map<String, Layer> layers = Map.of();

    /** Forgets the last document, so that the next is not compared with it. */
    void reset() {
        sorted.clear();
        instances.clear();
        components.keepOnly(Hierarchy.EMPTY);
        content = Content.NONE;
        layers = Map.of();
    }

    /** Brings the cells up to {@code next}, and hands over each rebuilt one, those nearest an eye first. */
    void update(Content next, List<ScreenProjection> views, boolean wireframe, Consumer<Rebuilt> done) {
        Map<String, Layer> nextLayers = next.layers();
        List<String> entered = next.entered();
        for (Change change : changesTo(next, nextLayers)) {
            if (change.before() != null) {
                Drawable.of(change.before())
                        .ifPresent(in(layers.getOrDefault(change.id(), Layer.FIXED)).objects::remove);
            }
            Layer layer = nextLayers.getOrDefault(change.id(), Layer.FIXED);
            Optional<Placed> after = Optional.ofNullable(change.after());
            after.flatMap(Drawable::of).ifPresent(in(layer).objects::add);
            replace(
                    change.id(),
                    after.flatMap(placed -> drawn(placed, layer, next, entered)).orElse(null));
        }
        components.keepOnly(next.objects());
        content = next;
        layers = nextLayers;
        Set<TriangleMesh> sent = new HashSet<>();
        for (Layer layer : Layer.values()) {
            rebuild(layer, views, wireframe, sent, done);
        }
    }

    /** The stored objects that changed, or whose layer or component did. */
    private Collection<Change> changesTo(Content next, Map<String, Layer> nextLayers) {
        Map<String, Change> changes = new HashMap<>();
        next.objects().changesWithInstancesSince(content.objects()).forEach(change -> changes.put(change.id(), change));
        Consumer<String> redraw = id -> changes.computeIfAbsent(
                id,
                unused -> new Change(
                        id, content.objects().find(id), next.objects().find(id)));
        Stream.concat(layers.keySet().stream(), nextLayers.keySet().stream())
                .filter(id -> layers.get(id) != nextLayers.get(id))
                .forEach(redraw);
        Stream.of(content, next)
                .flatMap(each -> each.entered().stream().limit(1))
                .forEach(redraw);
        return changes.values();
    }

    /** Empty unless it is an instance. */
    private Optional<Drawn> drawn(Placed placed, Layer layer, Content in, List<String> entered) {
        return in.objects().assemblyOf(placed).map(assembly -> {
            Drawn drawn = new Drawn(new LinkedHashMap<>(2), new LinkedHashMap<>(2));
            collect(placed, assembly, layer, in, entered, drawn);
            return drawn;
        });
    }

    private void collect(
            Placed instance, Assembly assembly, Layer layer, Content in, List<String> entered, Drawn into) {
        if (!entered.contains(instance.id())) {
            components.copiesOf(instance, assembly).forEach(copy -> into.copies.put(copy, layer));
            return;
        }
        Map<String, Layer> ofParents = new HashMap<>();
        for (Placed own : assembly.objects()) {
            Placed part = own.asPartOf(instance);
            Layer its = in.layerOfPart(part.id(), ofParents.getOrDefault(part.parent(), layer));
            ofParents.put(part.id(), its);
            Drawable.of(part).ifPresent(drawable -> into.parts.put(drawable, its));
            assembly.nested(own).ifPresent(inner -> collect(part, inner, its, in, entered, into));
        }
    }

    private void replace(String id, @Nullable Drawn after) {
        Drawn before = after == null ? instances.remove(id) : instances.put(id, after);
        replace(before, after, Drawn::copies, Sorted::copies);
        replace(before, after, Drawn::parts, Sorted::objects);
    }

    /** Touches only the cells of what differs. */
    private <T> void replace(
            @Nullable Drawn before,
            @Nullable Drawn after,
            Function<Drawn, Map<T, Layer>> kind,
            Function<Sorted, Cells<T>> cells) {
        Map<T, Layer> old = before == null ? Map.of() : kind.apply(before);
        Map<T, Layer> fresh = after == null ? Map.of() : kind.apply(after);
        old.forEach((member, layer) -> {
            if (fresh.get(member) != layer) {
                cells.apply(in(layer)).remove(member);
            }
        });
        fresh.forEach((member, layer) -> {
            if (old.get(member) != layer) {
                cells.apply(in(layer)).add(member);
            }
        });
    }

    private Sorted in(Layer layer) {
        return sorted.computeIfAbsent(
                layer, unused -> new Sorted(Cells.ofObjects(Cells.MOST_TRIANGLES), Cells.ofCopies()));
    }

    private void rebuild(
            Layer layer,
            List<ScreenProjection> views,
            boolean wireframe,
            Set<TriangleMesh> sent,
            Consumer<Rebuilt> done) {
        List<Job> jobs = Stream.concat(
                        jobs(in(layer).objects, objects -> new ObjectBatch(objects, models)),
                        jobs(in(layer).copies, CopyBatch::new))
                .sorted(Comparator.comparingDouble(job -> distanceToNearestEye(job, views)))
                .toList();
        int edgeBudget = Culler.MOST_OBJECTS_WITH_EDGES;
        for (Job job : jobs) {
            if (job.place.isEmpty()) {
                done.accept(new Rebuilt(job.cell, layer, null, null, 0));
                continue;
            }
            Chunk chunk = new Chunk(job.batch.get());
            boolean withEdges = wireframe
                    || (edgeBudget > 0 && views.stream().anyMatch(view -> chunk.deservesEdges(view, chunk.bounds)));
            edgeBudget -= chunk.size();
            int triangles = chunk.faces()
                    .filter(piece -> sent.add(piece.mesh()))
                    .mapToInt(MeshInstance::triangles)
                    .sum();
            done.accept(new Rebuilt(job.cell, layer, chunk, withEdges ? chunk.edges(wireframe) : null, triangles));
        }
    }

    private static <T> Stream<Job> jobs(Cells<T> cells, Function<List<T>, Batch> batch) {
        return cells.takeTouched().stream()
                .map(cell -> new Job(
                        cell,
                        cell.members().stream().findFirst().map(cells::centerOf),
                        () -> batch.apply(cell.members())));
    }

    private static double distanceToNearestEye(Job job, List<ScreenProjection> views) {
        return job.place.stream()
                .flatMap(place -> views.stream().map(view -> view.camera().eye().distanceTo(place)))
                .min(Double::compare)
                .orElse(0.0);
    }
}
