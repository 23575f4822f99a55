package dev.skewer.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The few numbers from which a component of some {@code kind}, such as a stair, is generated. */
public record Parameters(String kind, Map<String, Double> numbers) {
    public Parameters {
        numbers = Collections.unmodifiableMap(new LinkedHashMap<>(numbers));
    }
}
