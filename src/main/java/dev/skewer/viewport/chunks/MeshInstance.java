package dev.skewer.viewport.chunks;

import dev.skewer.geometry.Transform;
import dev.skewer.viewport.paint.Fx;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;

/**
 * A mesh, its material and its place: all that a node needs, made ready off the JavaFX thread.
 *
 * @param seeThrough whether it must be drawn after what lies behind it
 */
record MeshInstance(Mesh mesh, PhongMaterial material, Transform worldFromMesh, int triangles, boolean seeThrough) {
    MeshInstance(Mesh mesh, PhongMaterial material, Transform worldFromMesh, int triangles) {
        this(mesh, material, worldFromMesh, triangles, false);
    }

    MeshInstance seeThrough(boolean is) {
        return new MeshInstance(mesh, material, worldFromMesh, triangles, is);
    }

    MeshInstance placed(Transform worldFromLocal) {
        return new MeshInstance(mesh, material, worldFromLocal.times(worldFromMesh), triangles, seeThrough);
    }

    MeshInstance in(PhongMaterial other) {
        return new MeshInstance(mesh, other, worldFromMesh, triangles, seeThrough);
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
