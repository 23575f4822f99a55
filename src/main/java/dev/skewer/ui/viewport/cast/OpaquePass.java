package dev.skewer.ui.viewport.cast;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.picking.Patch;
import dev.skewer.picking.ViewHits;
import dev.skewer.ui.viewport.meshing.CapTriangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Paints what the rays of a view hit, working out one colour for each patch. */
final class OpaquePass {
    private static final int ROWS_IN_A_BAND = 32;
    private static final int PATCHES_IN_A_RUN = 4096;

    /** No opaque colour has this value. */
    private static final int TEXTURED = 1;

    private final ViewHits<String> hits;
    private final Film film;
    private final Figures figures;
    private final Paints paints;
    private final double edgesFromSamples;

    /** For each patch, the size of a sample where it shows; 0 if it is hidden everywhere. */
    private final float[] sampleSizes;

    private final int[] colors;
    private final Set<String> large = ConcurrentHashMap.newKeySet();
    private volatile boolean metSeeThrough;

    /** Objects that span {@code edgesFromSamples} count as {@link #large}. */
    OpaquePass(ViewHits<String> hits, Film film, Figures figures, Paints paints, double edgesFromSamples) {
        this.hits = hits;
        this.film = film;
        this.figures = figures;
        this.paints = paints;
        this.edgesFromSamples = edgesFromSamples;
        this.sampleSizes = new float[hits.patchCount()];
        this.colors = new int[hits.patchCount()];
    }

    /** Paints nothing and returns false if a ray stopped at something that it should have passed. */
    boolean paint(Progress progress) {
        Parallel.forEachRange(hits.height(), ROWS_IN_A_BAND, progress, this::findPatches);
        Parallel.forEachRange(hits.patchCount(), PATCHES_IN_A_RUN, progress, this::colorPatches);
        if (!metSeeThrough) {
            Parallel.forEachRange(hits.height(), ROWS_IN_A_BAND, progress, this::paintRows);
        }
        return !metSeeThrough;
    }

    /** The ids of what is in sight and large enough for edges. */
    Set<String> large() {
        return large;
    }

    private void findPatches(int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            for (int x = 0; x < hits.width(); x++) {
                int patch = hits.patchAt(x, y);
                if (patch >= 0 && sampleSizes[patch] == 0) {
                    sampleSizes[patch] = (float) film.grid.sizeAt(film.grid.depthOf(x, y, hits.distance(x, y)));
                }
            }
        }
    }

    /** By their numbers, since the patches of one object then come together and it is looked up once. */
    private void colorPatches(int from, int to) {
        Figures.Finder finder = figures.new Finder();
        Patch<String> last = null;
        Figure figure = null;
        for (int number = from; number < to; number++) {
            if (sampleSizes[number] == 0) {
                continue;
            }
            Patch<String> patch = hits.patch(number);
            if (figure == null || last == null || !patch.isOfSameItem(last)) {
                figure = finder.at(patch);
                last = patch;
                if (figure.isSeeThrough()) {
                    metSeeThrough = true;
                    return;
                }
                if (figure.size() >= edgesFromSamples * sampleSizes[number]) {
                    large.add(patch.key());
                }
            }
            colors[number] = colorOf(figure, patch);
        }
    }

    private void paintRows(int top, int bottom) {
        Map<Integer, Rasteriser.Shader> textured = new HashMap<>();
        for (int y = top; y < bottom; y++) {
            for (int x = 0; x < hits.width(); x++) {
                int patch = hits.patchAt(x, y);
                if (patch >= 0) {
                    double depth = film.grid.depthOf(x, y, hits.distance(x, y));
                    int argb = colors[patch];
                    film.cover(
                            x,
                            y,
                            depth,
                            argb == TEXTURED
                                    ? textured.computeIfAbsent(patch, this::textureOf)
                                            .at(x, y, depth)
                                    : argb);
                }
            }
        }
    }

    private int colorOf(Figure figure, Patch<String> patch) {
        if (patch.isCap()) {
            return paints.lit(figure, CapTriangle.roughColorOf(figure.drawable()), patch.normal(), 1);
        }
        return Paints.isTextured(figure, patch.triangle())
                ? TEXTURED
                : paints.face(figure, patch.triangle(), patch.normal(), 1);
    }

    private Rasteriser.Shader textureOf(int number) {
        Patch<String> patch = hits.patch(number);
        return paints.textured(figures.of(patch.key()).orElseThrow(), patch.triangle(), patch.normal(), 1);
    }
}
