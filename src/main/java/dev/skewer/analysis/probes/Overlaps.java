package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.probes.Overlap.Accuracy;
import dev.skewer.concurrent.Parallel;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the objects that interpenetrate. Touching does not count. */
public final class Overlaps {
    private Overlaps() {}

    /** Each pair of drawn objects that overlap, once, in file order. Works on all cores. */
    public static List<Overlap> find(ScenePicker picker, Progress progress) {
        List<Item<String>> items = new ArrayList<>();
        picker.objects().all().forEach(placed -> ScenePicker.addTo(items, placed));
        Map<String, Integer> ranks = new HashMap<>();
        items.forEach(item -> ranks.put(item.key(), ranks.size()));
        Comparator<String> fileOrder = Comparator.comparingInt(id -> ranks.getOrDefault(id, -1));
        List<List<Overlap>> found = new ArrayList<>(Collections.nCopies(items.size(), List.of()));
        Parallel.forEach(items.size(), progress, i -> found.set(i, withLater(picker, items.get(i), fileOrder)));
        return found.stream().flatMap(List::stream).toList();
    }

    private static List<Overlap> withLater(ScenePicker picker, Item<String> item, Comparator<String> fileOrder) {
        List<Overlap> overlaps = new ArrayList<>();
        Bounds bounds = item.bounds();
        picker.index().search(other -> bounds.intersects(other) ? 0 : 1, 1, other -> {
            double depth = fileOrder.compare(item.key(), other.key()) < 0 ? Proximity.depth(item, other) : 0;
            if (depth > 0) {
                Accuracy accuracy = Collections.max(List.of(accuracy(item.shape()), accuracy(other.shape())));
                overlaps.add(new Overlap(item.key(), other.key(), depth, accuracy));
            }
            return 1;
        });
        overlaps.sort(Comparator.comparing(Overlap::b, fileOrder));
        return overlaps;
    }

    private static Accuracy accuracy(Shape shape) {
        if (shape instanceof TriangleMesh) {
            return Accuracy.AT_MOST;
        }
        return shape instanceof Sphere || shape instanceof Cylinder ? Accuracy.ITERATED : Accuracy.EXACT;
    }
}
