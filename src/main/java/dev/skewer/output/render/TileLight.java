package dev.skewer.output.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shares of the sky and of the sun that the surfaces in a tile see, worked out as they are asked for.
 *
 * <p>Each {@link Facet} casts a few rays, and its neighbours the others of an even set, so their mean has no grain. Only
 * where a shadow's edge may be does each pixel cast its own at the sun.
 */
final class TileLight {
    /** The side of a facet's block, in pixels. */
    static final int BLOCK = 8;

    /** The blocks of a square of four each cast one set of rays. */
    private static final int SETS = 4;

    private static final int SKY_RAYS = 16;
    private static final int SUN_RAYS = 8;

    /** A facet with fewer pixels than this has no room to show the shape of a shadow. */
    private static final int SMALL = 16;

    /** A facet with fewer pixels than this casts half as many rays. */
    private static final int TINY = 6;

    private static final double GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

    private final Daylight light;
    private final Tracer tracer;
    private final int width;
    private final IntFunction<Spot> spots;
    private final int columns;
    private final List<List<Facet>> blocks;
    private final @Nullable Facet[] facets;

    /** What one ray from each pixel, and then several, see of the sun; NaN until they are cast. */
    private final double[] firstSun;

    private final double[] fineSun;

    /** Only the pixels a block or more from the tile's border can be asked about. {@code spots} gives what each shows. */
    TileLight(Daylight light, Tracer tracer, int width, int height, IntFunction<Spot> spots) {
        this.light = light;
        this.tracer = tracer;
        this.width = width;
        this.spots = spots;
        this.columns = width / BLOCK;
        this.blocks = Stream.<List<Facet>>generate(ArrayList::new)
                .limit((long) columns * (height / BLOCK))
                .toList();
        this.facets = new Facet[width * height];
        this.firstSun = new double[facets.length];
        Arrays.fill(firstSun, Double.NaN);
        this.fineSun = firstSun.clone();
    }

    /** The facet of a spot that shows in a pixel; a new one if it continues none. */
    Facet facetOf(int x, int y, Spot spot) {
        List<Facet> block = blocks.get(y / BLOCK * columns + x / BLOCK);
        for (Facet facet : block) {
            if (facet.first.continues(spot, Facet.FLAT)) {
                return facet;
            }
        }
        Facet added = new Facet(x / BLOCK, y / BLOCK, spot);
        block.add(added);
        return added;
    }

    /** Every pixel's middle must be given its facet before any light is asked for. */
    void assign(int x, int y, Facet facet) {
        facets[y * width + x] = facet;
        facet.pixels |= 1L << (y % BLOCK * BLOCK + x % BLOCK);
    }

    @Nullable
    Facet facetAt(int pixel) {
        return facets[pixel];
    }

    double sky(Facet facet, int x, int y) {
        double[] corners = cornersOf(facet);
        double across = (x % BLOCK + 0.5) / BLOCK;
        double top = corners[0] + (corners[1] - corners[0]) * across;
        double bottom = corners[2] + (corners[3] - corners[2]) * across;
        return top + (bottom - top) * ((y % BLOCK + 0.5) / BLOCK);
    }

    /** The mean over the pixel and those round it, as far as they show the same face. */
    double sun(Facet facet, int x, int y) {
        if (!isDappled(facet) || Long.bitCount(facet.pixels) < SMALL) {
            return facet.sun;
        }
        double sum = 0;
        int count = 0;
        for (int row = y - 1; row <= y + 1; row++) {
            for (int column = x - 1; column <= x + 1; column++) {
                if (shows(row * width + column, facet)) {
                    sum += fineSun(column, row, facet);
                    count++;
                }
            }
        }
        return count == 0 ? facet.sun : sum / count;
    }

    @SuppressWarnings("ReferenceEquality") // A facet is only ever equal to itself.
    private boolean shows(int pixel, Facet facet) {
        return facets[pixel] == facet || facet.joined.contains(facets[pixel]);
    }

    private double fineSun(int x, int y, Facet facet) {
        int pixel = y * width + x;
        if (Double.isNaN(fineSun[pixel])) {
            fineSun[pixel] = isEvenAround(x, y, facet) ? firstSun(x, y) : penumbra(x, y, facet);
        }
        return fineSun[pixel];
    }

    private boolean isEvenAround(int x, int y, Facet facet) {
        double own = firstSun(x, y);
        for (int row = y - 2; row <= y + 2; row++) {
            for (int column = x - 2; column <= x + 2; column++) {
                if (shows(row * width + column, facet) && firstSun(column, row) != own) {
                    return false;
                }
            }
        }
        return true;
    }

    private double firstSun(int x, int y) {
        int pixel = y * width + x;
        if (Double.isNaN(firstSun[pixel])) {
            firstSun[pixel] = light.sun(tracer, spots.apply(pixel), setOf(x, y, 5), 5 * 5);
        }
        return firstSun[pixel];
    }

    private double penumbra(int x, int y, Facet facet) {
        // Only a broad face has room for a penumbra so wide that its steps would show.
        int rays = facet.pixels == -1 ? 7 : 2;
        Spot spot = spots.apply(y * width + x);
        double sum = 0;
        for (int ray = 0; ray < rays; ray++) {
            sum += light.sun(tracer, spot, ray * 3 * 3 + setOf(x, y, 3), rays * 3 * 3);
        }
        return sum / rays;
    }

    /** Which set of rays a pixel casts. Any square of that side holds each set once. */
    private static int setOf(int x, int y, int side) {
        // Shuffled, so that part of a square still looks all round.
        return (y % side * side + x % side) * 7 % (side * side);
    }

    private boolean isDappled(Facet facet) {
        cornersOf(facet);
        return facet.dappled;
    }

    private double[] cornersOf(Facet facet) {
        if (facet.corners != null) {
            return facet.corners;
        }
        join(facet);
        double[] corners = new double[4];
        double[] weights = new double[4];
        for (Facet other : facet.joined) {
            sample(other);
            facet.dappled |= other.sun != facet.joined.get(0).sun || other.sun % 1 != 0;
            for (int corner = 0; corner < 4; corner++) {
                int across = facet.column + corner % 2 - other.column;
                int down = facet.row + corner / 2 - other.row;
                if ((across | down) >> 1 == 0) {
                    weights[corner]++;
                    corners[corner] += (other.sky - corners[corner]) / weights[corner];
                }
            }
        }
        facet.corners = corners;
        return corners;
    }

    @SuppressWarnings("ReferenceEquality") // A facet is only ever equal to itself.
    private void join(Facet facet) {
        facet.joined.add(facet);
        for (int row = facet.row - 1; row <= facet.row + 1; row++) {
            for (int column = facet.column - 1; column <= facet.column + 1; column++) {
                for (Facet other : blocks.get(row * columns + column)) {
                    if (other != facet && other.pixels != 0 && facet.first.continues(other.first, Facet.SMOOTH)) {
                        facet.joined.add(other);
                    }
                }
            }
        }
    }

    private void sample(Facet facet) {
        if (!Double.isNaN(facet.sky)) {
            return;
        }
        int set = facet.row % 2 * 2 + facet.column % 2;
        boolean tiny = Long.bitCount(facet.pixels) < TINY;
        int skyRays = tiny ? SKY_RAYS / 2 : SKY_RAYS;
        int sunRays = tiny ? 2 : SUN_RAYS;
        double sky = 0;
        double sun = 0;
        for (int ray = 0; ray < skyRays; ray++) {
            Spot spot = spotOf(facet, ray);
            sky += tiny
                    ? light.sky(tracer, spot, ray, skyRays)
                    : light.sky(tracer, spot, ray * SETS + set, SETS * skyRays);
            sun += ray < sunRays ? light.sun(tracer, spot, ray * SETS + set, SETS * sunRays) : 0;
        }
        facet.sky = sky / skyRays;
        facet.sun = sun / sunRays;
    }

    /** One of a sequence of spots that spread evenly over a facet, however soon it ends. */
    private Spot spotOf(Facet facet, int number) {
        if (facet.pixels == 0) {
            return facet.first;
        }
        long rest = facet.pixels;
        for (int skip = (int) ((0.5 + number * GOLDEN_STEP) % 1 * Long.bitCount(rest)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        int bit = Long.numberOfTrailingZeros(rest);
        return spots.apply((facet.row * BLOCK + bit / BLOCK) * width + facet.column * BLOCK + bit % BLOCK);
    }
}
