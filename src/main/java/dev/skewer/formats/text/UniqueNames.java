package dev.skewer.formats.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that differ from all before, by numbering the repeats: {@code crate}, {@code crate-2}. */
public final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    /** Takes exactly {@code name}; false if it is taken already. */
    public boolean reserve(String name) {
        return taken.add(name);
    }

    /** With a number even for the first: {@code crate-1}, {@code crate-2}. */
    public String numbered(String stem) {
        String first = stem + "-1";
        if (taken.add(first)) {
            return first;
        }
        String name;
        do {
            name = stem + "-" + (lastNumber.merge(stem, 1, Integer::sum) + 1);
        } while (!taken.add(name));
        return name;
    }

    public String like(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + "-" + (lastNumber.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }
}
