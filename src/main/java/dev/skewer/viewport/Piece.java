package dev.skewer.viewport;

import dev.skewer.geometry.Transform;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;

/** A mesh, its material and its place: all that a node needs, made ready off the JavaFX thread. */
record Piece(Mesh mesh, PhongMaterial material, Transform worldFromMesh, int triangles) {
    Piece placed(Transform worldFromLocal) {
        return new Piece(mesh, material, worldFromLocal.times(worldFromMesh), triangles);
    }

    Piece in(PhongMaterial other) {
        return new Piece(mesh, other, worldFromMesh, triangles);
    }

    MeshView toNode(DrawMode mode) {
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        view.setDrawMode(mode);
        view.setCullFace(CullFace.NONE);
        view.getTransforms().add(Fx.affine(worldFromMesh));
        return view;
    }
}
