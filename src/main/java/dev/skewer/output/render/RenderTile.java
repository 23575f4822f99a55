package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One square of a rendered picture. Each pixel has a ray through its middle, and one at an edge has eight more. */
@SuppressWarnings("ReferenceEquality") // The rays that end on one plain face share a trace.
final class RenderTile {
    /** A multiple of the periods of all the patterns of rays, so that no seam shows. */
    static final int SIDE = 240;

    /** Red, green, blue and alpha. */
    private static final int CHANNELS = 4;

    private static final int MARGIN = TileLight.BLOCK;

    /** Where an edge pixel's rays pass, in sixteenths from its centre; no two share a row or a column. */
    private static final int[][] EDGE_RAYS = {{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}};

    private final Stage stage;
    private final Daylight daylight;
    private final Rectangle pixels;

    /** The arrays also hold a margin, and are a whole number of blocks wide and high. */
    private final int width;

    private final Stage.Samples middles;
    private final Trace[] traces;
    private final TileLight light;

    /** A pixel, then the four beside it, as steps in the arrays. */
    private final int[] around;

    /** Colours are sRGB, multiplied by their alpha. */
    @FunctionalInterface
    interface Canvas {
        void set(int x, int y, Vec3 color, double alpha);
    }

    RenderTile(Stage stage, Daylight daylight, Rectangle pixels) {
        this.stage = stage;
        this.daylight = daylight;
        this.pixels = pixels;
        this.width = withMargins(pixels.width);
        int height = withMargins(pixels.height);
        this.around = new int[] {0, -1, 1, -width, width};
        this.middles = stage.cast(new Rectangle(pixels.x - MARGIN, pixels.y - MARGIN, width, height), 0, 0);
        this.traces = new Trace[width * height];
        this.light = new TileLight(daylight, stage.tracer, width, height, this::spot);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                trace(x, y);
            }
        }
    }

    private static int withMargins(int length) {
        return ((length - 1) / TileLight.BLOCK + 1) * TileLight.BLOCK + 2 * MARGIN;
    }

    private void trace(int x, int y) {
        int pixel = y * width + x;
        Trace trace = middles.trace(x, y);
        traces[pixel] = trace;
        if (trace.surface() == null) {
            return;
        }
        Facet facet = null;
        if (x % TileLight.BLOCK > 0 && traces[pixel - 1] == trace) {
            facet = light.facetAt(pixel - 1);
        } else if (y % TileLight.BLOCK > 0 && traces[pixel - width] == trace) {
            facet = light.facetAt(pixel - width);
        }
        light.assign(x, y, facet == null ? light.facetOf(x, y, spot(pixel)) : facet);
    }

    private Spot spot(int pixel) {
        return middles.spot(pixel % width, pixel / width, traces[pixel]);
    }

    void paint(Canvas canvas) {
        float[] colors = new float[CHANNELS * traces.length];
        IntStream.Builder edges = IntStream.builder();
        for (int y = MARGIN; y < MARGIN + pixels.height; y++) {
            for (int pixel = y * width + MARGIN; pixel < y * width + MARGIN + pixels.width; pixel++) {
                add(traces[pixel], light.facetAt(pixel), pixel, colors, pixel);
                if (isEdge(pixel)) {
                    edges.add(pixel);
                }
            }
        }
        smooth(edges.build().toArray(), colors);
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                int at = CHANNELS * ((y + MARGIN) * width + x + MARGIN);
                canvas.set(
                        pixels.x + x,
                        pixels.y + y,
                        new Vec3(colors[at], colors[at + 1], colors[at + 2]),
                        colors[at + 3]);
            }
        }
    }

    /** Whether an edge runs beside a pixel: of an object, a face, a texture or a pane. */
    private boolean isEdge(int pixel) {
        for (int step : around) {
            Trace other = traces[pixel + step];
            if (other != traces[pixel] && !(other.resembles(traces[pixel]) && continues(pixel, pixel + step))) {
                return true;
            }
        }
        return false;
    }

    private boolean continues(int pixel, int other) {
        return light.facetAt(pixel) == light.facetAt(other) || spot(pixel).continues(spot(other), Facet.FLAT);
    }

    /** Gives each of these pixels the mean colour of its edge rays. */
    private void smooth(int[] edges, float[] colors) {
        float[] sums = new float[CHANNELS * edges.length];
        for (int ray = 0; ray < EDGE_RAYS.length && edges.length > 0; ray++) {
            Stage.Samples samples = stage.cast(pixels, EDGE_RAYS[ray][0] / 16.0, EDGE_RAYS[ray][1] / 16.0);
            for (int edge = 0; edge < edges.length; edge++) {
                addSample(samples, edges[edge], colors, sums, edge);
            }
        }
        for (int sum = 0; sum < sums.length; sum++) {
            colors[CHANNELS * edges[sum / CHANNELS] + sum % CHANNELS] = sums[sum] / EDGE_RAYS.length;
        }
    }

    /** A ray takes the colour of its pixel, or of one beside it, if the middle of that shows the same plain face. */
    private void addSample(Stage.Samples samples, int pixel, float[] colors, float[] sums, int place) {
        int y = pixel / width;
        int x = pixel - y * width;
        Trace trace = samples.trace(x - MARGIN, y - MARGIN);
        for (int step : around) {
            int lender = pixel + step;
            if (traces[lender] == trace && (step == 0 || isPainted(lender))) {
                for (int channel = 0; channel < CHANNELS; channel++) {
                    sums[CHANNELS * place + channel] += colors[CHANNELS * lender + channel];
                }
                return;
            }
        }
        Facet facet = trace.surface() == null ? null : light.facetOf(x, y, samples.spot(x - MARGIN, y - MARGIN, trace));
        add(trace, facet, pixel, sums, place);
    }

    private boolean isPainted(int pixel) {
        return pixels.contains(pixels.x + pixel % width - MARGIN, pixels.y + pixel / width - MARGIN);
    }

    /** Adds the colour of a trace in a pixel to a place in {@code sums}. {@code facet} is null for the sky. */
    private void add(Trace trace, @Nullable Facet facet, int pixel, float[] sums, int place) {
        Vec3 color = trace.glass();
        double alpha = 1 - trace.through();
        if (facet != null) {
            Surface surface = Objects.requireNonNull(trace.surface());
            int y = pixel / width;
            double sun = light.sun(facet, pixel - y * width, y);
            double sky = light.sky(facet, pixel - y * width, y);
            if (surface.id() == null) {
                alpha += trace.through() * Daylight.onGround(sun, sky);
            } else {
                color = color.plus(Srgb.shown(surface.color().times(daylight.on(surface, sun, sky)))
                        .times(trace.through()));
                alpha = 1;
            }
        }
        sums[CHANNELS * place] += (float) color.x();
        sums[CHANNELS * place + 1] += (float) color.y();
        sums[CHANNELS * place + 2] += (float) color.z();
        sums[CHANNELS * place + 3] += (float) alpha;
    }
}
