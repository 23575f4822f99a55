package dev.skewer.output.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of one smooth face that shows in one small block of pixels. Light changes slowly, so it is sampled by the facet. */
final class Facet {
    /** The cosine between the normals of a facet's first spot and its others. */
    static final double FLAT = 0.9;

    /** Likewise between two facets that share their light. */
    static final double SMOOTH = 0.7;

    final int column;
    final int row;
    final Spot first;

    /** Those whose middle shows it, as bits, row by row. It has none if it is so thin that only other rays meet it. */
    long pixels;

    /** What its own few rays see of the sky and of the sun; NaN until they are cast. */
    double sky = Double.NaN;

    double sun = Double.NaN;

    /** Itself, and the facets in the blocks round it that continue it; empty until they are sought. */
    final List<Facet> joined = new ArrayList<>();

    /** The share of the sky at the block's corners, row by row. */
    double @Nullable [] corners;

    /** Whether the edge of a shadow may cross it. */
    boolean dappled;

    Facet(int column, int row, Spot first) {
        this.column = column;
        this.row = row;
        this.first = first;
    }
}
