package dev.skewer.query;

import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Splits hits where the ray leaves an object and enters it again, as it does one wall on both sides of a room. */
public final class Stretches {
    /** Each costs a walk along the whole ray, so the last takes all that remain. */
    private static final int MAX_AN_OBJECT = 100;

    private Stretches() {}

    /** One hit for each stretch inside an object, nearest first. {@code hits} are those of {@code ray} in {@code picker}. */
    public static List<Hit<String>> of(ScenePicker picker, Ray ray, List<Hit<String>> hits) {
        List<Hit<String>> ordered = new ArrayList<>();
        // The first stretches keep the order of the hits, which has settled the ties.
        Queue<Hit<String>> later = new PriorityQueue<>(Comparator.comparingDouble(Hit::distance));
        for (Hit<String> hit : hits) {
            while (!later.isEmpty() && later.element().distance() < hit.distance()) {
                ordered.add(later.remove());
            }
            List<Hit<String>> stretches = split(picker, ray, hit);
            ordered.add(stretches.get(0));
            later.addAll(stretches.subList(1, stretches.size()));
        }
        while (!later.isEmpty()) {
            ordered.add(later.remove());
        }
        return ordered;
    }

    private static List<Hit<String>> split(ScenePicker picker, Ray ray, Hit<String> hit) {
        List<Hit.Stretch> inside = hit.inside();
        int count = Math.min(MAX_AN_OBJECT, inside.size());
        List<Hit<String>> stretches = new ArrayList<>();
        double from = ray.near();
        for (int next = 1; count > 1 && next <= count; next++) {
            double to = next == count
                    ? ray.far()
                    : (inside.get(next - 1).to() + inside.get(next).from()) / 2;
            picker.nearest(ray.within(from, to), hit.key()::equals).ifPresent(stretches::add);
            from = to;
        }
        return stretches.isEmpty() ? List.of(hit) : stretches;
    }
}
