package dev.skewer.editing.tools.fill;

/**
 * How copies are set out over an area. With no offsets, the first row has its back and its end on the area's edges.
 *
 * @param gap the space between neighbours in a row
 * @param backGap the least space between the two backs of a pair of rows
 * @param turn the direction: each copy's angle about Y, in degrees. Rows run along its width
 * @param along how far the rows are shifted along themselves
 * @param across how far they are shifted towards their fronts
 */
record Rows(double aisle, double gap, double backGap, boolean backToBack, double turn, double along, double across) {
    Rows at(double newTurn, double newAlong, double newAcross) {
        return new Rows(aisle, gap, backGap, backToBack, newTurn, newAlong, newAcross);
    }

    /** The distance after which the pattern repeats across the rows, for a thing this deep. */
    double period(double depth) {
        return backToBack ? 2 * depth + backGap + aisle : depth + aisle;
    }
}
