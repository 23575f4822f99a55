package dev.skewer.picking;

/** Two opposite faces of a box, as the nearness at which each pixel's ray enters and leaves the space between them. */
final class Slab {
    private double across;
    private double down;
    private double base;
    private double scale;
    private double shift;

    /** 1 if rays enter by the positive face, and otherwise 0. */
    int front;

    /** How far either nearness may be off; infinite if the eye lies between the faces. */
    double error;

    /** The slab's coordinate is a · x + b · y + c · t + d in raster space, and runs from −half to half. */
    void set(RasterSpace space, Outline outline, double a, double b, double c, double d, double half) {
        double slack = outline.slack * space.gainOf(a, b, c);
        double factor;
        if (space.perspective) {
            double gap = Math.max(0, Math.abs(d) - half);
            factor = -1 / Math.copySign(gap, d);
            base = c * factor;
            scale = gap / (Math.abs(d) + half);
            shift = 0;
            front = Tile.isBelow(0, d);
            slack *= outline.magnitude;
        } else {
            factor = 1 / c;
            base = d * factor + half * Math.abs(factor);
            scale = 1;
            shift = -2 * half * Math.abs(factor);
            front = Tile.isBelow(c, 0);
        }
        across = a * factor;
        down = b * factor;
        error = slack * Math.abs(factor);
    }

    double entry(double x, double y) {
        return across * x + down * y + base;
    }

    double exit(double entry) {
        return scale * entry + shift;
    }
}
