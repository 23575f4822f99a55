package dev.skewer.viewport;

import dev.skewer.editor.LatestJob;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.tools.Ink;
import dev.skewer.tools.Sight;
import dev.skewer.tools.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.DepthTest;
import javafx.scene.paint.PhongMaterial;

/** Decides for each frame which chunks are drawn, and which of them with edges; and aims the camera at what is left. */
final class Culler {
    private static final int EDGE_BUILDS_AT_ONCE = 16;

    private final Workspace workspace;
    private final Stagecraft stage;
    private final ModelMesher models;
    private final LatestJob<Map<ChunkNodes, Chunk.Edges>> edgeBuilds;
    private final PhongMaterial selectedInk = new PhongMaterial(Inks.DARK.of(Ink.SELECTED));
    private final PhongMaterial wireInk = new PhongMaterial();

    Culler(Workspace workspace, Stagecraft stage, ModelMesher models, Runnable redraw) {
        this.workspace = workspace;
        this.stage = stage;
        this.models = models;
        this.edgeBuilds = new LatestJob<>(workspace.editor.threads(), built -> {
            built.forEach(ChunkNodes::setEdges);
            redraw.run();
        });
        workspace.options.lightTheme.follow(
                light -> wireInk.setDiffuseColor(Inks.of(light).wire()));
    }

    boolean isIdle() {
        return edgeBuilds.isIdle();
    }

    void cull(Collection<ChunkNodes> chunks, Transform motion) {
        Sight sight = workspace.sight();
        Camera camera = sight.camera();
        Region view = sight.view()
                .region(0, 0, sight.viewport().width(), sight.viewport().height());
        boolean wireframe = workspace.options.wireframe.get();
        // Past this size the overlay cannot outline the selection, so its own edges show through other objects instead.
        boolean seeThrough = workspace.state().reach().members().size() > Highlights.MOST_OUTLINED;
        stage.lifted.edges.setDepthTest(seeThrough ? DepthTest.DISABLE : DepthTest.INHERIT);
        Vec3 reach = camera.forward().map(Math::abs);
        double nearest = Double.POSITIVE_INFINITY;
        double farthest = Double.NEGATIVE_INFINITY;
        List<ChunkNodes> lackingEdges = new ArrayList<>();
        for (ChunkNodes nodes : chunks) {
            Bounds bounds = nodes.lifted ? motion.apply(nodes.chunk.bounds) : nodes.chunk.bounds;
            boolean seen = view.mayTouch(bounds) && nodes.chunk.isLargeEnough(sight, bounds);
            boolean withEdges = seen && (wireframe || nodes.chunk.deservesEdges(sight, bounds));
            nodes.faces.setVisible(seen && (nodes.lifted || !wireframe));
            nodes.edges.setVisible(withEdges);
            if (seen) {
                double depth = camera.depthOf(bounds.center());
                double half = reach.dot(bounds.size()) / 2;
                nearest = Math.min(nearest, depth - half);
                farthest = Math.max(farthest, depth + half);
                nodes.setCutOpen(depth - half <= camera.near());
                nodes.inkEdges(nodes.lifted ? selectedInk : wireframe ? wireInk : null);
            }
            if (withEdges && !nodes.hasEdgesFor(wireframe) && lackingEdges.size() < EDGE_BUILDS_AT_ONCE) {
                lackingEdges.add(nodes);
            }
        }
        if (nearest <= farthest) {
            stage.aim(sight, nearest, farthest);
        }
        if (!lackingEdges.isEmpty() && edgeBuilds.isIdle()) {
            edgeBuilds.request(progress -> lackingEdges.stream()
                    .collect(Collectors.toMap(nodes -> nodes, nodes -> nodes.chunk.edges(models, wireframe))));
        }
    }
}
