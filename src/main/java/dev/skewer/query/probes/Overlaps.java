package dev.skewer.query.probes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.picking.Depth;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Overlap.Accuracy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the objects that interpenetrate. Touching does not count, nor do the joints of a joined component. */
public final class Overlaps {
    /** The pairs of this many objects are held at once: enough to keep the cores busy. */
    private static final int BATCH = 16;

    private Overlaps() {}

    /** Each pair of drawn objects that overlap, once, in file order. Pairs are looked for only as they are taken. */
    public static Stream<Overlap> find(ScenePicker picker, Progress progress) {
        return inBatches(picker, progress).flatMap(List::stream);
    }

    /** As {@link #find}, a few objects' pairs at a time, on all cores. Zones and stand-ins for missing models take no part. */
    public static Stream<List<Overlap>> inBatches(ScenePicker picker, Progress progress) {
        List<Item<String>> items = new ArrayList<>();
        picker.objects().forEachWithParts(placed -> ScenePicker.addTo(items, placed));
        items.removeIf(item -> picker.standIns().contains(item.key()) || !picker.isObstacle(item.key()));
        Map<String, Integer> ranks = new HashMap<>();
        items.forEach(item -> ranks.put(item.key(), ranks.size()));
        Comparator<String> fileOrder = Comparator.comparingInt(id -> ranks.getOrDefault(id, -1));
        return IntStream.iterate(0, from -> from < items.size(), from -> from + BATCH)
                .mapToObj(from -> {
                    progress.report((double) from / items.size());
                    return items.subList(from, Math.min(items.size(), from + BATCH)).parallelStream()
                            .flatMap(item -> with(
                                    picker.index(),
                                    item,
                                    partnersOf(item.key(), picker.objects(), fileOrder),
                                    fileOrder)
                                    .stream())
                            .toList();
                });
    }

    /** The objects after this one in the file, but for those that it is joined to. */
    private static Predicate<String> partnersOf(String id, Hierarchy objects, Comparator<String> fileOrder) {
        Optional<String> whole = joinedInstanceAround(id, objects);
        return other -> fileOrder.compare(id, other) < 0
                && !fillsAnOpeningOf(id, other, objects)
                && (whole.isEmpty() || !whole.equals(joinedInstanceAround(other, objects)));
    }

    /** A flat door in a curved wall reaches a little into its jambs. */
    private static boolean fillsAnOpeningOf(String wall, String other, Hierarchy objects) {
        return objects.get(wall).form().asWall().isPresent()
                && objects.pathTo(other).stream()
                        .anyMatch(step -> wall.equals(step.parent())
                                && Fillings.of(objects, wall).containsValue(step.id()));
    }

    /** The outermost one. */
    private static Optional<String> joinedInstanceAround(String id, Hierarchy objects) {
        if (objects.instanceHolding(id).isEmpty()) {
            return Optional.empty();
        }
        return objects.wholesAround(id).stream()
                .filter(whole -> objects.assemblyOf(whole)
                        .filter(assembly -> assembly.component().joined())
                        .isPresent())
                .map(Placed::id)
                .findFirst();
    }

    /** The overlaps of one item with the {@code wanted} others. */
    static List<Overlap> with(
            Picker<String> others, Item<String> item, Predicate<String> wanted, Comparator<String> fileOrder) {
        List<Overlap> overlaps = new ArrayList<>();
        others.forEachNear(item.bounds(), other -> {
            if (wanted.test(other.key())) {
                Depth depth = Proximity.penetration(item, other);
                if (depth.length() > 0) {
                    Accuracy accuracy = !depth.shortest()
                            ? Accuracy.AT_MOST
                            : isRound(item.shape()) || isRound(other.shape()) ? Accuracy.ITERATED : Accuracy.EXACT;
                    overlaps.add(new Overlap(item.key(), other.key(), depth.length(), accuracy));
                }
            }
        });
        overlaps.sort(Comparator.comparing(Overlap::b, fileOrder));
        return overlaps;
    }

    private static boolean isRound(Shape shape) {
        return shape instanceof Sphere || shape instanceof Cylinder;
    }
}
