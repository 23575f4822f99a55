package dev.skewer.ui.viewport.paint;

import dev.skewer.geometry.Transform;
import dev.skewer.model.material.Rgb;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/** Our values as JavaFX's. */
public final class Fx {
    private Fx() {}

    public static Color color(Rgb color) {
        return Color.rgb(color.red(), color.green(), color.blue());
    }

    public static Rgb rgb(Color color) {
        return Rgb.of((int) Math.round(255 * color.getRed()), (int) Math.round(255 * color.getGreen()), (int)
                Math.round(255 * color.getBlue()));
    }

    public static Affine affine(Transform transform) {
        double[] m = transform.toColumnMajor();
        return new Affine(m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]);
    }

    /** A texture of one colour. */
    public static Image texel(Color color) {
        WritableImage image = new WritableImage(1, 1);
        image.getPixelWriter().setColor(0, 0, color);
        return image;
    }
}
