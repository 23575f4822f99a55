package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Transform;
import dev.skewer.ui.viewport.paint.Fx;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/**
 * A mesh, its material and its place: all that a node needs, made ready off the JavaFX thread.
 *
 * @param seeThrough whether it must be drawn after what lies behind it
 * @param closed whether it bounds a solid, so that from outside only its front faces need drawing
 */
public record MeshInstance(
        TriangleMesh mesh,
        PhongMaterial material,
        Transform worldFromMesh,
        int triangles,
        boolean seeThrough,
        boolean closed) {
    public MeshInstance(TriangleMesh mesh, PhongMaterial material, Transform worldFromMesh, int triangles) {
        this(mesh, material, worldFromMesh, triangles, false, false);
    }

    MeshInstance seeThrough(boolean is) {
        return new MeshInstance(mesh, material, worldFromMesh, triangles, is, closed);
    }

    MeshInstance closed(boolean is) {
        return new MeshInstance(mesh, material, worldFromMesh, triangles, seeThrough, is);
    }

    public MeshInstance placed(Transform worldFromLocal) {
        return new MeshInstance(mesh, material, worldFromLocal.times(worldFromMesh), triangles, seeThrough, closed);
    }

    public MeshInstance in(PhongMaterial other) {
        return new MeshInstance(mesh, other, worldFromMesh, triangles, seeThrough, closed);
    }

    /** The same, with its alpha multiplied by {@code opacity}. */
    public MeshInstance dimmed(double opacity) {
        // JavaFX blends a diffuse colour as if it were already multiplied by its alpha.
        Color color = Color.TRANSPARENT.interpolate(material.getDiffuseColor(), opacity);
        return opacity < 1
                ? in(new PhongMaterial(color, material.getDiffuseMap(), null, null, null))
                        .seeThrough(true)
                : this;
    }

    public MeshView toNode(DrawMode mode) {
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        view.setDrawMode(mode);
        view.setCullFace(closed && mode == DrawMode.FILL ? CullFace.BACK : CullFace.NONE);
        view.getTransforms().add(Fx.affine(worldFromMesh));
        return view;
    }
}
