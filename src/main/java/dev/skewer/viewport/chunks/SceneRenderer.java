package dev.skewer.viewport.chunks;

import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.tools.ViewState;
import dev.skewer.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Draws the shared {@link SceneMeshes} in one view, with nodes and culling of its own. */
public final class SceneRenderer {
    /** A view of more triangles than this is drawn as a draft while it keeps changing. */
    private static final int MOST_TRIANGLES_IN_FINE_MOTION = 100_000;

    private final ViewState viewState;
    private final SceneMeshes meshes;
    private final SceneGraph graph;
    private final Culler culler;
    private final Map<Chunk, ChunkNodes> preloaded = new HashMap<>();
    private final Map<Chunk, ChunkNodes> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::draw);
    private @Nullable ScreenProjection drawnThrough;

    public SceneRenderer(ViewState viewState, SceneMeshes meshes, SceneGraph graph) {
        this.viewState = viewState;
        this.meshes = meshes;
        this.graph = graph;
        this.culler = new Culler(viewState, graph, frame::request);
        Signal.onAny(
                frame::request,
                viewState.camera,
                viewState.viewport,
                viewState.options.wireframe,
                viewState.options.showGrid);
        meshes.attach(this);
    }

    /** Whether the picture shows the document as it is now, and will stay as it is. */
    public boolean isUpToDate() {
        return meshes.isUpToDate()
                && culler.isIdle()
                && (!graph.screen.isDraft() || viewState.state().isPreviewing());
    }

    ScreenProjection projection() {
        return viewState.projection();
    }

    void draw() {
        graph.movable.move(meshes.motion());
        boolean viewMoved = !projection().equals(drawnThrough);
        drawnThrough = projection();
        if (culler.cull(shown.values(), meshes.motion()) > MOST_TRIANGLES_IN_FINE_MOTION
                && (viewMoved || meshes.keepsChanging())) {
            graph.screen.showDraft(meshes::keepsChanging);
        }
    }

    /** Adds a chunk's nodes out of view, so that its meshes reach the graphics card before they are shown. */
    void preload(Chunker.Rebuilt rebuilt) {
        if (rebuilt.chunk() == null) {
            return;
        }
        ChunkNodes nodes = new ChunkNodes(rebuilt.chunk(), rebuilt.movable());
        if (rebuilt.edges() != null) {
            nodes.setEdges(rebuilt.edges());
        }
        nodes.setPreloading(true);
        SceneGraph.Layer layer = rebuilt.movable() ? graph.movable : graph.fixed;
        layer.faces.getChildren().add(nodes.faces);
        if (!nodes.seeThrough.getChildren().isEmpty()) {
            layer.seeThrough.getChildren().add(nodes.seeThrough);
        }
        layer.edges.getChildren().add(nodes.edges);
        preloaded.put(nodes.chunk, nodes);
    }

    void show(Collection<Chunker.Rebuilt> chunks) {
        for (ChunkNodes nodes : take(chunks, preloaded)) {
            nodes.setPreloading(false);
            shown.put(nodes.chunk, nodes);
        }
    }

    void remove(Collection<Chunker.Rebuilt> chunks) {
        Set<Node> nodes = take(chunks, shown).stream()
                .flatMap(old -> Stream.of(old.faces, old.seeThrough, old.edges))
                .collect(Collectors.toSet());
        for (SceneGraph.Layer layer : List.of(graph.fixed, graph.movable)) {
            layer.faces.getChildren().removeAll(nodes);
            layer.seeThrough.getChildren().removeAll(nodes);
            layer.edges.getChildren().removeAll(nodes);
        }
    }

    private static List<ChunkNodes> take(Collection<Chunker.Rebuilt> chunks, Map<Chunk, ChunkNodes> from) {
        List<ChunkNodes> taken = new ArrayList<>();
        chunks.forEach(rebuilt ->
                Optional.ofNullable(rebuilt.chunk()).map(from::remove).ifPresent(taken::add));
        return taken;
    }
}
