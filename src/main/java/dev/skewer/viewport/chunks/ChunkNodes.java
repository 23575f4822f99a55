package dev.skewer.viewport.chunks;

import dev.skewer.geometry.Transform;
import dev.skewer.viewport.meshing.MeshInstance;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** A chunk's nodes in the scene graph of one view. */
final class ChunkNodes {
    /** Past every far plane: a node here is sent to the graphics card but not seen. */
    private static final double OUT_OF_VIEW = 1e16;

    /** The one that all views share. */
    final Chunk chunk;

    /** As this view cuts and fades it. */
    final Chunk drawn;

    final boolean movable;
    final Group faces = new Group();

    final Group edges = new Group();

    /** A node for each of the drawn chunk's panes. They have no group, since all of a view's are sorted together. */
    final List<MeshView> seeThrough;

    /** A drag's motion for which the cut of {@link #drawn} is at the right height. */
    Transform cutFor = Transform.IDENTITY;

    private final List<MeshView> solids = new ArrayList<>();
    private Chunk.@Nullable Edges builtEdges;
    private @Nullable PhongMaterial edgeMaterial;

    ChunkNodes(Chunk chunk, Chunk drawn, boolean movable) {
        this.chunk = chunk;
        this.drawn = drawn;
        this.movable = movable;
        for (MeshInstance piece : drawn.opaque) {
            MeshView node = piece.toNode(DrawMode.FILL);
            faces.getChildren().add(node);
            if (piece.closed()) {
                solids.add(node);
            }
        }
        this.seeThrough = drawn.seeThrough.stream()
                .map(pane -> pane.piece().toNode(DrawMode.FILL))
                .toList();
        drawn.builtEdges().ifPresent(this::setEdges);
    }

    void setPreloading(boolean preloading) {
        faces.setTranslateY(preloading ? OUT_OF_VIEW : 0);
        seeThrough.forEach(node -> node.setTranslateY(preloading ? OUT_OF_VIEW : 0));
        edges.setTranslateY(preloading ? OUT_OF_VIEW : 0);
    }

    /** Back faces show only where the near plane cuts a solid open, or lies inside one. */
    void setCutOpen(boolean cutOpen) {
        solids.forEach(view -> view.setCullFace(cutOpen ? CullFace.NONE : CullFace.BACK));
    }

    boolean hasEdgesFor(boolean wireframe) {
        return builtEdges != null && builtEdges.wireframe() == wireframe;
    }

    void setEdges(Chunk.Edges built) {
        builtEdges = built;
        edgeMaterial = null;
        edges.getChildren()
                .setAll(built.pieces().stream()
                        .map(piece -> piece.toNode(DrawMode.LINE))
                        .toList());
    }

    /** Draws all edges in one material, or with null each in its own colour. */
    @SuppressWarnings("ReferenceEquality")
    void setEdgeMaterial(@Nullable PhongMaterial material) {
        if (builtEdges != null && material != edgeMaterial) {
            edgeMaterial = material;
            for (int index = 0; index < builtEdges.pieces().size(); index++) {
                ((MeshView) edges.getChildren().get(index))
                        .setMaterial(
                                material != null
                                        ? material
                                        : builtEdges.pieces().get(index).material());
            }
        }
    }
}
