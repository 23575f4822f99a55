package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.joml.Vector4d;

/**
 * One square of a rendered picture. Each pixel casts a few rays at the sky and one at the sun, and its neighbours on the same
 * face cast the others of an even set, so their mean has no grain. Only edges, of things and of shadows, get more rays.
 */
final class RenderTile {
    static final int SIDE = 128;

    /** Light is shared over this many pixels each way. */
    private static final int SHARED = 2;

    private static final int PERIOD = 2 * SHARED + 1;
    private static final int SETS = PERIOD * PERIOD;
    private static final int MARGIN = SHARED + 2;
    private static final int SKY_RAYS = 3;
    private static final int PENUMBRA_RAYS = 7;

    /** For a point with too few neighbours on its face to share with. */
    private static final int LONE_RAYS = 16;

    /** Where an edge pixel's rays pass, in sixteenths from its centre; no two share a row or a column. */
    private static final int[][] EDGE_RAYS = {{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}};

    private final Tracer tracer;
    private final Daylight light;
    private final View view;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** The centre of the pixel, then the eight round it, as steps in the arrays. */
    private final int[] around;

    private final Trace[] traces;
    private final double[] sun;
    private final double[] sky;

    @FunctionalInterface
    private interface Measure {
        double at(int pixel, Surface surface);
    }

    /** Colours are sRGB, multiplied by their alpha. */
    @FunctionalInterface
    interface Canvas {
        void set(int x, int y, Vec3 color, double alpha);
    }

    RenderTile(Tracer tracer, Daylight light, View view, Rectangle pixels) {
        this.tracer = tracer;
        this.light = light;
        this.view = view;
        this.left = pixels.x - MARGIN;
        this.top = pixels.y - MARGIN;
        this.width = pixels.width + 2 * MARGIN;
        this.height = pixels.height + 2 * MARGIN;
        this.around = new int[] {0, -1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
        this.traces = new Trace[width * height];
        Arrays.setAll(traces, pixel -> trace(pixel, 0, 0));

        double[] firstSun = measured(0, (pixel, surface) -> light.sun(tracer, surface, set(pixel, PERIOD), SETS, 1));
        double[] fineSun = measured(
                SHARED,
                (pixel, surface) -> isEven(firstSun, pixel, SHARED)
                        ? firstSun[pixel]
                        : light.sun(tracer, surface, set(pixel, 3), 9, PENUMBRA_RAYS));
        this.sun = measured(
                MARGIN - 1,
                (pixel, surface) ->
                        shared(fineSun, pixel, surface, 1, () -> light.sun(tracer, surface, 0, 1, LONE_RAYS)));
        double[] firstSky =
                measured(0, (pixel, surface) -> light.sky(tracer, surface, set(pixel, PERIOD), SETS, SKY_RAYS));
        double[] roughSky = measured(
                SHARED,
                (pixel, surface) ->
                        shared(firstSky, pixel, surface, SHARED, () -> light.sky(tracer, surface, 0, 1, LONE_RAYS)));
        this.sky = measured(MARGIN - 1, (pixel, surface) -> shared(roughSky, pixel, surface, 1, () -> roughSky[pixel]));
    }

    void paint(Canvas canvas) {
        for (int y = MARGIN; y < height - MARGIN; y++) {
            for (int x = MARGIN; x < width - MARGIN; x++) {
                int pixel = y * width + x;
                Vector4d sum = new Vector4d(0);
                if (isEdge(pixel)) {
                    for (int[] offset : EDGE_RAYS) {
                        add(sum, pixel, trace(pixel, offset[0] / 16.0, offset[1] / 16.0));
                    }
                    sum.div(EDGE_RAYS.length);
                } else {
                    add(sum, pixel, traces[pixel]);
                }
                canvas.set(left + x, top + y, new Vec3(sum.x, sum.y, sum.z), sum.w);
            }
        }
    }

    private Trace trace(int pixel, double right, double down) {
        int row = pixel / width;
        return tracer.trace(Renderer.ray(view, left + pixel % width + 0.5 + right, top + row + 0.5 + down));
    }

    /** Which set of rays a pixel casts. Any square of that side holds each set once, in every tile alike. */
    private int set(int pixel, int side) {
        int place = Math.floorMod(top + pixel / width, side) * side + Math.floorMod(left + pixel % width, side);
        // Shuffled, so that part of a square still looks all round.
        return place * 7 % (side * side);
    }

    private double[] measured(int inset, Measure measure) {
        double[] values = new double[traces.length];
        for (int y = inset; y < height - inset; y++) {
            for (int pixel = y * width + inset; pixel < (y + 1) * width - inset; pixel++) {
                Surface surface = traces[pixel].surface();
                values[pixel] = surface == null ? 1 : measure.at(pixel, surface);
            }
        }
        return values;
    }

    private boolean isEven(double[] values, int pixel, int radius) {
        for (int row = pixel - radius * width; row <= pixel + radius * width; row += width) {
            for (int other = row - radius; other <= row + radius; other++) {
                if (values[other] != values[pixel]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The mean over the neighbours on the same face. Where many are on another, {@code alone} makes up for them. */
    private double shared(double[] values, int pixel, Surface surface, int radius, DoubleSupplier alone) {
        if (isEven(values, pixel, radius)) {
            return values[pixel];
        }
        double sum = 0;
        int count = 0;
        for (int row = pixel - radius * width; row <= pixel + radius * width; row += width) {
            for (int other = row - radius; other <= row + radius; other++) {
                if (isOnFace(other, surface)) {
                    sum += values[other];
                    count++;
                }
            }
        }
        int side = 2 * radius + 1;
        int lacking = side * side - count;
        return count > lacking ? sum / count : (sum + lacking * alone.getAsDouble()) / (side * side);
    }

    private boolean isOnFace(int pixel, Surface surface) {
        Surface there = traces[pixel].surface();
        return there != null && surface.continues(there);
    }

    private boolean isEdge(int pixel) {
        for (int i = 1; i <= 4; i++) {
            if (!traces[pixel].resembles(traces[pixel + around[i]])) {
                return true;
            }
        }
        return false;
    }

    private void add(Vector4d sum, int pixel, Trace trace) {
        Vec3 glass = trace.glass();
        sum.add(glass.x(), glass.y(), glass.z(), 1 - trace.through());
        Surface surface = trace.surface();
        if (surface == null) {
            return;
        }
        int lender = nearestOnFace(pixel, surface);
        double sunShare = lender < 0 ? light.sun(tracer, surface, 0, 1, 2) : sun[lender];
        double skyShare = lender < 0 ? light.sky(tracer, surface, 0, 1, 6) : sky[lender];
        if (surface.id() == null) {
            sum.w += trace.through() * Daylight.onGround(sunShare, skyShare);
        } else {
            Vec3 color = Srgb.shown(surface.color().times(light.on(surface, sunShare, skyShare)))
                    .times(trace.through());
            sum.add(color.x(), color.y(), color.z(), trace.through());
        }
    }

    /** The pixel whose light holds for a point in this one; −1 if its face is too thin to have any. */
    private int nearestOnFace(int pixel, Surface surface) {
        for (int step : around) {
            if (isOnFace(pixel + step, surface)) {
                return pixel + step;
            }
        }
        return -1;
    }
}
