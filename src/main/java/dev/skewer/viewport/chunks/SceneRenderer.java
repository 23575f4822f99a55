package dev.skewer.viewport.chunks;

import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.EditorState;
import dev.skewer.geometry.Transform;
import dev.skewer.tools.ViewState;
import dev.skewer.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the SubScene a picture of the editor's document.
 *
 * <p>Chunks are rebuilt in the background and arrive a few each frame. Those of an edit wait backstage and replace the
 * old ones all at once; those of a newly opened document show as they arrive.
 */
public final class SceneRenderer {
    /** About as much as the render thread takes in within a tenth of a second. */
    private static final int FEWEST_TRIANGLES_PER_FRAME = 100_000;

    /** Each frame also redraws all that is shown, so a large scene takes larger bites, up to this. */
    private static final int MOST_TRIANGLES_PER_FRAME = 600_000;

    /** A view of more triangles than this is drawn as a draft while it keeps changing. */
    private static final int MOST_TRIANGLES_IN_FINE_MOTION = 100_000;

    private final ViewState viewState;
    private final SceneGraph graph;
    private final Culler culler;
    private final Chunker chunker = new Chunker();
    private final Map<Cells.Cell, ChunkNodes> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::draw);
    private Chunker.Content drawn = Chunker.Content.NONE;
    private Transform motion = Transform.IDENTITY;
    private @Nullable ScreenProjection drawnThrough;
    private @Nullable Update update;
    private int document = -1;

    /** One pass of the chunker, on its way to the screen. */
    private static final class Update {
        final Chunker.Content content;
        final boolean opening;
        final Queue<Chunker.Rebuilt> arriving = new ConcurrentLinkedQueue<>();
        final Map<Cells.Cell, Optional<ChunkNodes>> staged = new HashMap<>();
        final AtomicInteger arrivingTriangles = new AtomicInteger();
        boolean complete;
        boolean takesSeveralFrames;

        Update(Chunker.Content content, boolean opening) {
            this.content = content;
            this.opening = opening;
        }
    }

    public SceneRenderer(ViewState viewState, SceneGraph graph) {
        this.viewState = viewState;
        this.graph = graph;
        this.culler = new Culler(viewState, graph, chunker.models, frame::request);
        viewState.editor.states().listen(state -> startUpdate());
        Signal.onAny(
                frame::request,
                viewState.camera,
                viewState.viewport,
                viewState.editor.motion(),
                viewState.options.wireframe,
                viewState.options.showGrid);
        startUpdate();
    }

    /** Whether the picture shows the document as it is now, and will stay as it is. */
    public boolean isUpToDate() {
        return update == null
                && drawn.isSameAs(wanted())
                && culler.isIdle()
                && (!graph.screen.isDraft() || viewState.state().isPreviewing());
    }

    private Chunker.Content wanted() {
        EditorState state = viewState.state();
        return state.moving()
                ? new Chunker.Content(
                        state.committed().objects(), state.committedSelected().moving())
                : new Chunker.Content(state.objects(), state.selected().moving());
    }

    private void startUpdate() {
        if (update != null || drawn.isSameAs(wanted())) {
            return;
        }
        Update next = new Update(wanted(), document != viewState.state().document());
        document = viewState.state().document();
        update = next;
        if (next.opening) {
            remove(List.copyOf(shown.values()));
            shown.clear();
        }
        ScreenProjection projection = viewState.projection();
        boolean wireframe = viewState.options.wireframe.get();
        Threads threads = viewState.editor.threads();
        threads.background().execute(() -> {
            try {
                if (next.opening) {
                    chunker.reset();
                }
                chunker.update(next.content, projection, wireframe, rebuilt -> {
                    next.arriving.add(rebuilt);
                    next.arrivingTriangles.addAndGet(rebuilt.triangles());
                    if (rebuilt.triangles() > 0) {
                        threads.ui().execute(frame::request);
                    }
                });
            } finally {
                threads.ui().execute(() -> {
                    next.complete = true;
                    frame.request();
                });
            }
        });
    }

    private void draw() {
        if (update != null) {
            receive(update);
        }
        // Until a finished move has been redrawn, its old chunks must stay where the drag left them.
        if (drawn.isSameAs(wanted())) {
            motion = viewState.editor.motion().get();
        }
        graph.lifted.move(motion);
        boolean viewMoved = !viewState.projection().equals(drawnThrough);
        drawnThrough = viewState.projection();
        if (culler.cull(shown.values(), motion) > MOST_TRIANGLES_IN_FINE_MOTION && (viewMoved || keepsChanging())) {
            graph.screen.showDraft(this::keepsChanging);
        }
    }

    private boolean keepsChanging() {
        return viewState.state().isPreviewing() || (update != null && update.takesSeveralFrames);
    }

    private void receive(Update from) {
        long drawnTriangles = shown.values().stream()
                .mapToLong(nodes -> nodes.chunk.triangles)
                .sum();
        long budget = Math.max(
                FEWEST_TRIANGLES_PER_FRAME,
                Math.min(MOST_TRIANGLES_PER_FRAME, from.opening ? drawnTriangles : drawnTriangles / 4));
        if (!from.complete && from.arrivingTriangles.get() < budget) {
            return;
        }
        while (budget > 0 && !from.arriving.isEmpty()) {
            Chunker.Rebuilt rebuilt = from.arriving.remove();
            Optional<ChunkNodes> nodes = Optional.ofNullable(rebuilt.chunk()).map(chunk -> add(chunk, rebuilt));
            budget -= rebuilt.triangles();
            from.arrivingTriangles.addAndGet(-rebuilt.triangles());
            from.staged.put(rebuilt.cell(), nodes);
        }
        boolean finished = from.complete && from.arriving.isEmpty();
        from.takesSeveralFrames = !finished;
        if (finished || from.opening) {
            swapIn(from.staged);
        }
        if (finished) {
            drawn = from.content;
            motion = Transform.IDENTITY;
            update = null;
            startUpdate();
        } else if (!from.arriving.isEmpty()) {
            frame.request();
        }
    }

    private ChunkNodes add(Chunk chunk, Chunker.Rebuilt rebuilt) {
        ChunkNodes nodes = new ChunkNodes(chunk, rebuilt.lifted());
        if (rebuilt.edges() != null) {
            nodes.setEdges(rebuilt.edges());
        }
        nodes.setBackstage(true);
        SceneGraph.Layer layer = rebuilt.lifted() ? graph.lifted : graph.resting;
        layer.faces.getChildren().add(nodes.faces);
        layer.edges.getChildren().add(nodes.edges);
        return nodes;
    }

    private void swapIn(Map<Cells.Cell, Optional<ChunkNodes>> staged) {
        List<ChunkNodes> replaced = new ArrayList<>();
        staged.forEach((cell, nodes) -> {
            Optional.ofNullable(shown.remove(cell)).ifPresent(replaced::add);
            nodes.ifPresent(added -> {
                added.setBackstage(false);
                shown.put(cell, added);
            });
        });
        staged.clear();
        remove(replaced);
    }

    private void remove(List<ChunkNodes> chunks) {
        Set<Node> nodes =
                chunks.stream().flatMap(old -> Stream.of(old.faces, old.edges)).collect(Collectors.toSet());
        for (SceneGraph.Layer layer : List.of(graph.resting, graph.lifted)) {
            layer.faces.getChildren().removeAll(nodes);
            layer.edges.getChildren().removeAll(nodes);
        }
    }
}
