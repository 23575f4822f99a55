package dev.skewer.model.material;

import org.jspecify.annotations.Nullable;

/**
 * How much of what lies behind a material it hides.
 *
 * @param factor from 0 to 1; it multiplies the map
 * @param cutoff a mask is solid where its alpha is at least this, and clear elsewhere
 * @param grey whether the map's brightness counts, and not its alpha channel
 */
public record Alpha(
        Mode mode, double factor, double cutoff, @Nullable Texture map, boolean grey) {
    public static final Alpha OPAQUE = new Alpha(Mode.OPAQUE, 1, 0, null, false);

    public enum Mode {
        OPAQUE,
        MASK,
        BLEND
    }

    public static Alpha mask(double factor, double cutoff, @Nullable Texture map) {
        return new Alpha(Mode.MASK, share(factor), cutoff > 0 ? Math.min(2, cutoff) : 0, map, false);
    }

    public static Alpha blend(double factor, @Nullable Texture map, boolean grey) {
        return share(factor) == 1 && map == null ? OPAQUE : new Alpha(Mode.BLEND, share(factor), 0, map, grey);
    }

    /** Brings a number within 0 and 1. */
    static double share(double factor) {
        return factor < 1 ? Math.max(0, factor) : 1;
    }

    /** From 0, which a ray passes, to 255, at a texel of the map. */
    public int at(int argb) {
        int texel =
                grey ? (54 * ((argb >> 16) & 255) + 183 * ((argb >> 8) & 255) + 19 * (argb & 255)) >> 8 : argb >>> 24;
        return switch (mode) {
            case OPAQUE -> 255;
            case MASK -> factor * texel / 255 >= cutoff ? 255 : 0;
            case BLEND -> (int) Math.ceil(factor * texel);
        };
    }

    /** As {@link #at}, without the map; no texel gives more. */
    public int unmapped() {
        return at(0xffffffff);
    }
}
