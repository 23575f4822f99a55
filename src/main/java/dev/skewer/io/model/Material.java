package dev.skewer.io.model;

import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import org.jspecify.annotations.Nullable;

/** How a run of triangles looks. The colour multiplies the texture. */
public record Material(Rgb color, @Nullable Texture texture) {
    public static final Material NEUTRAL = new Material(Rgb.NEUTRAL, null);

    /** Lets vertex colours show as they are. */
    public static final Material WHITE = new Material(Rgb.WHITE, null);

    /** From sRGB components between 0 and 1. */
    public static Rgb fromShares(double red, double green, double blue) {
        return Rgb.of(toByte(red), toByte(green), toByte(blue));
    }

    /** From linear components between 0 and 1, as glTF stores them. */
    public static Rgb fromLinear(double red, double green, double blue) {
        return fromShares(encode(red), encode(green), encode(blue));
    }

    public static double[] toLinear(Rgb color) {
        return new double[] {decode(color.red()), decode(color.green()), decode(color.blue())};
    }

    private static int toByte(double share) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    private static double encode(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    private static double decode(int component) {
        double share = component / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
