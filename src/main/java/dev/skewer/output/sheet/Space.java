package dev.skewer.output.sheet;

/**
 * Where coordinates lie on paper.
 *
 * @param left the x of the paper's left edge
 * @param bottom the y of its lower edge
 * @param millimetres on paper, for one unit
 */
public record Space(double left, double bottom, double millimetres) {
    /** Millimetres from the lower left corner. */
    public static final Space PAPER = new Space(0, 0, 1);

    public double paperX(double x) {
        return (x - left) * millimetres;
    }

    public double paperY(double y) {
        return (y - bottom) * millimetres;
    }

    public double xAt(double paperX) {
        return left + paperX / millimetres;
    }

    public double yAt(double paperY) {
        return bottom + paperY / millimetres;
    }
}
