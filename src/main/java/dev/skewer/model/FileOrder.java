package dev.skewer.model;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Compares ids by where their objects stand in the file: each parent before its children, and siblings by rank. */
record FileOrder(Hierarchy objects) implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
        Placed one = objects.get(a);
        Placed other = objects.get(b);
        if (Objects.equals(one.parent(), other.parent())) {
            return Long.compare(one.rank(), other.rank());
        }
        List<Placed> first = objects.pathTo(a);
        List<Placed> second = objects.pathTo(b);
        for (int level = 0; level < Math.min(first.size(), second.size()); level++) {
            int order = Long.compare(first.get(level).rank(), second.get(level).rank());
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(first.size(), second.size());
    }
}
