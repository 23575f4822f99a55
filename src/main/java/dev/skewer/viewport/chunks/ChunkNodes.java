package dev.skewer.viewport.chunks;

import dev.skewer.geometry.Vec3;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** A chunk's nodes in the scene graph of one view. */
final class ChunkNodes {
    /** Past every far plane: a node here is sent to the graphics card but not seen. */
    private static final double OUT_OF_VIEW = 1e16;

    final Chunk chunk;
    final boolean movable;
    final Group faces = new Group();
    final Group seeThrough = new Group();
    final Group edges = new Group();
    private final Optional<MeshView> solids;
    private Chunk.@Nullable Edges builtEdges;
    private @Nullable PhongMaterial edgeMaterial;

    ChunkNodes(Chunk chunk, boolean movable) {
        this.chunk = chunk;
        this.movable = movable;
        this.solids = chunk.solids.map(piece -> piece.toNode(DrawMode.FILL));
        solids.ifPresent(faces.getChildren()::add);
        chunk.twoSided.forEach(
                piece -> (piece.seeThrough() ? seeThrough : faces).getChildren().add(piece.toNode(DrawMode.FILL)));
    }

    void setPreloading(boolean preloading) {
        faces.setTranslateY(preloading ? OUT_OF_VIEW : 0);
        seeThrough.setTranslateY(preloading ? OUT_OF_VIEW : 0);
        edges.setTranslateY(preloading ? OUT_OF_VIEW : 0);
    }

    /** Far to near, by their middles, since each hides what is drawn behind it later. */
    void sortSeeThrough(Vec3 eye) {
        if (!seeThrough.getChildren().isEmpty()) {
            seeThrough.setViewOrder(chunk.bounds.center().distanceTo(eye));
            for (Node node : seeThrough.getChildren()) {
                var box = node.getBoundsInParent();
                node.setViewOrder(new Vec3(box.getCenterX(), box.getCenterY(), box.getCenterZ()).distanceTo(eye));
            }
        }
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
