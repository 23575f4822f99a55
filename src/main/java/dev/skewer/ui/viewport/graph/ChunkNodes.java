package dev.skewer.ui.viewport.graph;

import dev.skewer.geometry.Transform;
import dev.skewer.ui.viewport.chunks.Chunk;
import dev.skewer.ui.viewport.chunks.ChunkLayer;
import dev.skewer.ui.viewport.chunks.TranslucentFace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** A cell's nodes in the scene graph of one view. They catch up with its chunk when they are next in view. */
final class ChunkNodes {
    /** Past every far plane: a node here is sent to the graphics card but not seen. */
    private static final double OUT_OF_VIEW = 1e16;

    final ChunkLayer layer;
    final boolean movable;
    private final Group faces = new Group();
    final Group edges = new Group();

    /** The one that all views share. */
    Chunk chunk = Chunk.EMPTY;

    /** As this view cuts and fades it. */
    Chunk drawn = Chunk.EMPTY;

    /** A drag's motion for which the cut of {@link #drawn} is at the right height. */
    Transform cutFor = Transform.IDENTITY;

    private final PieceNodes opaque = new PieceNodes(faces, DrawMode.FILL, node -> {});
    private final PieceNodes lines = new PieceNodes(edges, DrawMode.LINE, node -> {});
    private final PieceNodes translucent;
    private Chunk.@Nullable Edges builtEdges;
    private boolean outdated;
    private boolean dimmed;

    ChunkNodes(ChunkLayer layer, SceneGraph graph) {
        this.layer = layer;
        this.movable = layer == ChunkLayer.MOVABLE;
        this.translucent = new PieceNodes(graph.seeThrough, DrawMode.FILL, movable ? graph::carry : node -> {});
        graph.groups(layer).faces().getChildren().add(faces);
        graph.groups(layer).edges().getChildren().add(edges);
    }

    void set(Chunk shared, Chunk variant) {
        outdated |= !variant.equals(drawn);
        chunk = shared;
        drawn = variant;
    }

    /** Makes the nodes show {@link #drawn}. See-through pieces are drawn after the {@link Dimmer}, and so dim themselves. */
    void catchUp(boolean dim) {
        if (outdated) {
            opaque.show(drawn.opaque);
            builtEdges = drawn.builtEdges().orElse(null);
            lines.show(builtEdges == null ? List.of() : builtEdges.pieces());
        }
        if (outdated || dim != dimmed) {
            Map<PhongMaterial, PhongMaterial> faint = new HashMap<>();
            translucent.show(drawn.seeThrough.stream()
                    .map(TranslucentFace::piece)
                    .map(piece -> dim
                            ? piece.in(
                                    faint.computeIfAbsent(piece.material(), unused -> piece.dimmed(1 - Dimmer.OPACITY)
                                            .material()))
                            : piece)
                    .toList());
        }
        outdated = false;
        dimmed = dim;
    }

    /** A node for each of the drawn chunk's panes. They have no group, since all of a view's are sorted together. */
    List<MeshView> seeThrough() {
        return translucent.views();
    }

    void setPreloading(boolean preloading) {
        all().forEach(node -> node.setTranslateY(preloading ? OUT_OF_VIEW : 0));
    }

    /** Its nodes in the layer's groups and among the see-through pieces. */
    Stream<Node> all() {
        return Stream.concat(Stream.of(faces, edges), seeThrough().stream());
    }

    void setFacesVisible(boolean visible) {
        faces.setVisible(visible);
        seeThrough().forEach(node -> node.setVisible(visible));
    }

    void setViewOrder(int order) {
        faces.setViewOrder(order);
    }

    /** Back faces show only where the near plane cuts a solid open, or lies inside one. */
    void setCutOpen(boolean cutOpen) {
        opaque.setBackFaces(cutOpen);
    }

    boolean hasEdgesFor(boolean wireframe) {
        return builtEdges != null && builtEdges.wireframe() == wireframe;
    }

    /** Shows the edges that were last built for {@link #drawn}. */
    void takeEdges() {
        outdated = true;
    }

    /** Draws all edges in one material, or with null each in its own colour. */
    void setEdgeMaterial(@Nullable PhongMaterial material) {
        lines.setMaterial(material);
    }
}
