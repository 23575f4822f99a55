package dev.skewer.ui.viewport.graph;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Transform;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.Chunk;
import dev.skewer.ui.viewport.chunks.ChunkLayer;
import dev.skewer.ui.viewport.chunks.Chunker;
import dev.skewer.ui.viewport.chunks.Variants;
import dev.skewer.ui.viewport.chunks.ViewCut;
import dev.skewer.ui.viewport.meshing.LevelPlane;
import dev.skewer.ui.viewport.paint.NextFrame;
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
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Draws the shared {@link SceneMeshes} in one view, with nodes, culling and a cutaway of its own. */
public final class SceneRenderer {
    /** What the chunks are to be cut and faded for. */
    private record Request(ViewCut cutaway, Transform motion) {}

    private record Recut(Transform motion, Map<Chunk, Chunk> drawn) {}

    private final ViewState viewState;
    private final SceneMeshes meshes;
    private final SceneGraph graph;
    private final Culler culler;
    private final Display display;
    private final Variants variants = new Variants();
    private final LatestJob<Recut> recutting;
    private final Map<Chunker.Share, ChunkNodes> preloaded = new HashMap<>();
    private final Map<Chunker.Share, ChunkNodes> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::draw);
    private @Nullable Request requested;

    public SceneRenderer(
            Editor editor, ViewState viewState, Display display, Aim aim, SceneMeshes meshes, SceneGraph graph) {
        this.viewState = viewState;
        this.meshes = meshes;
        this.graph = graph;
        this.display = display;
        this.culler = new Culler(editor, viewState, display, aim, graph, frame::request);
        this.recutting = new LatestJob<>(
                editor.threads(),
                recut -> graph.primer.prime(changedBy(recut), () -> swapIn(recut)),
                editor.threads()::alert);
        Signal.onAny(
                frame::request, viewState.camera, viewState.viewport, viewState.shown, display.wireframe, display.grid);
        viewState.onCutawayChange(frame::request);
        editor.states().listen(state -> {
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
                        && graph.primer.isIdle()
                        && (meshes.crowded.get() || wanted().equals(requested)));
    }

    public void redraw() {
        frame.request();
    }

    boolean isShown() {
        return viewState.shown.get();
    }

    ScreenProjection projection() {
        return viewState.projection();
    }

    void draw() {
        if (!viewState.shown.get() || meshes.crowded.get()) {
            return;
        }
        recut();
        Transform motion = motionToDraw();
        graph.move(motion);
        culler.cull(shown.values(), motion, meshes.isInsideWhole());
    }

    /** What cuts and fades a new chunk on the thread that built it, so that it is never shown whole. */
    Consumer<Chunker.Rebuilt> preparation() {
        ViewCut cutaway = ViewCut.of(viewState);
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

    /**
     * Gets the chunks' meshes to the renderer before they are shown, and runs {@code then}, at once or after a frame. A chunk
     * with meshes of its own gets its nodes now, out of view. One of copies will take over the nodes that its cell has.
     */
    void preload(Collection<Chunker.Rebuilt> arrived, Runnable then) {
        List<Chunk> drawn = new ArrayList<>();
        for (Chunker.Rebuilt rebuilt : arrived) {
            Chunk chunk = rebuilt.chunk();
            if (chunk != null && chunk.isOfCopies()) {
                drawn.add(drawnOf(chunk));
            } else if (chunk != null) {
                ChunkNodes nodes = new ChunkNodes(rebuilt.layer(), graph);
                nodes.set(chunk, drawnOf(chunk));
                nodes.catchUp(false);
                nodes.setPreloading(true);
                preloaded.put(rebuilt.share(), nodes);
            }
        }
        graph.primer.prime(viewState.shown.get() ? drawn : List.of(), then);
    }

    /** Shows preloaded chunks in place of those that their cells had. */
    void show(Collection<Chunker.Rebuilt> chunks) {
        List<ChunkNodes> replaced = new ArrayList<>();
        for (Chunker.Rebuilt rebuilt : chunks) {
            Chunk chunk = rebuilt.chunk();
            if (chunk != null && chunk.isOfCopies()) {
                ChunkNodes nodes =
                        shown.computeIfAbsent(rebuilt.share(), unused -> new ChunkNodes(rebuilt.layer(), graph));
                nodes.set(chunk, drawnOf(chunk));
                nodes.cutFor = Transform.IDENTITY;
            } else {
                Optional.ofNullable(shown.remove(rebuilt.share())).ifPresent(replaced::add);
                Optional.ofNullable(preloaded.remove(rebuilt.share())).ifPresent(nodes -> {
                    nodes.setPreloading(false);
                    shown.put(rebuilt.share(), nodes);
                });
            }
            if (chunk != null) {
                requested = null;
            }
        }
        detach(replaced);
    }

    public void clear() {
        graph.veil.node.setVisible(false);
        detach(List.copyOf(shown.values()));
        shown.clear();
    }

    private Chunk drawnOf(Chunk shared) {
        return ViewCut.of(viewState).isNone() ? shared : variants.latest(shared);
    }

    private Request wanted() {
        ViewCut cutaway = ViewCut.of(viewState);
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
                && graph.primer.isIdle()
                && shown.values().stream().allMatch(nodes -> nodes.drawn.equals(nodes.chunk))) {
            return;
        }
        record Pending(Chunk chunk, Transform motion, boolean withEdges) {}
        List<Pending> jobs = shown.values().stream()
                .map(nodes -> new Pending(
                        nodes.chunk, nodes.movable ? request.motion : Transform.IDENTITY, nodes.edges.isVisible()))
                .toList();
        boolean wireframe = display.wireframe.get();
        recutting.requestNext(progress ->
                new Recut(request.motion, jobs.parallelStream().collect(Collectors.toMap(Pending::chunk, job -> {
                    Chunk drawn = variants.of(job.chunk, request.cutaway, job.motion);
                    if (job.withEdges) {
                        drawn.edges(wireframe);
                    }
                    return drawn;
                }))));
    }

    private List<Chunk> changedBy(Recut recut) {
        return shown.values().stream()
                .flatMap(nodes ->
                        Stream.ofNullable(recut.drawn.get(nodes.chunk)).filter(drawn -> !drawn.equals(nodes.drawn)))
                .toList();
    }

    private void swapIn(Recut recut) {
        boolean changed = false;
        for (ChunkNodes nodes : shown.values()) {
            Chunk drawn = recut.drawn.get(nodes.chunk);
            if (drawn != null && !(drawn.equals(nodes.drawn) && recut.motion.equals(nodes.cutFor))) {
                nodes.set(nodes.chunk, drawn);
                nodes.cutFor = recut.motion;
                changed = true;
            }
        }
        if (changed) {
            draw();
        }
    }

    /** What is dragged up, down or over waits for its new cut, so that it never shows above the plane. */
    private Transform motionToDraw() {
        Transform motion = meshes.motion();
        return shown.values().stream()
                .filter(nodes -> nodes.movable && viewState.cut().isPresent())
                .map(nodes -> nodes.cutFor)
                .filter(cutFor -> !LevelPlane.under(cutFor, 0).equals(LevelPlane.under(motion, 0)))
                .findAny()
                .orElse(motion);
    }

    private void detach(List<ChunkNodes> old) {
        if (old.isEmpty()) {
            return;
        }
        Set<Node> nodes = new HashSet<>();
        for (ChunkNodes chunk : old) {
            chunk.all().forEach(nodes::add);
            chunk.seeThrough().forEach(PieceNodes::release);
        }
        for (ChunkLayer layer : ChunkLayer.values()) {
            graph.groups(layer).all().forEach(group -> group.getChildren().removeAll(nodes));
        }
        graph.seeThrough.getChildren().removeAll(nodes);
    }
}
