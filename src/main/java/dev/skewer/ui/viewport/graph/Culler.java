package dev.skewer.ui.viewport.graph;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.editing.Editor;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.Chunk;
import dev.skewer.ui.viewport.chunks.ChunkLayer;
import dev.skewer.ui.viewport.chunks.TranslucentFace;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import dev.skewer.ui.viewport.paint.Highlights;
import dev.skewer.ui.viewport.paint.Inks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;

/** Decides for each frame which chunks are drawn, and which of them with edges; and aims the camera at what is left. */
final class Culler {
    private static final int EDGE_BUILDS_AT_ONCE = 16;

    private record Located(ChunkNodes nodes, Bounds bounds, double distance) {}

    private final ViewState viewState;
    private final SceneGraph graph;
    private final Display display;
    private final Aim aim;

    private final LatestJob<List<ChunkNodes>> edgeBuilds;
    private final PhongMaterial selectedEdges = new PhongMaterial(Inks.of(Cue.SELECTED));
    private final PhongMaterial wireframeEdges = new PhongMaterial();

    Culler(Editor editor, ViewState viewState, Display display, Aim aim, SceneGraph graph, Runnable redraw) {
        this.viewState = viewState;
        this.graph = graph;
        this.display = display;
        this.aim = aim;

        this.edgeBuilds = LatestJob.orElse(List.of(), editor.threads(), built -> {
            built.forEach(ChunkNodes::takeEdges);
            redraw.run();
        });
        display.lightTheme.follow(light -> {
            wireframeEdges.setDiffuseColor(Inks.plain(light));
            graph.veil.setColor(Inks.background(light, viewState.isPlan()));
        });
    }

    boolean isIdle() {
        return edgeBuilds.isIdle();
    }

    /** While the user is {@code inside} a whole, the fixed layer is dimmed. */
    void cull(Collection<ChunkNodes> chunks, Transform motion, boolean inside) {
        graph.veil.node.setVisible(inside);
        ScreenProjection projection = viewState.projection();
        Camera camera = projection.camera();
        Region view = projection.view().frustum();
        boolean wireframe = display.wireframe.get();
        boolean seeThrough = Highlights.leavesToEdges(viewState.state().selected());
        graph.groups(ChunkLayer.MOVABLE).edges().setDepthTest(seeThrough ? DepthTest.DISABLE : DepthTest.INHERIT);
        Depths depths = Depths.NONE;
        List<ChunkNodes> lackingEdges = new ArrayList<>();
        List<TranslucentFace> faces = new ArrayList<>();
        List<MeshView> faceNodes = new ArrayList<>();
        int withEdgesSoFar = 0;
        int order = 0;
        for (Located located : nearestFirst(chunks, motion, camera.eye())) {
            ChunkNodes nodes = located.nodes;
            Bounds bounds = located.bounds;
            // No chunk is left out for its size: objects smaller than a pixel still fill pixels together.
            boolean seen = nodes.drawn.size() > 0 && view.mayTouch(bounds);
            boolean withEdges = seen
                    && (wireframe
                            || (withEdgesSoFar < EdgeLines.MAX_OBJECTS
                                    && nodes.chunk.deservesEdges(projection, bounds)));
            withEdgesSoFar += withEdges ? nodes.chunk.size() : 0;
            if (seen) {
                nodes.catchUp(inside && nodes.layer == ChunkLayer.FIXED);
            }
            boolean withFaces = seen && (nodes.movable || !wireframe);
            nodes.setFacesVisible(withFaces);
            if (withFaces) {
                faceNodes.addAll(nodes.seeThrough());
                nodes.drawn.seeThrough.forEach(face -> faces.add(nodes.movable ? face.movedBy(motion) : face));
            }
            nodes.edges.setVisible(withEdges);
            if (seen) {
                Depths own = Depths.of(bounds, camera);
                depths = depths.union(own);
                // Drawn from front to back, what is hidden fails the depth test before it is shaded.
                nodes.setViewOrder(order--);

                nodes.setCutOpen(own.nearest() <= camera.near());
                nodes.setEdgeMaterial(nodes.movable ? selectedEdges : wireframe ? wireframeEdges : null);
            }
            if (withEdges && !nodes.hasEdgesFor(wireframe) && lackingEdges.size() < EDGE_BUILDS_AT_ONCE) {
                lackingEdges.add(nodes);
            }
        }
        for (int number : TranslucentOrder.of(faces, projection)) {
            faceNodes.get(number).setViewOrder(order--);
        }
        aim.through(projection, depths);
        if (!lackingEdges.isEmpty() && edgeBuilds.isIdle()) {
            List<Chunk> drawn = lackingEdges.stream().map(nodes -> nodes.drawn).toList();
            edgeBuilds.requestNext(progress -> {
                drawn.forEach(chunk -> chunk.edges(wireframe));
                return lackingEdges;
            });
        }
    }

    private static List<Located> nearestFirst(Collection<ChunkNodes> chunks, Transform motion, Vec3 eye) {
        return chunks.stream()
                .map(nodes -> {
                    Bounds bounds = nodes.movable ? motion.apply(nodes.chunk.bounds) : nodes.chunk.bounds;
                    return new Located(nodes, bounds, bounds.clamp(eye).distanceTo(eye));
                })
                .sorted(Comparator.comparingDouble(Located::distance))
                .toList();
    }
}
