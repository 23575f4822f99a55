package dev.skewer.ui.viewport.graph;

import dev.skewer.ui.viewport.meshing.Look;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** A node for each of some pieces. Given other pieces it changes only what differs, which costs far less than new nodes. */
final class PieceNodes {
    private final Group parent;
    private final DrawMode mode;
    private final Consumer<Node> onCreate;
    private final List<MeshView> views = new ArrayList<>();
    private List<MeshInstance> pieces = List.of();
    private @Nullable PhongMaterial material;
    private boolean backFaces;

    PieceNodes(Group parent, DrawMode mode, Consumer<Node> onCreate) {
        this.parent = parent;
        this.mode = mode;
        this.onCreate = onCreate;
        this.backFaces = mode == DrawMode.LINE;
    }

    List<MeshView> views() {
        return views;
    }

    void show(List<MeshInstance> next) {
        if (next.size() < views.size()) {
            List<MeshView> spare = views.subList(next.size(), views.size());
            parent.getChildren().removeAll(new HashSet<Node>(spare));
            spare.forEach(PieceNodes::release);
            spare.clear();
        }
        int kept = views.size();
        for (int index = 0; index < next.size(); index++) {
            MeshInstance piece = next.get(index);
            if (index >= kept) {
                views.add(piece.toNode(mode));
                onCreate.accept(views.get(index));
            } else if (!piece.worldFromMesh().equals(pieces.get(index).worldFromMesh())) {
                List<javafx.scene.transform.Transform> transforms =
                        views.get(index).getTransforms();
                transforms.set(transforms.size() - 1, Fx.affine(piece.worldFromMesh()));
            }
            views.get(index).setMesh(piece.mesh());
            dress(views.get(index), piece);
        }
        pieces = next;
        if (views.size() > kept) {
            parent.getChildren().addAll(views.subList(kept, views.size()));
        }
    }

    /** A layer's transform would otherwise hold on to a node that it carried. */
    static void release(Node view) {
        view.getTransforms().clear();
    }

    /** Draws all pieces in one material, or with null each in its own. */
    @SuppressWarnings("ReferenceEquality")
    void setMaterial(@Nullable PhongMaterial common) {
        if (common != material) {
            material = common;
            dressAll();
        }
    }

    /** Whether the back faces of solids are drawn too. */
    void setBackFaces(boolean drawn) {
        if (drawn != backFaces) {
            backFaces = drawn;
            dressAll();
        }
    }

    private void dressAll() {
        for (int index = 0; index < views.size(); index++) {
            dress(views.get(index), pieces.get(index));
        }
    }

    private void dress(MeshView view, MeshInstance piece) {
        view.setCullFace(piece.closed() && !backFaces ? CullFace.BACK : CullFace.NONE);
        PhongMaterial worn = (PhongMaterial) view.getMaterial();
        // An edit gives a component a new palette, which mostly holds the colours of the last.
        if (material != null || !(worn.equals(piece.material()) || Look.samePalette(worn, piece.material()))) {
            view.setMaterial(material != null ? material : piece.material());
        }
    }
}
