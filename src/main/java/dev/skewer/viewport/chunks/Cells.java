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
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts things into small cells of space, and remembers which cells an edit touched. For one thread at a time. */
final class Cells<T> {
    /** About 500 boxes: few enough to rebuild within a frame, and enough to keep the number of nodes low. */
    static final int MOST_TRIANGLES = 6_000;

    /** A model or a copy is a node of its own that shares its mesh, so it weighs this whatever its triangles. */
    private static final int NODE_WEIGHT = 120;

    /** Keeps a cell of copies to a few thousand parts, since cells are culled and given edges as one. */
    private static final int PART_WEIGHT = 2;

    /** A part of space. It has members until it is split in two. */
    static final class Cell<T> {
        private List<T> members = List.of();
        private @Nullable Split<T> split;

        List<T> members() {
            return members;
        }
    }

    private record Split<T>(Axis axis, double at, Cell<T> below, Cell<T> above) {}

    private record Edits<T>(Set<Object> removed, List<T> added) {}

    private record Entry<T>(T member, Vec3 center, int weight) {}

    private final Function<T, Object> key;
    private final Function<T, Vec3> center;
    private final ToIntFunction<T> weight;
    private final int heaviest;
    private final Cell<T> root = new Cell<>();
    private final Map<Cell<T>, Edits<T>> pending = new HashMap<>();

    private Cells(Function<T, Object> key, Function<T, Vec3> center, ToIntFunction<T> weight, int heaviest) {
        this.key = key;
        this.center = center;
        this.weight = weight;
        this.heaviest = heaviest;
    }

    /** Objects are sorted by the middle of their shape, since many may share an origin that is far from all of them. */
    static Cells<Drawable> ofObjects(int mostTriangles) {
        return new Cells<>(
                drawable -> drawable.placed().id(),
                Drawable::center,
                drawable -> drawable.model() == null ? ShapeMesher.triangleCount(drawable.shape()) : NODE_WEIGHT,
                mostTriangles);
    }

    static Cells<Copy> ofCopies() {
        return new Cells<>(
                copy -> copy,
                Copy::center,
                copy -> Math.max(NODE_WEIGHT, PART_WEIGHT * copy.mesh().extent().objects()),
                MOST_TRIANGLES);
    }

    void add(T member) {
        editsWhere(member).added.add(member);
    }

    void remove(T member) {
        editsWhere(member).removed.add(key.apply(member));
    }

    Vec3 centerOf(T member) {
        return center.apply(member);
    }

    /** Applies what was added and removed, and returns the cells that changed. One that was split counts, and is now empty. */
    List<Cell<T>> takeTouched() {
        List<Cell<T>> touched = new ArrayList<>();
        pending.forEach((cell, edits) -> fill(
                cell,
                Stream.concat(
                                cell.members.stream().filter(member -> !edits.removed.contains(key.apply(member))),
                                edits.added.stream())
                        .map(member -> new Entry<>(member, centerOf(member), weight.applyAsInt(member)))
                        .toList(),
                touched));
        pending.clear();
        return touched;
    }

    private Edits<T> editsWhere(T member) {
        Vec3 point = centerOf(member);
        Cell<T> cell = root;
        while (cell.split != null) {
            cell = point.get(cell.split.axis) < cell.split.at ? cell.split.below : cell.split.above;
        }
        return pending.computeIfAbsent(cell, unused -> new Edits<>(new HashSet<>(), new ArrayList<>()));
    }

    private void fill(Cell<T> cell, List<Entry<T>> entries, List<Cell<T>> touched) {
        touched.add(cell);
        long total = 0;
        Bounds spread = Bounds.EMPTY;
        for (Entry<T> entry : entries) {
            total += entry.weight;
            spread = spread.including(entry.center);
        }
        Axis axis = spread.size().dominantAxis();
        double middle = spread.center().get(axis);
        if (total <= heaviest || middle <= spread.min().get(axis)) {
            cell.members = entries.stream().map(Entry::member).toList();
            return;
        }
        cell.members = List.of();
        cell.split = new Split<>(axis, middle, new Cell<>(), new Cell<>());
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
