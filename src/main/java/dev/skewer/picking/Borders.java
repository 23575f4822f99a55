package dev.skewer.picking;

/**
 * The lines that bound a face on its left: x = slope · y + offset, each uncertain by a margin. Those on its right are kept
 * the same way, with x negated.
 */
final class Borders {
    private final double[] slopes;
    private final double[] offsets;
    private final double[] margins;
    private int count;

    /** The outline's own side, which is not in doubt. */
    private double least;

    /** Where the face may start in the row last {@linkplain #limit asked for}, and where it surely has. */
    double wide;

    double sure;

    Borders(int capacity) {
        slopes = new double[capacity];
        offsets = new double[capacity];
        margins = new double[capacity];
    }

    void reset(int side) {
        least = side;
        count = 0;
    }

    void add(double slope, double offset, double margin) {
        slopes[count] = slope;
        offsets[count] = offset;
        margins[count++] = margin;
    }

    void limit(int y) {
        double mayStart = least;
        double hasStarted = least;
        for (int line = 0; line < count; line++) {
            double x = slopes[line] * y + offsets[line];
            mayStart = Math.max(mayStart, x - margins[line]);
            hasStarted = Math.max(hasStarted, x + margins[line]);
        }
        wide = mayStart;
        sure = hasStarted;
    }

    /** How fast {@link #wide} changes from row to row, at the row last asked for, which was {@code y}. */
    double slopeAt(int y) {
        for (int line = 0; line < count; line++) {
            if (slopes[line] * y + offsets[line] - margins[line] == wide) {
                return slopes[line];
            }
        }
        return 0;
    }
}
