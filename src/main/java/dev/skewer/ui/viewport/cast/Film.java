package dev.skewer.ui.viewport.cast;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.ui.viewport.underlay.Overlay;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The samples of one picture, in premultiplied ARGB, and the depth of the nearest opaque surface at each.
 *
 * <p>JavaFX cannot give a picture depths, so a film has layers: one behind each {@link Overlay} that the SubScene draws, and
 * one in front of them all. Threads may paint different samples at once.
 */
final class Film {
    final SampleGrid grid;

    private final double[] overlayHeights;
    private final float[] depths;
    private final int[][] layers;
    private final boolean[] used;

    /** {@code backdrop} is what shows where nothing is painted. */
    Film(SampleGrid grid, List<Overlay> overlays, int backdrop) {
        this.grid = grid;
        this.overlayHeights = overlays.stream().mapToDouble(Overlay::height).toArray();
        this.depths = new float[grid.width * grid.height];
        this.layers = new int[overlays.size() + 1][depths.length];
        this.used = new boolean[layers.length];
        Arrays.fill(depths, Float.POSITIVE_INFINITY);
        if (backdrop != Argb.CLEAR) {
            used[0] = true;
            Arrays.fill(layers[0], backdrop);
        }
    }

    /** Whether no opaque surface hides this point. */
    boolean shows(int x, int y, double depth) {
        return depth <= depths[y * grid.width + x];
    }

    /** Paints an opaque surface. */
    void cover(int x, int y, double depth, int argb) {
        depths[y * grid.width + x] = (float) depth;
        layerAt(x, y, depth)[y * grid.width + x] = argb;
    }

    /** Paints over what is there, and leaves its depth. */
    void blend(int x, int y, double depth, int argb) {
        int[] layer = layerAt(x, y, depth);
        layer[y * grid.width + x] = Argb.over(argb, layer[y * grid.width + x]);
    }

    /** The layer behind the first overlay that the ray crosses on its way to this depth. */
    private int[] layerAt(int x, int y, double depth) {
        double start = grid.heightAt(x, y, grid.camera.near());
        double end = grid.heightAt(x, y, depth);
        int layer = 0;
        while (layer < overlayHeights.length && (start > overlayHeights[layer]) == (end > overlayHeights[layer])) {
            layer++;
        }
        if (!used[layer]) {
            used[layer] = true;
        }
        return layers[layer];
    }

    /** A picture of each layer that is not empty, from the back. With {@code halved}, four samples make a pixel. */
    List<Optional<Picture>> develop(boolean halved, Progress progress) {
        return IntStream.range(0, layers.length)
                .mapToObj(layer -> !used[layer]
                        ? Optional.<Picture>empty()
                        : Optional.of(
                                halved
                                        ? halved(layer, progress)
                                        : new Picture(grid.width, grid.height, IntBuffer.wrap(layers[layer]))))
                .toList();
    }

    private Picture halved(int layer, Progress progress) {
        int width = (grid.width + 1) / 2;
        int height = (grid.height + 1) / 2;
        int[] pixels = new int[width * height];
        Parallel.forEachRange(height, 32, progress, (from, to) -> {
            for (int y = from; y < to; y++) {
                int upper = 2 * y * grid.width;
                int lower = Math.min(2 * y + 1, grid.height - 1) * grid.width;
                for (int x = 0; x < width; x++) {
                    int right = Math.min(2 * x + 1, grid.width - 1);
                    pixels[y * width + x] = mean(layer, upper + 2 * x, upper + right, lower + 2 * x, lower + right);
                }
            }
        });
        return new Picture(width, height, IntBuffer.wrap(pixels));
    }

    /** Samples that a nearer layer covers do not count, or the background would show along the seam between two layers. */
    private int mean(int layer, int a, int b, int c, int d) {
        int[] own = layers[layer];
        if (own[a] == own[b] && own[c] == own[d] && own[a] == own[c]) {
            return own[a];
        }
        return Argb.meanOf(weighed(layer, a) + weighed(layer, b) + weighed(layer, c) + weighed(layer, d));
    }

    private long weighed(int layer, int sample) {
        for (int nearer = layer + 1; nearer < layers.length; nearer++) {
            if (Argb.isOpaque(layers[nearer][sample])) {
                return 0;
            }
        }
        return Argb.summand(layers[layer][sample]);
    }
}
