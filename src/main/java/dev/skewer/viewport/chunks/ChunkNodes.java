package dev.skewer.viewport.chunks;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** A chunk's nodes in the scene graph. */
final class ChunkNodes {
    /** Past every far plane: a node here is sent to the graphics card but not seen. */
    private static final double BACKSTAGE = 1e16;

    final Chunk chunk;
    final boolean lifted;
    final Group faces = new Group();
    final Group edges = new Group();
    private final Optional<MeshView> solids;
    private Chunk.@Nullable Edges builtEdges;
    private @Nullable PhongMaterial edgeInk;

    ChunkNodes(Chunk chunk, boolean lifted) {
        this.chunk = chunk;
        this.lifted = lifted;
        this.solids = chunk.solids.map(piece -> piece.toNode(DrawMode.FILL));
        solids.ifPresent(faces.getChildren()::add);
        chunk.models.forEach(piece -> faces.getChildren().add(piece.toNode(DrawMode.FILL)));
    }

    void setBackstage(boolean backstage) {
        faces.setTranslateY(backstage ? BACKSTAGE : 0);
        edges.setTranslateY(backstage ? BACKSTAGE : 0);
    }

    /** Back faces show only where the near plane cuts a solid open, or lies inside one. */
    void setCutOpen(boolean cutOpen) {
        solids.ifPresent(view -> view.setCullFace(cutOpen ? CullFace.NONE : CullFace.BACK));
    }

    boolean hasEdgesFor(boolean wireframe) {
        return builtEdges != null && builtEdges.wireframe() == wireframe;
    }

    void setEdges(Chunk.Edges built) {
        builtEdges = built;
        edgeInk = null;
        edges.getChildren()
                .setAll(built.pieces().stream()
                        .map(piece -> piece.toNode(DrawMode.LINE))
                        .toList());
    }

    /** Draws all edges in one material, or with null each in its own colour. */
    @SuppressWarnings("ReferenceEquality")
    void inkEdges(@Nullable PhongMaterial ink) {
        if (builtEdges != null && ink != edgeInk) {
            edgeInk = ink;
            for (int index = 0; index < builtEdges.pieces().size(); index++) {
                ((MeshView) edges.getChildren().get(index))
                        .setMaterial(
                                ink != null
                                        ? ink
                                        : builtEdges.pieces().get(index).material());
            }
        }
    }
}
