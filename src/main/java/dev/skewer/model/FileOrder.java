package dev.skewer.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compares ids by where their objects stand in the file: each parent before its children, and siblings by rank. */
record FileOrder(Hierarchy objects) implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
        Placed one = objects.get(a);
        Placed other = objects.get(b);
        if (Objects.equals(one.parent(), other.parent())) {
            return Long.compare(rankOf(one), rankOf(other));
        }
        return Arrays.compare(ranksDownTo(a), ranksDownTo(b));
    }

    List<String> sorted(Collection<String> ids) {
        return ids.parallelStream()
                .map(id -> Map.entry(id, ranksDownTo(id)))
                .sorted(Map.Entry.comparingByValue(Arrays::compare))
                .map(Map.Entry::getKey)
                .toList();
    }

    private long[] ranksDownTo(String id) {
        return objects.pathTo(id).stream().mapToLong(FileOrder::rankOf).toArray();
    }

    /** A file lists sensors apart, and they open after their siblings. Their order, and so their marks, must outlast that. */
    private static long rankOf(Placed placed) {
        return placed.rank() + (placed.form().kind().isSensor() ? Long.MAX_VALUE / 2 : 0);
    }
}
