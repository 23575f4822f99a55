package dev.skewer.editing.tools.place;

import dev.skewer.geometry.Vec3;

/**
 * How copies are set out over an area. With no offsets, the first row has its back and its end on the area's edges.
 *
 * @param turn the direction: each copy's angle about Y, in degrees. Rows run along its width
 * @param gap the space between neighbours in a row, and between the two backs of a pair of rows
 * @param along how far the rows are shifted along themselves
 * @param across how far they are shifted towards their fronts
 */
public record Rows(double aisle, double gap, boolean backToBack, double turn, double along, double across) {
    Rows at(double newTurn, double newAlong, double newAcross) {
        return new Rows(aisle, gap, backToBack, newTurn, newAlong, newAcross);
    }

    /** The distance after which the pattern repeats along a row, for a thing of {@code size}. */
    double pitch(Vec3 size) {
        return size.x() + gap;
    }

    /** The distance after which the pattern repeats across the rows. */
    double period(Vec3 size) {
        return backToBack ? 2 * size.z() + gap + aisle : size.z() + aisle;
    }
}
