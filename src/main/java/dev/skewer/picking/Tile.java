package dev.skewer.picking;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * A square of pixels, each with the nearest surface offered to it so far. A pixel is numbered y · {@link #SIDE} + x.
 *
 * <p>Only what is beyond doubt is decided here. A pixel whose ray comes within rounding of an edge, or meets two surfaces
 * at one distance, is marked {@link #IN_DOUBT}, and later gets that ray on its own.
 */
final class Tile {
    static final int SHIFT = 7;
    static final int SIDE = 1 << SHIFT;
    static final int LAST = SIDE - 1;
    static final int PIXELS = SIDE * SIDE;

    /** In {@link #patches}, in place of a patch's number. Those count from 1. */
    static final int MISS = 0;

    static final int IN_DOUBT = -1;

    /** Each pixel's x. The JIT vectorises a loop that reads this, and not one that converts its counter. */
    private static final double[] COLUMNS =
            IntStream.range(0, PIXELS).mapToDouble(pixel -> pixel & LAST).toArray();

    /** Nearness, until {@link #toDistances}. */
    final double[] depths = new double[PIXELS];

    final int[] patches = new int[PIXELS];

    private final RasterSpace space;
    private boolean anyDoubt;

    /** Only so many of its columns and rows lie in the view. The others hide all that is offered. */
    Tile(RasterSpace space, int width, int height) {
        this.space = space;
        if (!space.perspective) {
            Arrays.fill(depths, Double.NEGATIVE_INFINITY);
        }
        for (int y = 0; y < SIDE; y++) {
            Arrays.fill(depths, y * SIDE + (y < height ? width : 0), (y + 1) * SIDE, Double.POSITIVE_INFINITY);
        }
    }

    /** Offers a surface that the pixel's ray surely meets, at a nearness that may be off by {@code error}. */
    void offer(int pixel, double nearness, double error, int patch) {
        double lead = nearness - depths[pixel];
        if (lead > error) {
            depths[pixel] = nearness;
            patches[pixel] = patch;
        } else if (lead >= -error) {
            doubt(pixel, nearness + error);
        }
    }

    /** As {@link #offer}, for a run of pixels in one row, over which nearness is {@code base} + {@code slope} · x. */
    void offer(int first, int last, double base, double slope, double error, int patch) {
        for (int pixel = first; pixel <= last; pixel++) {
            offer(pixel, base + slope * COLUMNS[pixel], error, patch);
        }
    }

    /** Offers a surface that the pixel's ray may or may not meet, and that is no nearer than {@code nearness}. */
    void doubt(int pixel, double nearness) {
        if (!(nearness < depths[pixel])) {
            depths[pixel] = nearness;
            patches[pixel] = IN_DOUBT;
            anyDoubt = true;
        }
    }

    /** Gives a pixel to a patch if {@code wins} is 1, and does nothing if it is 0. There is no branch to mispredict. */
    void setIf(int wins, int pixel, double nearness, int patch) {
        long old = Double.doubleToRawLongBits(depths[pixel]);
        depths[pixel] = Double.longBitsToDouble(old ^ ((old ^ Double.doubleToRawLongBits(nearness)) & -wins));
        patches[pixel] ^= (patches[pixel] ^ patch) & -wins;
    }

    /** A column or row as a double. Looking it up is quicker than converting it. */
    static double coordinate(int columnOrRow) {
        return COLUMNS[columnOrRow];
    }

    /** 1 or 0, likewise without a branch. */
    static int isBelow(double value, double limit) {
        return (int) (Double.doubleToRawLongBits(value - limit) >>> 63);
    }

    boolean anyDoubt() {
        return anyDoubt;
    }

    /** Turns each nearness into a distance along the pixel's ray. A miss becomes infinite. */
    void toDistances() {
        if (!space.perspective) {
            double pace = -space.metres.z;
            for (int pixel = 0; pixel < PIXELS; pixel++) {
                depths[pixel] *= pace;
            }
            return;
        }
        Matrix4x3d world = space.worldFromRaster;
        Vector3d across = world.getColumn(0, new Vector3d());
        for (int y = 0; y < SIDE; y++) {
            Vector3d first = world.transformDirection(new Vector3d(0, y, 1));
            // The square of a ray's pace is a parabola along the row. About its lowest point it loses no digits.
            double lowest = -first.dot(across) / across.lengthSquared();
            divide(
                    depths,
                    y << SHIFT,
                    lowest,
                    across.lengthSquared(),
                    first.fma(lowest, across).lengthSquared());
        }
    }

    private static void divide(double[] depths, int row, double lowest, double curvature, double least) {
        for (int pixel = row; pixel < row + SIDE; pixel++) {
            double x = COLUMNS[pixel] - lowest;
            depths[pixel] = Math.sqrt(least + curvature * x * x) / depths[pixel];
        }
    }
}
