package dev.skewer.picking;

import java.util.Arrays;

/**
 * Tells which of a tile's pixels could still show something at a given nearness.
 *
 * <p>For each cell of 8 × 8 pixels it remembers those that it has found covered, and the farthest of them. A walk goes
 * from front to back, so most later questions are about what lies beyond that, and need look only at the other pixels.
 */
final class Occlusion {
    static final int MAX_LISTED = 64;

    private static final int CELLS = Tile.SIDE / 8;
    private static final long FIRST_COLUMN = 0x0101010101010101L;

    /** The pixels that {@link #findExposed} found. */
    final int[] exposed = new int[MAX_LISTED];

    private final long[] covered = new long[CELLS * CELLS];
    private final double[] farthest = new double[CELLS * CELLS];
    private final double[] depths;

    Occlusion(Tile tile) {
        depths = tile.depths;
        Arrays.fill(farthest, Double.POSITIVE_INFINITY);
    }

    boolean hides(Outline outline) {
        return findExposed(outline, 1) == 0;
    }

    /** Lists the pixels of an outline at which it could show, but no more than {@code limit}, and returns how many. */
    int findExposed(Outline outline, int limit) {
        double nearness = outline.nearness;
        int count = 0;
        for (int y = outline.top & ~7; y <= outline.bottom; y += 8) {
            long rows = rows(outline.top - y, outline.bottom - y);
            for (int x = outline.left & ~7; x <= outline.right; x += 8) {
                int cell = (y * CELLS + x) >> 3;
                long open = rows & columns(outline.left - x, outline.right - x);
                open &= nearness < farthest[cell] ? ~covered[cell] : -1;
                for (; open != 0; open &= open - 1) {
                    int bit = Long.numberOfTrailingZeros(open);
                    int pixel = ((y + (bit >> 3)) << Tile.SHIFT) + x + (bit & 7);
                    if (depths[pixel] > nearness) {
                        covered[cell] |= open & -open;
                        farthest[cell] = Math.min(farthest[cell], depths[pixel]);
                    } else {
                        exposed[count++] = pixel;
                        if (count == limit) {
                            return count;
                        }
                    }
                }
            }
        }
        return count;
    }

    /** The pixels of a cell in these rows, which may reach beyond it. */
    private static long rows(int first, int last) {
        return (-1L << (8 * Math.max(first, 0))) & (-1L >>> (8 * (7 - Math.min(last, 7))));
    }

    private static long columns(int first, int last) {
        return FIRST_COLUMN * ((0xff << Math.max(first, 0)) & (0xff >> (7 - Math.min(last, 7))));
    }
}
