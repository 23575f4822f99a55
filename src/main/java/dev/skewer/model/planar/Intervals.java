package dev.skewer.model.planar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stretches of one axis, such as the heights at which something is solid.
 *
 * @param ends ascending: each one's start, then its end
 */
public record Intervals(List<Double> ends) {
    public static final Intervals NONE = new Intervals(List.of());

    /** One of them. */
    public record Span(double from, double to) {
        public double length() {
            return to - from;
        }

        public boolean overlaps(Span other) {
            return from < other.to && other.from < to;
        }

        public Span grown(double margin) {
            return new Span(from - margin, to + margin);
        }
    }

    public static Intervals of(double from, double to) {
        return to > from ? new Intervals(List.of(from + 0.0, to + 0.0)) : NONE;
    }

    /** Between each two of {@code places}, which do not descend. One of no length is dropped, and those that touch are one. */
    public static Intervals between(List<Double> places) {
        List<Double> ends = new ArrayList<>();
        for (Double place : places) {
            if (!ends.isEmpty() && ends.get(ends.size() - 1) >= place) {
                ends.remove(ends.size() - 1);
            } else {
                ends.add(place);
            }
        }
        return new Intervals(ends);
    }

    public static Intervals unionOf(List<Span> spans) {
        List<Double> ends = new ArrayList<>();
        for (Span span :
                spans.stream().sorted(Comparator.comparingDouble(Span::from)).toList()) {
            if (ends.isEmpty() || span.from > ends.get(ends.size() - 1)) {
                Collections.addAll(ends, span.from, span.to);
            } else {
                ends.set(ends.size() - 1, Math.max(span.to, ends.get(ends.size() - 1)));
            }
        }
        return new Intervals(ends);
    }

    public List<Span> spans() {
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(i -> new Span(ends.get(2 * i), ends.get(2 * i + 1)))
                .toList();
    }

    public Intervals minus(Intervals other) {
        if (other.ends.isEmpty()) {
            return this;
        }
        List<Double> result = new ArrayList<>();
        Stream.concat(ends.stream(), other.ends.stream()).sorted().distinct().forEachOrdered(place -> {
            boolean inside = numberAfter(place) >= 0 && other.numberAfter(place) < 0;
            if (inside == (result.size() % 2 == 0)) {
                result.add(place);
            }
        });
        return new Intervals(result);
    }

    public Intervals common(Intervals other) {
        return minus(minus(other));
    }

    /** The number of the one that holds all of {@code span}; −1 if none does. */
    public int holding(Span span) {
        int number = numberAfter(span.from);
        return number >= 0 && span.to <= ends.get(2 * number + 1) ? number : -1;
    }

    /** The number of the one that goes on just after {@code place}; −1 if none does. */
    private int numberAfter(double place) {
        int found = Collections.binarySearch(ends, place);
        int passed = found < 0 ? -found - 1 : found + 1;
        return passed % 2 == 1 ? passed / 2 : -1;
    }
}
