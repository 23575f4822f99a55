package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.ShapeMesher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Sorts items into small cells of space, and remembers which cells an edit touched. An item's cell does not depend on its layer,
 * so selecting moves nothing between cells. For one thread at a time.
 */
final class Cells<T> {
    /** About 500 boxes: few enough to rebuild within a frame, and enough to keep the number of nodes low. */
    static final int MAX_TRIANGLES = 6_000;

    /** A model or a copy is a node of its own that shares its mesh, so it weighs this whatever its triangles. */
    private static final int NODE_WEIGHT = 120;

    /** Keeps a cell of copies to a few thousand parts, since cells are culled and given edges as one. */
    private static final int PART_WEIGHT = 2;

    /** Items that lie close together. It has members until it is split in two. */
    static final class Cell<T> {
        private List<Member<T>> members = new ArrayList<>();
        private double diameter;
        private @Nullable Split<T> split;

        /** In an order that edits keep. */
        List<T> membersIn(ChunkLayer layer) {
            List<T> items = new ArrayList<>();
            for (Member<T> member : members) {
                if (member.layer == layer) {
                    items.add(member.item);
                }
            }
            return items;
        }
    }

    /** A member with its centre, which is written out so that sorting a million reads memory in order. */
    private record Located<T>(Member<T> member, double x, double y, double z, int weight) {
        double along(Axis axis) {
            return switch (axis) {
                case X -> x;
                case Y -> y;
                case Z -> z;
            };
        }
    }

    private record Split<T>(Axis axis, double at, Cell<T> below, Cell<T> above) {}

    /** What has happened to a member since the touched cells were last taken. */
    private enum Change {
        NONE,
        REMOVED,
        PUT_BACK,
        CHANGED
    }

    private static final class Member<T> {
        T item;
        ChunkLayer layer;
        Change edit = Change.CHANGED;

        @Nullable
        Cell<T> cell;

        Member(T item, ChunkLayer layer) {
            this.item = item;
            this.layer = layer;
        }
    }

    private final Function<T, Object> key;
    private final Function<T, Vec3> center;
    private final ToIntFunction<T> weight;
    private final int heaviest;
    private final Cell<T> root = new Cell<>();
    private final Map<Object, Member<T>> members = new HashMap<>();
    private final List<Member<T>> unsorted = new ArrayList<>();
    private final Set<Cell<T>> touched = new LinkedHashSet<>();

    private Cells(Function<T, Object> key, Function<T, Vec3> center, ToIntFunction<T> weight, int heaviest) {
        this.key = key;
        this.center = center;
        this.weight = weight;
        this.heaviest = heaviest;
    }

    /** Objects are sorted by the middle of their shape, since many may share an origin that is far from all of them. Their keys are their ids. */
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
                MAX_TRIANGLES);
    }

    /** Adds an item, or replaces the one with its key. It outweighs a removal of that key in the same edit. */
    void put(T item, ChunkLayer layer) {
        Member<T> member = members.get(key.apply(item));
        if (member == null) {
            member = new Member<>(item, layer);
            members.put(key.apply(item), member);
            unsorted.add(member);
        } else {
            member.edit = member.edit != Change.CHANGED && item.equals(member.item) ? Change.PUT_BACK : Change.CHANGED;
            member.item = item;
            member.layer = layer;
            touch(member);
        }
    }

    /** Moves the item with this key to another layer, and returns whether there is one. */
    boolean assign(Object assigned, ChunkLayer layer) {
        Member<T> member = members.get(assigned);
        if (member != null) {
            member.layer = layer;
            touch(member);
        }
        return member != null;
    }

    void remove(T item) {
        removeKey(key.apply(item));
    }

    void removeKey(Object removed) {
        Member<T> member = members.get(removed);
        if (member != null && member.edit == Change.NONE) {
            member.edit = Change.REMOVED;
            touch(member);
        }
    }

    Vec3 centerOf(T item) {
        return center.apply(item);
    }

    /** Applies what was put and removed, and returns the cells that changed. One that was split counts, and is now empty. */
    List<Cell<T>> takeTouched() {
        touched.forEach(this::release);
        Map<Cell<T>, List<Located<T>>> grown = new LinkedHashMap<>();
        for (Member<T> member : unsorted) {
            Located<T> entry = located(member);
            grown.computeIfAbsent(cellAt(entry), this::located).add(entry);
        }
        grown.forEach(this::fill);
        List<Cell<T>> taken = List.copyOf(touched);
        touched.clear();
        unsorted.clear();
        return taken;
    }

    private void touch(Member<T> member) {
        if (member.cell != null) {
            touched.add(member.cell);
        }
    }

    /** Lets go of what was removed, and hands on what changed to be sorted anew. Items that all moved together stay together. */
    private void release(Cell<T> cell) {
        boolean together = cell.members.stream().allMatch(member -> member.edit == Change.CHANGED) && isCompact(cell);
        List<Member<T>> kept = new ArrayList<>(cell.members.size());
        for (Member<T> member : cell.members) {
            if (member.edit == Change.REMOVED) {
                members.remove(key.apply(member.item));
            } else if (member.edit == Change.CHANGED && !together) {
                unsorted.add(member);
            } else {
                kept.add(member);
            }
            member.edit = Change.NONE;
        }
        cell.members = kept;
    }

    private boolean isCompact(Cell<T> cell) {
        List<Located<T>> now = located(cell);
        return weightOf(now) <= heaviest && spreadOf(now).size().length() <= 2 * cell.diameter;
    }

    private Cell<T> cellAt(Located<T> point) {
        Cell<T> cell = root;
        while (cell.split != null) {
            cell = point.along(cell.split.axis) < cell.split.at ? cell.split.below : cell.split.above;
        }
        return cell;
    }

    private Located<T> located(Member<T> member) {
        Vec3 at = centerOf(member.item);
        return new Located<>(member, at.x(), at.y(), at.z(), weight.applyAsInt(member.item));
    }

    private List<Located<T>> located(Cell<T> cell) {
        return cell.members.stream().map(this::located).collect(Collectors.toCollection(ArrayList::new));
    }

    private void fill(Cell<T> cell, List<Located<T>> entries) {
        touched.add(cell);
        cell.members = new ArrayList<>();
        Bounds spread = spreadOf(entries);
        Axis axis = spread.size().dominantAxis();
        double middle = spread.center().get(axis);
        if (weightOf(entries) <= heaviest || middle <= spread.min().get(axis)) {
            cell.diameter = spread.size().length();
            for (Located<T> entry : entries) {
                entry.member.cell = cell;
                entry.member.edit = Change.NONE;
                cell.members.add(entry.member);
            }
            return;
        }
        List<Located<T>> below = new ArrayList<>();
        List<Located<T>> above = new ArrayList<>();
        entries.forEach(entry -> (entry.along(axis) < middle ? below : above).add(entry));
        cell.split = new Split<>(axis, middle, new Cell<>(), new Cell<>());
        fill(cell.split.below, below);
        fill(cell.split.above, above);
    }

    private long weightOf(List<Located<T>> entries) {
        return entries.stream().mapToLong(Located::weight).sum();
    }

    private Bounds spreadOf(List<Located<T>> entries) {
        double[] least = new double[3];
        double[] most = new double[3];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Arrays.fill(most, Double.NEGATIVE_INFINITY);
        for (Located<T> entry : entries) {
            for (int axis = 0; axis < 3; axis++) {
                double value = axis == 0 ? entry.x : axis == 1 ? entry.y : entry.z;
                least[axis] = Math.min(least[axis], value);
                most[axis] = Math.max(most[axis], value);
            }
        }
        return new Bounds(new Vec3(least[0], least[1], least[2]), new Vec3(most[0], most[1], most[2]));
    }
}
