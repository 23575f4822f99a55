package dev.skewer.ui.viewport.meshing;

import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/** All that tells two materials apart on screen. {@code map} is a palette's colours, or else the image itself. */
public record Look(Color color, @Nullable Object map) {
    /** A texture with one texel for each colour. */
    static final class Palette extends WritableImage {
        private final IntBuffer colors;

        /** {@code argb} holds the texels row by row. */
        Palette(int[] argb, int width) {
            super(width, argb.length / width);
            this.colors = IntBuffer.wrap(argb);
            getPixelWriter()
                    .setPixels(0, 0, width, argb.length / width, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        }
    }

    /** Whether both are palettes of the same colours, so that either can stand for the other. */
    public static boolean samePalette(PhongMaterial one, PhongMaterial other) {
        return one.getDiffuseMap() instanceof Palette && of(one).equals(of(other));
    }

    static Look of(PhongMaterial material) {
        Image image = material.getDiffuseMap();
        return new Look(material.getDiffuseColor(), image instanceof Palette palette ? palette.colors : image);
    }
}
