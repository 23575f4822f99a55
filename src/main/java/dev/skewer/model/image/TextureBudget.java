package dev.skewer.model.image;

import java.util.function.IntToLongFunction;

/** Bounds the pixels of all decoded textures together, by giving them one longest side. */
public record TextureBudget(long pixels) {
    /** Three textures of 4096 × 4096, which with their mipmaps take half of JavaFX's pool; less in a small heap. */
    public static final TextureBudget DEFAULT =
            new TextureBudget(Math.min(3L * 4096 * 4096, Runtime.getRuntime().maxMemory() / 32));

    /** The longest side, a power of two, at which the textures fit; {@code pixelsAt} counts their pixels at a side. */
    public int side(IntToLongFunction pixelsAt) {

        int side = ImageCodec.MAX_SIDE;
        while (side > 1 && pixelsAt.applyAsLong(side) > pixels) {
            side /= 2;
        }
        return side;
    }
}
