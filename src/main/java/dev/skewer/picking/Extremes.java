package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The items that reach farthest on each of the six sides. While they stay, an edit to others needs no search for the bounds. */
record Extremes<K>(List<Pickable<K>> items, Bounds bounds) {
    private static final int SIDES = 6;

    /** Of {@code items}, whose bounds are {@code boxes} and together {@code all}. */
    static <K> Extremes<K> of(List<Pickable<K>> items, List<Bounds> boxes, Bounds all) {
        List<Pickable<K>> found = new ArrayList<>();
        for (int side = 0; side < SIDES && !items.isEmpty(); side++) {
            int index = 0;
            while (reach(boxes.get(index), side) < reach(all, side)) {
                index++;
            }
            found.add(items.get(index));
        }
        return new Extremes<>(found, all);
    }

    /** The extremes once the {@code withdrawn} keys have left and {@code added} has joined; {@code layers} includes it. */
    Extremes<K> edited(Set<K> withdrawn, Extremes<K> added, Search<K> layers) {
        List<Pickable<K>> candidates = new ArrayList<>(items);
        candidates.removeIf(item -> withdrawn.contains(item.key()));
        candidates.addAll(added.items);
        for (int side = 0; side < SIDES; side++) {
            searchSide(side, candidates, layers);
        }
        return of(candidates, candidates.stream().map(Pickable::bounds).toList(), union(candidates));
    }

    /** As {@link Picker#search}, but an instance is visited whole. */
    interface Search<K> {
        void search(ToDoubleFunction<Bounds> cost, double limit, ToDoubleFunction<Pickable<K>> visitor);
    }

    /** No older item reaches past the old bounds, so the search ends at the first that reaches them. */
    private void searchSide(int side, List<Pickable<K>> candidates, Search<K> layers) {
        double old = reach(bounds, side);
        double[] farthest = {reach(union(candidates), side)};
        if (farthest[0] < old) {
            layers.search(box -> -reach(box, side), -farthest[0], item -> {
                double own = reach(item.bounds(), side);
                if (own > farthest[0]) {
                    farthest[0] = own;
                    candidates.add(item);
                }
                return farthest[0] < old ? -farthest[0] : Double.NEGATIVE_INFINITY;
            });
        }
    }

    private static <K> Bounds union(List<Pickable<K>> items) {
        return items.stream().map(Pickable::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    private static double reach(Bounds box, int side) {
        return switch (side) {
            case 0 -> box.max().x();
            case 1 -> box.max().y();
            case 2 -> box.max().z();
            case 3 -> -box.min().x();
            case 4 -> -box.min().y();
            default -> -box.min().z();
        };
    }
}
