package dev.skewer.building;

import java.util.ArrayList;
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
        return new HeightRanges(List.of(bottom, top));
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
        return ends.stream().filter(end -> end <= height).count() % 2 == 1;
    }
}
