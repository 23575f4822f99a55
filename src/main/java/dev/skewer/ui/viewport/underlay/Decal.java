package dev.skewer.ui.viewport.underlay;

import dev.skewer.geometry.Vec3;
import java.nio.IntBuffer;
import java.util.List;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/** A picture on flat quadrilaterals. Its texture is written over rather than replaced, which would fill the graphics memory. */
public final class Decal {
    public final MeshView node = new MeshView();
    private final PhongMaterial material = new PhongMaterial();
    private final Translate anchor = new Translate();
    private @Nullable WritableImage image;

    /** A point in the world, and where it is in the picture, from 0 to 1 and from the top left. */
    public record Corner(Vec3 point, double u, double v) {}

    public Decal() {
        node.setMaterial(material);
        node.setCullFace(CullFace.NONE);
        node.getTransforms().add(anchor);
    }

    void setOpacity(double opacity) {
        // JavaFX blends 3D colours as if they were premultiplied.
        material.setDiffuseColor(Color.gray(opacity, opacity));
    }

    public void setPicture(int width, int height, IntBuffer premultiplied) {
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
        }
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), premultiplied, width);
        material.setDiffuseMap(image);
    }

    /** Each four corners, in order round it, are one quadrilateral. */
    public void setShape(List<Corner> corners) {
        node.setVisible(!corners.isEmpty());
        if (corners.isEmpty()) {
            return;
        }
        // Points are floats, so they are kept relative to one of them.
        Vec3 origin = corners.get(corners.size() - 1).point;
        TriangleMesh mesh = new TriangleMesh();
        for (Corner corner : corners) {
            Vec3 point = corner.point.minus(origin);
            mesh.getPoints().addAll((float) point.x(), (float) point.y(), (float) point.z());
            mesh.getTexCoords().addAll((float) corner.u, (float) corner.v);
        }
        for (int a = 0; a < corners.size(); a += 4) {
            mesh.getFaces().addAll(a, a, a + 1, a + 1, a + 2, a + 2, a, a, a + 2, a + 2, a + 3, a + 3);
        }
        anchor.setX(origin.x());
        anchor.setY(origin.y());
        anchor.setZ(origin.z());
        node.setMesh(mesh);
    }
}
