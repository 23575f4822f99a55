package dev.skewer.output.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A list that holds equal values once. */
final class Numbering<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    /** Its place in the list, at whose end a new value is added. */
    int of(T value) {
        return numbers.computeIfAbsent(value, added -> numbers.size());
    }

    List<T> all() {
        return List.copyOf(numbers.keySet());
    }
}
