package dev.skewer.formats.lists;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Sets out boxes that have no positions: each kind starts a row along X on the ground, and rows follow one another along Z. */
final class RowLayout {
    /** So that a large quantity makes a block, and not one endless row. */
    private static final int SHORTEST_FULL_ROW = 10;

    private static final double GAP_SHARE = 0.25;

    private double back;

    /** The centres of {@code quantity} boxes of one size. */
    List<Vec3> place(Vec3 size, int quantity) {
        double gap = GAP_SHARE * Math.max(Math.min(size.x(), size.z()), Math.max(size.x(), size.z()) / 4);
        int perRow = Math.max(SHORTEST_FULL_ROW, (int) Math.ceil(Math.sqrt(quantity)));
        List<Vec3> centres = new ArrayList<>();
        for (int first = 0; first < quantity; first += perRow) {
            for (int place = 0; place < Math.min(perRow, quantity - first); place++) {
                centres.add(Rounding.tidy(size.times(0.5).plus(new Vec3(place * (size.x() + gap), 0, back))));
            }
            back += size.z() + 2 * gap;
        }
        return centres;
    }
}
