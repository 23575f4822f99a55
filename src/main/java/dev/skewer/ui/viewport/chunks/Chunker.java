package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Change;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.ArrayList;
import java.util.Comparator;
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
public final class Chunker {
    /** The members of one cell that are in one layer. They make one chunk. */
    public record Share(Cells.Cell<?> cell, ChunkLayer layer) {}

    /**
     * A share's new meshes; no chunk if it is empty now.
     *
     * @param triangles to send to the graphics card: a mesh that is shared counts once in an update, and one that is used again not at all
     */
    public record Rebuilt(Share share, @Nullable Chunk chunk, Chunk.@Nullable Edges edges, int triangles) {
        public ChunkLayer layer() {
            return share.layer;
        }
    }

    private record Built(List<?> members, Chunk chunk) {}

    /** What draws one stored instance, and the layer of each. Only one that the user is in has single parts. */
    private record Drawn(Map<Copy, ChunkLayer> copies, Map<Drawable, ChunkLayer> parts) {}

    /** {@code earlier} holds what the share's cell had in any layer. */
    private record Build(Share share, List<?> members, double distance, List<Built> earlier, Supplier<Batch> batch) {}

    private final ModelMesher models = new ModelMesher();
    private final ComponentMeshes components = new ComponentMeshes(models);
    private final Map<Share, Built> built = new HashMap<>();
    private final Map<String, Drawn> instances = new HashMap<>();
    private Cells<Drawable> objects = Cells.ofObjects(Cells.MAX_TRIANGLES);
    private Cells<Copy> copies = Cells.ofCopies();
    private Content content = Content.NONE;
    private Set<String> inside = Set.of();

    /** Forgets the last document, so that the next is not compared with it. */
    public void reset() {
        objects = Cells.ofObjects(Cells.MAX_TRIANGLES);
        copies = Cells.ofCopies();
        built.clear();
        instances.clear();
        components.keepOnly(Hierarchy.EMPTY);
        content = Content.NONE;
        inside = Set.of();
    }

    /** Brings the cells up to {@code next}, and hands over each share that changed, those nearest an eye first. */
    public void update(Content next, List<ScreenProjection> views, boolean wireframe, Consumer<Rebuilt> done) {
        Set<String> nextInside = next.storedInside();
        List<String> entered = next.entered();
        Consumer<Placed> sort = placed -> sort(placed, next.layerOf(placed.id(), nextInside), next, entered);
        for (Change change : next.objects().changesWithInstancesSince(content.objects())) {
            if (change.after() == null) {
                objects.removeKey(change.id());
                replace(change.id(), null);
            } else {
                sort.accept(change.after());
            }
        }
        Consumer<String> sortIfInOtherLayer = id -> {
            ChunkLayer layer = next.layerOf(id, nextInside);
            // An id with a slash may be a part's, whose layer follows from its instance.
            if (layer != content.layerOf(id, inside) && (id.indexOf('/') >= 0 || !objects.assign(id, layer))) {
                next.stored(id).ifPresent(sort);
            }
        };
        if (!next.movesSameAs(content)) {
            content.selected().members().forEach(sortIfInOtherLayer);
            next.selected().members().forEach(sortIfInOtherLayer);
        }
        inside.forEach(sortIfInOtherLayer);
        nextInside.forEach(sortIfInOtherLayer);
        Stream.of(content, next)
                .flatMap(each -> each.entered().stream().limit(1))
                .forEach(id -> next.stored(id).ifPresent(sort));
        components.keepOnly(next.objects());
        content = next;
        inside = nextInside;
        rebuild(views, wireframe, done);
    }

    /** Puts a stored object, or what draws its parts, into the cells. */
    private void sort(Placed placed, ChunkLayer layer, Content in, List<String> entered) {
        Drawable.of(placed)
                .ifPresentOrElse(drawable -> objects.put(drawable, layer), () -> objects.removeKey(placed.id()));
        replace(placed.id(), drawn(placed, layer, in, entered).orElse(null));
    }

    /** Empty unless it is an instance. */
    private Optional<Drawn> drawn(Placed placed, ChunkLayer layer, Content in, List<String> entered) {
        return in.objects().assemblyOf(placed).map(assembly -> {
            Drawn drawn = new Drawn(new LinkedHashMap<>(2), new LinkedHashMap<>(2));
            collect(placed, assembly, layer, in, entered, drawn);
            return drawn;
        });
    }

    private void collect(
            Placed instance, Assembly assembly, ChunkLayer layer, Content in, List<String> entered, Drawn into) {
        if (!entered.contains(instance.id())) {
            components.copiesOf(instance, assembly).forEach(copy -> into.copies.put(copy, layer));
            return;
        }
        Map<String, ChunkLayer> ofParents = new HashMap<>();
        for (Placed own : assembly.objects()) {
            Placed part = own.asPartOf(instance);
            ChunkLayer its = in.layerOfPart(part.id(), ofParents.getOrDefault(part.parent(), layer));
            ofParents.put(part.id(), its);
            Drawable.of(part).ifPresent(drawable -> into.parts.put(drawable, its));
            assembly.nested(own).ifPresent(inner -> collect(part, inner, its, in, entered, into));
        }
    }

    private void replace(String id, @Nullable Drawn after) {
        Drawn before = after == null ? instances.remove(id) : instances.put(id, after);
        if (before == null && after == null) {
            return;
        }
        replace(before, after, Drawn::copies, copies);
        replace(before, after, Drawn::parts, objects);
    }

    /** Touches only the cells of what differs. */
    private <T> void replace(
            @Nullable Drawn before, @Nullable Drawn after, Function<Drawn, Map<T, ChunkLayer>> kind, Cells<T> cells) {
        Map<T, ChunkLayer> old = before == null ? Map.of() : kind.apply(before);
        Map<T, ChunkLayer> fresh = after == null ? Map.of() : kind.apply(after);
        old.forEach((member, layer) -> {
            if (!fresh.containsKey(member)) {
                cells.remove(member);
            }
        });
        fresh.forEach((member, layer) -> {
            if (old.get(member) != layer) {
                cells.put(member, layer);
            }
        });
    }

    private void rebuild(List<ScreenProjection> views, boolean wireframe, Consumer<Rebuilt> done) {
        List<Build> jobs = new ArrayList<>(jobs(objects, members -> new ObjectBatch(members, models), views));
        jobs.addAll(jobs(copies, CopyBatch::new, views));
        jobs.sort(Comparator.comparingDouble(Build::distance));
        Set<TriangleMesh> sent = new HashSet<>();
        int edgeBudget = EdgeLines.MAX_OBJECTS;
        for (Build job : jobs) {
            if (job.members.isEmpty()) {
                built.remove(job.share);
                done.accept(new Rebuilt(job.share, null, null, 0));
                continue;
            }
            Chunk chunk = chunkFor(job);
            built.put(job.share, new Built(job.members, chunk));
            boolean withEdges = wireframe
                    || (edgeBudget > 0 && views.stream().anyMatch(view -> chunk.deservesEdges(view, chunk.bounds)));
            edgeBudget -= chunk.size();
            job.earlier.forEach(old -> sent.addAll(old.chunk.meshes));
            int triangles = chunk.faces()
                    .filter(piece -> sent.add(piece.mesh()))
                    .mapToInt(MeshInstance::triangles)
                    .sum();
            done.accept(new Rebuilt(job.share, chunk, withEdges ? chunk.edges(wireframe) : null, triangles));
        }
    }

    /** One for each share whose members are no longer what its chunk shows. */
    private <T> List<Build> jobs(Cells<T> cells, Function<List<T>, Batch> batch, List<ScreenProjection> views) {
        List<Build> jobs = new ArrayList<>();
        for (Cells.Cell<T> cell : cells.takeTouched()) {
            List<Share> shares = Stream.of(ChunkLayer.values())
                    .map(layer -> new Share(cell, layer))
                    .toList();
            List<Built> earlier = shares.stream()
                    .flatMap(share -> Stream.ofNullable(built.get(share)))
                    .toList();
            for (Share share : shares) {
                List<T> members = cell.membersIn(share.layer);
                Built old = built.get(share);
                if (!members.equals(old == null ? List.of() : old.members)) {
                    double distance =
                            members.isEmpty() ? 0 : distanceToNearestEye(cells.centerOf(members.get(0)), views);
                    jobs.add(new Build(share, members, distance, earlier, () -> batch.apply(members)));
                }
            }
        }
        return jobs;
    }

    /** Members that only changed their layer keep their chunk, and those that were shifted as one keep its meshes. */
    private static Chunk chunkFor(Build job) {
        for (Built old : job.earlier) {
            if (old.members.equals(job.members)) {
                return old.chunk;
            }
        }
        Batch batch = job.batch.get();
        return job.earlier.stream()
                .flatMap(old -> old.chunk.shiftedTo(batch).stream())
                .findFirst()
                .orElseGet(() -> new Chunk(batch));
    }

    private static double distanceToNearestEye(Vec3 place, List<ScreenProjection> views) {
        return views.stream()
                .mapToDouble(view -> view.camera().eye().distanceTo(place))
                .min()
                .orElse(0);
    }
}
