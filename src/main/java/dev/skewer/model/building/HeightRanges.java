package dev.skewer.model.building;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The heights at which something is solid.
 *
 * @param ends ascending: each range's bottom, then its top
 */
record HeightRanges(List<Double> ends) {
    static final HeightRanges NONE = new HeightRanges(List.of());

    static HeightRanges of(double bottom, double top) {
        return top > bottom ? new HeightRanges(List.of(bottom + 0.0, top + 0.0)) : NONE;
    }

    /** Between each two of {@code heights}, which do not descend. A range of no height is dropped, and ranges that touch are one. */
    static HeightRanges between(List<Double> heights) {
        List<Double> ends = new ArrayList<>();
        for (Double height : heights) {
            if (!ends.isEmpty() && ends.get(ends.size() - 1) >= height) {
                ends.remove(ends.size() - 1);
            } else {
                ends.add(height);
            }
        }
        return new HeightRanges(ends);
    }

    HeightRanges minus(HeightRanges other) {
        if (other.ends.isEmpty()) {
            return this;
        }
        List<Double> result = new ArrayList<>();
        Stream.concat(ends.stream(), other.ends.stream()).sorted().distinct().forEachOrdered(height -> {
            boolean solidAbove = isSolidAbove(height) && !other.isSolidAbove(height);
            if (solidAbove == (result.size() % 2 == 0)) {
                result.add(height);
            }
        });
        return new HeightRanges(result);
    }

    private boolean isSolidAbove(double height) {
        int found = Collections.binarySearch(ends, height);
        return (found < 0 ? -found - 1 : found + 1) % 2 == 1;
    }
}
