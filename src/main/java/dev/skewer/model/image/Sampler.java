package dev.skewer.model.image;

/**
 * How a texture is read: what lies past its edges, across and down, and its filters.
 *
 * @param magFilter and {@code minFilter}: glTF's codes, kept for export; 0 if the file gives none
 */
public record Sampler(Wrap across, Wrap down, int magFilter, int minFilter) {
    public static final Sampler REPEAT = new Sampler(Wrap.REPEAT, Wrap.REPEAT, 0, 0);
    public static final Sampler CLAMP = new Sampler(Wrap.CLAMP, Wrap.CLAMP, 0, 0);

    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR;

        /** The texel that a coordinate falls in, of {@code size} between 0 and 1. */
        public int texel(double coordinate, int size) {
            long texel = (long) Math.floor(coordinate * size);
            return switch (this) {
                case REPEAT -> Math.floorMod(texel, size);
                case CLAMP -> (int) Math.max(0, Math.min(size - 1, texel));
                case MIRROR -> {
                    int inPair = Math.floorMod(texel, 2 * size);
                    yield Math.min(inPair, 2 * size - 1 - inPair);
                }
            };
        }
    }

    /** The nearest texel. */
    public int sample(Pixels pixels, double u, double v) {
        return pixels.at(across.texel(u, pixels.width()), down.texel(v, pixels.height()));
    }
}
