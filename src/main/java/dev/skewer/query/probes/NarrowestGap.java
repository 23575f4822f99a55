package dev.skewer.query.probes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The narrowest gap between two sets of objects, by their true shapes.
 *
 * @param distance 0 if they touch or overlap
 * @param a the object of the first set at which the gap is narrowest
 * @param from the closest point on {@code a}
 * @param to the closest point on {@code b}
 */
public record NarrowestGap(double distance, String a, String b, Vec3 from, Vec3 to) {

    /** Looks each object of the smaller side up in the larger side's index. Empty if either side has none. */
    static Optional<NarrowestGap> between(Members a, Members b, Progress progress) {
        if (a.items.size() > b.items.size()) {
            return between(b, a, progress).map(gap -> new NarrowestGap(gap.distance, gap.b, gap.a, gap.to, gap.from));
        }
        return new Search(1, id -> id)
                .run(a.items, b.index(), id -> true, progress).stream().findFirst();
    }

    /**
     * The gaps from these objects to their {@code count} nearest neighbours, narrowest first. A neighbour is all that {@code wholeOf} gives one id for. Neighbours that they touch or
     * overlap, such as the floor, leave no gap and are not listed.
     */
    public static List<NarrowestGap> toNeighbours(
            ScenePicker picker, Collection<String> ids, int count, UnaryOperator<String> wholeOf) {
        Set<String> own = picker.withDescendants(ids);
        List<Item<String>> items = picker.body(own);
        Predicate<String> other = id -> !own.contains(id) && picker.isObstacle(id);
        Set<String> touched =
                touched(items, picker.index(), other).stream().map(wholeOf).collect(Collectors.toSet());
        return new Search(count, wholeOf)
                .run(
                        items,
                        picker.index(),
                        id -> other.test(id) && !touched.contains(wholeOf.apply(id)),
                        Progress.NONE);
    }

    private static Set<String> touched(List<Item<String>> items, Picker<String> others, Predicate<String> accept) {
        Set<String> touched = new HashSet<>();
        for (Item<String> item : items) {
            others.search(item.bounds()::distanceTo, Proximity.TOUCH, other -> {
                if (accept.test(other.key())
                        && !touched.contains(other.key())
                        && Proximity.gap(item, other, Proximity.TOUCH).isPresent()) {
                    touched.add(other.key());
                }
                return Proximity.TOUCH;
            });
        }
        return touched;
    }

    /** Keeps the narrowest gap to each of the nearest few others. */
    private static final class Search {
        private final int count;
        private final UnaryOperator<String> wholeOf;
        private final List<NarrowestGap> best = new ArrayList<>();

        Search(int count, UnaryOperator<String> wholeOf) {
            this.wholeOf = wholeOf;
            this.count = count;
        }

        List<NarrowestGap> run(
                List<Item<String>> items, Picker<String> others, Predicate<String> accept, Progress progress) {
            for (int i = 0; i < items.size() && count > 0; i++) {
                progress.report((double) i / items.size());
                visit(items.get(i), others, accept);
            }
            return List.copyOf(best);
        }

        private void visit(Item<String> item, Picker<String> others, Predicate<String> accept) {
            Bounds bounds = item.bounds();
            others.search(bounds::distanceTo, limit(), other -> {
                if (accept.test(other.key())) {
                    Proximity.gap(item, other, limit())
                            .ifPresent(gap -> keep(
                                    new NarrowestGap(gap.distance(), item.key(), other.key(), gap.from(), gap.to())));
                }
                return limit();
            });
        }

        private void keep(NarrowestGap found) {
            String whole = wholeOf.apply(found.b());
            Predicate<NarrowestGap> toSame = known -> wholeOf.apply(known.b()).equals(whole);
            best.removeIf(known -> toSame.test(known) && known.distance() > found.distance());
            if (best.stream().noneMatch(toSame)) {
                best.add(found);
                best.sort(Comparator.comparingDouble(NarrowestGap::distance));
                best.subList(Math.min(count, best.size()), best.size()).clear();
            }
        }

        private double limit() {
            return best.size() < count
                    ? Double.POSITIVE_INFINITY
                    : best.get(count - 1).distance();
        }
    }
}
