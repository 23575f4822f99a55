package dev.skewer.model.underlay;

import java.util.Arrays;

/** A line type: dashes and gaps that repeat along a line. They are only painted, so tools still see one line. */
public final class Dashes {
    public static final Dashes SOLID = new Dashes(new double[0]);

    private final double[] lengths;
    private final double period;

    /** As in DXF, a gap is negative and a dot is 0. */
    public Dashes(double[] lengths) {
        this.lengths = lengths.clone();
        this.period = Arrays.stream(lengths).allMatch(length -> length < 0)
                ? 0
                : Arrays.stream(lengths).map(Math::abs).sum();
    }

    public Dashes times(double factor) {
        return new Dashes(Arrays.stream(lengths).map(length -> length * factor).toArray());
    }

    public boolean isSolid() {
        return period == 0;
    }

    /** Whether there is any ink between two distances along the line. */
    public boolean hasInk(double from, double to) {
        double start = period * Math.floor(Math.min(from, to) / period);
        for (double length : lengths) {
            if (length < 0 && Math.min(from, to) > start && Math.max(from, to) < start - length) {
                return false;
            }
            start += Math.abs(length);
        }
        return true;
    }
}
