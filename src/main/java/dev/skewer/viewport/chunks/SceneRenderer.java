package dev.skewer.viewport.chunks;

import dev.skewer.concurrent.LatestJob;
import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.geometry.Transform;
import dev.skewer.tools.ViewState;
import dev.skewer.viewport.meshing.Level;
import dev.skewer.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Draws the shared {@link SceneMeshes} in one view, with nodes, culling and a cutaway of its own. */
public final class SceneRenderer {
    /** A view of more triangles than this is drawn as a draft while it keeps changing. */
    private static final int MOST_TRIANGLES_IN_FINE_MOTION = 100_000;

    /** What the chunks are to be cut and faded for. */
    private record Request(Variants.Cutaway cutaway, Transform motion) {}

    private record Recut(Transform motion, Map<Chunk, Chunk> drawn) {}

    private final ViewState viewState;
    private final SceneMeshes meshes;
    private final SceneGraph graph;
    private final Culler culler;
    private final Variants variants = new Variants();
    private final LatestJob<Recut> recutting;
    private final Map<Chunk, ChunkNodes> preloaded = new HashMap<>();
    private final Map<Chunk, ChunkNodes> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::draw);
    private @Nullable ScreenProjection drawnThrough;
    private @Nullable Request requested;

    public SceneRenderer(ViewState viewState, SceneMeshes meshes, SceneGraph graph) {
        this.viewState = viewState;
        this.meshes = meshes;
        this.graph = graph;
        this.culler = new Culler(viewState, graph, frame::request);
        this.recutting = new LatestJob<>(viewState.editor.threads(), this::swapIn);
        Signal.onAny(
                frame::request,
                viewState.camera,
                viewState.viewport,
                viewState.shown,
                viewState.options.wireframe,
                viewState.options.showGrid);
        viewState.onCutawayChange(frame::request);
        viewState.editor.states().listen(state -> {
            if (!wanted().equals(requested)) {
                frame.request();
            }
        });
        meshes.attach(this);
    }

    /** Whether the picture shows the document as it is now, and will stay as it is. */
    public boolean isUpToDate() {
        return !viewState.shown.get()
                || (meshes.isUpToDate()
                        && culler.isIdle()
                        && recutting.isIdle()
                        && wanted().equals(requested)
                        && (!graph.screen.isDraft() || viewState.state().isPreviewing()));
    }

    public void redraw() {
        frame.request();
    }

    ScreenProjection projection() {
        return viewState.projection();
    }

    void draw() {
        if (!viewState.shown.get()) {
            return;
        }
        recut();
        Transform motion = motionToDraw();
        graph.movable.move(motion);
        boolean viewMoved = !projection().equals(drawnThrough);
        drawnThrough = projection();
        if (culler.cull(shown.values(), motion) > MOST_TRIANGLES_IN_FINE_MOTION
                && (viewMoved || meshes.keepsChanging())) {
            graph.screen.showDraft(meshes::keepsChanging);
        }
    }

    /** What cuts and fades a new chunk on the thread that built it, so that it is never shown whole. */
    Consumer<Chunker.Rebuilt> preparation() {
        Variants.Cutaway cutaway = Variants.Cutaway.of(viewState);
        boolean needed = viewState.shown.get();
        return rebuilt -> {
            if (needed && rebuilt.chunk() != null) {
                Chunk drawn = variants.of(rebuilt.chunk(), cutaway, Transform.IDENTITY);
                if (rebuilt.edges() != null) {
                    drawn.edges(rebuilt.edges().wireframe());
                }
            }
        };
    }

    /** Adds a chunk's nodes out of view, so that its meshes reach the graphics card before they are shown. */
    void preload(Chunker.Rebuilt rebuilt) {
        Chunk chunk = rebuilt.chunk();
        if (chunk != null) {
            ChunkNodes nodes = add(
                    chunk, Variants.Cutaway.of(viewState).isNone() ? chunk : variants.latest(chunk), rebuilt.movable());
            nodes.setPreloading(true);
            preloaded.put(chunk, nodes);
        }
    }

    void show(Collection<Chunker.Rebuilt> chunks) {
        for (ChunkNodes nodes : take(chunks, preloaded)) {
            nodes.setPreloading(false);
            shown.put(nodes.chunk, nodes);
            requested = null;
        }
    }

    void remove(Collection<Chunker.Rebuilt> chunks) {
        detach(take(chunks, shown));
    }

    private Request wanted() {
        Variants.Cutaway cutaway = Variants.Cutaway.of(viewState);
        return new Request(cutaway, viewState.cut().isPresent() ? meshes.motion() : Transform.IDENTITY);
    }

    private void recut() {
        Request request = wanted();
        if (request.equals(requested)) {
            return;
        }
        requested = request;
        if (request.cutaway.isNone()
                && recutting.isIdle()
                && shown.values().stream().allMatch(nodes -> nodes.drawn.equals(nodes.chunk))) {
            return;
        }
        record Job(Chunk chunk, Transform motion, boolean withEdges) {}
        List<Job> jobs = shown.values().stream()
                .map(nodes -> new Job(
                        nodes.chunk, nodes.movable ? request.motion : Transform.IDENTITY, nodes.edges.isVisible()))
                .toList();
        boolean wireframe = viewState.options.wireframe.get();
        recutting.request(progress ->
                new Recut(request.motion, jobs.parallelStream().collect(Collectors.toMap(Job::chunk, job -> {
                    Chunk drawn = variants.of(job.chunk, request.cutaway, job.motion);
                    if (job.withEdges) {
                        drawn.edges(wireframe);
                    }
                    return drawn;
                }))));
    }

    private void swapIn(Recut recut) {
        List<ChunkNodes> replaced = new ArrayList<>();
        recut.drawn.forEach((chunk, drawn) -> shown.computeIfPresent(chunk, (key, old) -> {
            ChunkNodes nodes = old;
            if (!old.drawn.equals(drawn)) {
                replaced.add(old);
                nodes = add(chunk, drawn, old.movable);
            }
            nodes.cutFor = recut.motion;
            return nodes;
        }));
        detach(replaced);
        draw();
    }

    /** What is dragged up, down or over waits for its new cut, so that it never shows above the plane. */
    private Transform motionToDraw() {
        Transform motion = meshes.motion();
        return shown.values().stream()
                .filter(nodes -> nodes.movable && viewState.cut().isPresent())
                .map(nodes -> nodes.cutFor)
                .filter(cutFor -> !Level.under(cutFor, 0).equals(Level.under(motion, 0)))
                .findAny()
                .orElse(motion);
    }

    private ChunkNodes add(Chunk chunk, Chunk drawn, boolean movable) {
        ChunkNodes nodes = new ChunkNodes(chunk, drawn, movable);
        SceneGraph.Layer layer = movable ? graph.movable : graph.fixed;
        layer.faces.getChildren().add(nodes.faces);
        layer.edges.getChildren().add(nodes.edges);
        if (movable) {
            nodes.seeThrough.forEach(layer::carry);
        }
        graph.seeThrough.getChildren().addAll(nodes.seeThrough);
        return nodes;
    }

    private void detach(List<ChunkNodes> old) {
        Set<Node> nodes = new HashSet<>();
        for (ChunkNodes chunk : old) {
            nodes.addAll(List.of(chunk.faces, chunk.edges));
            nodes.addAll(chunk.seeThrough);
            // The layer's transform would otherwise hold on to them.
            chunk.seeThrough.forEach(node -> node.getTransforms().clear());
        }
        for (Group group : List.of(
                graph.fixed.faces, graph.fixed.edges, graph.movable.faces, graph.movable.edges, graph.seeThrough)) {
            group.getChildren().removeAll(nodes);
        }
    }

    private static List<ChunkNodes> take(Collection<Chunker.Rebuilt> chunks, Map<Chunk, ChunkNodes> from) {
        List<ChunkNodes> taken = new ArrayList<>();
        chunks.forEach(rebuilt ->
                Optional.ofNullable(rebuilt.chunk()).map(from::remove).ifPresent(taken::add));
        return taken;
    }
}
