package dev.skewer.picking;

import java.util.Arrays;

/**
 * Tells which of a tile's pixels could still show something at a given nearness.
 *
 * <p>For each cell of 8 × 8 pixels it remembers those that it knows to be covered, as the bits of a long, and how far away
 * they may be. A walk goes from front to back, so most later questions are about what lies beyond that.
 */
final class Occlusion {
    private static final int CELLS = Tile.SIDE / 8;
    private static final long FIRST_COLUMN = 0x0101010101010101L;

    /** From so many pixels on, it is quicker to look at a whole cell. */
    private static final int MANY = 16;

    private final long[] covered = new long[CELLS * CELLS];
    private final double[] farthest = new double[CELLS * CELLS];
    private final double[] depths;

    /** What {@link #expose} found: so many cells, and the pixels of each. */
    int exposedCount;

    final int[] exposedCells = new int[CELLS * CELLS];
    final long[] exposedPixels = new long[CELLS * CELLS];

    Occlusion(Tile tile) {
        depths = tile.depths;
        Arrays.fill(farthest, Double.POSITIVE_INFINITY);
    }

    /** The number of a cell's top-left pixel. */
    static int cornerOf(int cell) {
        return ((cell >> (Tile.SHIFT - 3)) << (Tile.SHIFT + 3)) + ((cell & (CELLS - 1)) << 3);
    }

    /** How far the first of some pixels of a cell comes after its corner. */
    static int offsetOf(long pixels) {
        int bit = Long.numberOfTrailingZeros(pixels);
        return ((bit >> 3) << Tile.SHIFT) + (bit & 7);
    }

    boolean hides(Outline outline) {
        for (int y = outline.top & ~7; y <= outline.bottom; y += 8) {
            long rows = rows(outline.top - y, outline.bottom - y);
            for (int x = outline.left & ~7; x <= outline.right; x += 8) {
                int cell = (y * CELLS + x) >> 3;
                long open = unknown(cell, rows & columns(outline.left - x, outline.right - x), outline.nearness);
                if (open != 0 && !covers(cell, open, outline.nearness)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Finds the pixels at which an outline may show, and returns how many. It shrinks the outline to their cells. */
    int expose(Outline outline) {
        int cells = 0;
        int pixels = 0;
        int columns = 0;
        for (int y = outline.top & ~7; y <= outline.bottom; y += 8) {
            long rows = rows(outline.top - y, outline.bottom - y);
            for (int x = outline.left & ~7; x <= outline.right; x += 8) {
                int cell = (y * CELLS + x) >> 3;
                long open = unknown(cell, rows & columns(outline.left - x, outline.right - x), outline.nearness);
                if (Long.bitCount(open) >= MANY && coversWhole(cell, outline.nearness)) {
                    continue;
                }
                int any = (int) ((open | -open) >>> 63);
                exposedCells[cells] = cell;
                exposedPixels[cells] = open;
                cells += any;
                columns |= any << (x >> 3);
                pixels += Long.bitCount(open);
            }
        }
        exposedCount = cells;
        if (cells > 0) {
            outline.left = Math.max(outline.left, 8 * Integer.numberOfTrailingZeros(columns));
            outline.right = Math.min(outline.right, 8 * (Integer.SIZE - Integer.numberOfLeadingZeros(columns)) - 1);
            outline.top = Math.max(outline.top, exposedCells[0] / CELLS * 8);
            outline.bottom = Math.min(outline.bottom, exposedCells[cells - 1] / CELLS * 8 + 7);
        }
        return pixels;
    }

    /** Remembers that some pixels of a cell show nothing farther than {@code nearness}. */
    void cover(int cell, long pixels, double nearness) {
        if (pixels != 0) {
            covered[cell] |= pixels;
            farthest[cell] = Math.min(farthest[cell], nearness);
        }
    }

    private long unknown(int cell, long pixels, double nearness) {
        return pixels & ~(covered[cell] & -Tile.isBelow(nearness, farthest[cell]));
    }

    private boolean covers(int cell, long pixels, double nearness) {
        if (Long.bitCount(pixels) >= MANY && coversWhole(cell, nearness)) {
            return true;
        }
        int corner = cornerOf(cell);
        double least = Double.POSITIVE_INFINITY;
        long open = pixels;
        for (; open != 0 && depths[corner + offsetOf(open)] > nearness; open &= open - 1) {
            least = Math.min(least, depths[corner + offsetOf(open)]);
        }
        cover(cell, pixels & ~open, least);
        return open == 0;
    }

    /** Looks at all of a cell without a branch, and renews what is known of it. */
    private boolean coversWhole(int cell, double nearness) {
        int corner = cornerOf(cell);
        if (!(depths[corner] > nearness && depths[corner + 7 * Tile.SIDE + 7] > nearness)) {
            return false;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int row = corner; row < corner + 8 * Tile.SIDE; row += Tile.SIDE) {
            least = Math.min(least, Math.min(leastOfFour(row), leastOfFour(row + 4)));
        }
        if (least > nearness) {
            covered[cell] = -1;
            farthest[cell] = least;
        }
        return least > nearness;
    }

    private double leastOfFour(int first) {
        return Math.min(Math.min(depths[first], depths[first + 1]), Math.min(depths[first + 2], depths[first + 3]));
    }

    /** The pixels of a cell in these rows, which may reach beyond it. */
    private static long rows(int first, int last) {
        return (-1L << (8 * Math.max(first, 0))) & (-1L >>> (8 * (7 - Math.min(last, 7))));
    }

    private static long columns(int first, int last) {
        return FIRST_COLUMN * ((0xff << Math.max(first, 0)) & (0xff >> (7 - Math.min(last, 7))));
    }
}
