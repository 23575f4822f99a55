package dev.skewer.ui.viewport.graph;

import dev.skewer.ui.viewport.chunks.Chunk;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Scale;

/**
 * Hands new meshes to JavaFX's renderer a frame before many nodes get them. Until the renderer has a mesh, JavaFX checks
 * all its faces and measures all its points again for each node that shows it.
 */
final class MeshPrimer {
    /** Fewer triangles than this are measured in less time than the frame would take. */
    private static final int MIN_TRIANGLES = 200_000;

    /** Holds a node for each mesh. It is never seen, and lies outside the 3D view so as not to have that drawn again. */
    final Group nodes = new Group();

    private final List<Runnable> waiting = new ArrayList<>();
    private final NextFrame frame = new NextFrame(this::handOver);
    private int handingOver;

    MeshPrimer() {
        nodes.setOpacity(0);
        nodes.getTransforms().add(new Scale(0, 0, 0));
        nodes.setManaged(false);
    }

    boolean isIdle() {
        return waiting.isEmpty() && handingOver == 0;
    }

    /** Runs {@code then} once the chunks' meshes can be given to their nodes, which may be at once. Calls keep their order. */
    void prime(List<Chunk> chunks, Runnable then) {
        Set<Chunk> shared = chunks.stream().filter(Chunk::isOfCopies).collect(Collectors.toSet());
        if (isIdle()
                && shared.stream().mapToLong(chunk -> chunk.trianglesToDraw).sum() < MIN_TRIANGLES) {
            then.run();
            return;
        }
        Set<TriangleMesh> meshes = new HashSet<>();
        for (Chunk chunk : shared) {
            meshes.addAll(chunk.meshes);
            chunk.builtEdges().ifPresent(edges -> edges.pieces().forEach(piece -> meshes.add(piece.mesh())));
        }
        meshes.forEach(mesh -> nodes.getChildren().add(new MeshView(mesh)));
        waiting.add(then);
        frame.request();
    }

    private void handOver() {
        List<Runnable> served = List.copyOf(waiting);
        waiting.clear();
        handingOver++;
        // After this pulse, in which the renderer takes the meshes.
        Platform.runLater(() -> {
            handingOver--;
            if (isIdle()) {
                nodes.getChildren().clear();
            }
            served.forEach(Runnable::run);
        });
    }
}
