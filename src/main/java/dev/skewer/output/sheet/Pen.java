package dev.skewer.output.sheet;

/**
 * How a line is drawn, in millimetres on paper at any scale.
 *
 * @param dash the length of a dash, with a gap half as long; 0 for an unbroken line
 */
public record Pen(Ink ink, double width, double dash) {
    public static Pen of(Ink ink, double width) {
        return new Pen(ink, width, 0);
    }

    public Pen dashed(double dash) {
        return new Pen(ink, width, dash);
    }
}
