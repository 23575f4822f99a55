package dev.skewer.scene.image;

import java.util.function.IntToLongFunction;

/** Bounds the memory of all decoded textures together, by giving them one longest side. */
public final class TextureBudget {
    /** Three textures of 4096 × 4096. With their mipmaps they take half of JavaFX's pool of 512 MB. */
    private static final long MOST_PIXELS = 3L * 4096 * 4096;

    private TextureBudget() {}

    /** The longest side, a power of two, at which the textures fit; {@code pixelsAt} counts their pixels at a side. */
    public static int side(IntToLongFunction pixelsAt) {
        long budget = Math.min(MOST_PIXELS, Runtime.getRuntime().maxMemory() / 32);
        int side = ImageCodec.LONGEST_SIDE;
        while (side > 1 && pixelsAt.applyAsLong(side) > budget) {
            side /= 2;
        }
        return side;
    }
}
