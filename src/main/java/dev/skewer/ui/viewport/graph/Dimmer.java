package dev.skewer.ui.viewport.graph;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.FxMeshBuilder;
import dev.skewer.ui.viewport.paint.Fx;
import javafx.scene.DepthTest;
import javafx.scene.PerspectiveCamera;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;

/** Dims all that was drawn before it, as a sheet across the view in the background's colour. It leaves depths as they are. */
public final class Dimmer {
    public static final double OPACITY = 0.62;

    final MeshView node;

    private final PhongMaterial material = new PhongMaterial();
    private final Affine pose = new Affine();

    Dimmer() {
        FxMeshBuilder sheet = new FxMeshBuilder(Vec3.ZERO);
        sheet.texturedTriangle(
                sheet.point(new Vec3(-2, -2, 1)), sheet.point(new Vec3(6, -2, 1)), sheet.point(new Vec3(-2, 6, 1)), 0);
        node = sheet.build(new float[] {0, 0, 1, 0, 0, 1}, material).toNode(DrawMode.FILL);
        node.getTransforms().setAll(pose);
        node.setDepthTest(DepthTest.DISABLE);
        node.setVisible(false);
    }

    void setColor(Color background) {
        // JavaFX blends 3D colours as if they were premultiplied.
        material.setDiffuseColor(Color.TRANSPARENT.interpolate(background, OPACITY));
    }

    /** Fills the camera's view, midway between its clip planes. */
    void cover(PerspectiveCamera camera, Transform cameraPose, double aspect) {
        double depth = (camera.getNearClip() + camera.getFarClip()) / 2;
        double half = depth * Math.tan(Math.toRadians(camera.getFieldOfView() / 2));
        pose.setToTransform(Fx.affine(cameraPose.times(Transform.scaling(new Vec3(half * aspect, half, depth)))));
    }
}
