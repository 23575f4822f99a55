package dev.skewer.viewport.chunks;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.viewport.meshing.Drawable;
import dev.skewer.viewport.meshing.ShapeMesher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts objects into small cells of space, and remembers which cells an edit touched. For one thread at a time. */
final class Cells {
    /** About 500 boxes: few enough to rebuild within a frame, and enough to keep the number of nodes low. */
    private static final int MOST_TRIANGLES = 6_000;

    /** A model is a node of its own that shares its mesh, so it weighs the same whatever its triangles. */
    private static final int MODEL_WEIGHT = 120;

    /** A part of space. It holds objects until it is split in two. */
    static final class Cell {
        private List<Drawable> objects = List.of();
        private @Nullable Split split;

        List<Drawable> objects() {
            return objects;
        }
    }

    private record Split(Axis axis, double at, Cell below, Cell above) {}

    private record Edits(Set<String> removed, List<Drawable> added) {}

    /** Objects are sorted by the middle of their shape, since many may share an origin that is far from all of them. */
    private record Entry(Drawable drawable, Vec3 center, int weight) {
        static Entry of(Drawable drawable) {
            int weight = drawable.model() == null ? ShapeMesher.triangleCount(drawable.shape()) : MODEL_WEIGHT;
            return new Entry(drawable, drawable.center(), weight);
        }
    }

    private final Cell root = new Cell();
    private final Map<Cell, Edits> pending = new HashMap<>();

    void add(Drawable drawable) {
        editsWhere(drawable).added.add(drawable);
    }

    void remove(Drawable drawable) {
        editsWhere(drawable).removed.add(drawable.placed().id());
    }

    /** Applies what was added and removed, and returns the cells that changed. One that was split counts, and is now empty. */
    List<Cell> takeTouched() {
        List<Cell> touched = new ArrayList<>();
        pending.forEach((cell, edits) -> fill(
                cell,
                Stream.concat(
                                cell.objects.stream()
                                        .filter(drawable -> !edits.removed.contains(
                                                drawable.placed().id())),
                                edits.added.stream())
                        .map(Entry::of)
                        .toList(),
                touched));
        pending.clear();
        return touched;
    }

    private Edits editsWhere(Drawable drawable) {
        Vec3 center = drawable.center();
        Cell cell = root;
        while (cell.split != null) {
            cell = center.get(cell.split.axis) < cell.split.at ? cell.split.below : cell.split.above;
        }
        return pending.computeIfAbsent(cell, unused -> new Edits(new HashSet<>(), new ArrayList<>()));
    }

    private static void fill(Cell cell, List<Entry> entries, List<Cell> touched) {
        touched.add(cell);
        long weight = 0;
        Bounds spread = Bounds.EMPTY;
        for (Entry entry : entries) {
            weight += entry.weight;
            spread = spread.including(entry.center);
        }
        Axis axis = spread.size().dominantAxis();
        double middle = spread.center().get(axis);
        if (weight <= MOST_TRIANGLES || middle <= spread.min().get(axis)) {
            cell.objects = entries.stream().map(Entry::drawable).toList();
            return;
        }
        cell.objects = List.of();
        cell.split = new Split(axis, middle, new Cell(), new Cell());
        fill(
                cell.split.below,
                entries.stream()
                        .filter(entry -> entry.center.get(axis) < middle)
                        .toList(),
                touched);
        fill(
                cell.split.above,
                entries.stream()
                        .filter(entry -> entry.center.get(axis) >= middle)
                        .toList(),
                touched);
    }
}
