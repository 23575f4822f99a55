package dev.skewer.ui.viewport.cast;

import dev.skewer.model.material.Rgb;

/** Arithmetic on colours that are packed as premultiplied ARGB. */
final class Argb {
    static final int CLEAR = 0;

    /** Every other channel, so that one multiplication scales two. */
    private static final int PAIR = 0x00ff00ff;

    /** A sum holds the four channels in fields of 16 bits, and the count in the bits that the highest leaves free. */
    private static final int COUNT_SHIFT = 60;

    private Argb() {}

    static int of(Rgb color, double alpha) {
        int opaque = 0xff000000 | color.packed();
        return alpha >= 1 ? opaque : scaled(opaque, (int) Math.round(255 * alpha));
    }

    static boolean isOpaque(int argb) {
        return argb >>> 24 == 0xff;
    }

    static int over(int front, int back) {
        return front + scaled(back, 255 - (front >>> 24));
    }

    /** The colour in a form of which up to four can be added, for {@link #meanOf}. */
    static long summand(int argb) {
        return (1L << COUNT_SHIFT) | ((long) ((argb >>> 8) & PAIR) << 32) | (argb & PAIR);
    }

    static int meanOf(long sum) {
        int count = (int) (sum >>> COUNT_SHIFT);
        return count == 0 ? CLEAR : pairDivided((int) sum, count) | (pairDivided((int) (sum >>> 32), count) << 8);
    }

    private static int pairDivided(int pair, int count) {
        return ((((pair >>> 16) & 0xfff) / count) << 16) | ((pair & 0xfff) / count);
    }

    /** Multiplies each channel by {@code factor} / 255, rounded. */
    private static int scaled(int argb, int factor) {
        return pairScaled(argb & PAIR, factor) | (pairScaled((argb >>> 8) & PAIR, factor) << 8);
    }

    private static int pairScaled(int pair, int factor) {
        int product = pair * factor + 0x00800080;
        return ((product + ((product >>> 8) & PAIR)) >>> 8) & PAIR;
    }
}
