package dev.skewer.viewport;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Solid;
import dev.skewer.scene.Placed;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts objects into small cells of space, and remembers which cells an edit touched. For one thread at a time. */
final class Cells {
    /** About 500 boxes: few enough to rebuild within a frame, and enough to keep the number of nodes low. */
    private static final int MOST_TRIANGLES = 6_000;

    /** A model is a node of its own that shares its mesh, so it weighs the same whatever its triangles. */
    private static final int MODEL_WEIGHT = 120;

    /** A part of space. It holds objects until it is split in two. */
    static final class Cell {
        private Map<String, Placed> objects = new HashMap<>();
        private int weight;
        private @Nullable Split split;

        List<Placed> objects() {
            return List.copyOf(objects.values());
        }
    }

    private record Split(Axis axis, double at, Cell below, Cell above) {
        Cell sideOf(Placed placed) {
            return placed.worldFromLocal().origin().get(axis) < at ? below : above;
        }
    }

    private final Cell root = new Cell();
    private final Set<Cell> touched = new LinkedHashSet<>();

    void add(Placed placed) {
        if (placed.surface() != null) {
            put(cellOf(placed), placed);
        }
    }

    void remove(Placed placed) {
        Cell cell = cellOf(placed);
        Placed old = cell.objects.remove(placed.id());
        if (old != null) {
            cell.weight -= weightOf(old);
            touched.add(cell);
        }
    }

    /** The cells whose contents changed since the last call. One that was split counts, and is now empty. */
    List<Cell> takeTouched() {
        List.copyOf(touched).forEach(this::splitIfFull);
        List<Cell> cells = List.copyOf(touched);
        touched.clear();
        return cells;
    }

    private Cell cellOf(Placed placed) {
        Cell cell = root;
        while (cell.split != null) {
            cell = cell.split.sideOf(placed);
        }
        return cell;
    }

    private void put(Cell cell, Placed placed) {
        cell.objects.put(placed.id(), placed);
        cell.weight += weightOf(placed);
        touched.add(cell);
    }

    private void splitIfFull(Cell cell) {
        if (cell.weight <= MOST_TRIANGLES) {
            return;
        }
        Bounds spread = Bounds.EMPTY;
        for (Placed placed : cell.objects.values()) {
            spread = spread.including(placed.worldFromLocal().origin());
        }
        Axis axis = spread.size().dominantAxis();
        double middle = spread.center().get(axis);
        if (!(middle > spread.min().get(axis))) {
            return;
        }
        Split split = new Split(axis, middle, new Cell(), new Cell());
        cell.objects.values().forEach(placed -> put(split.sideOf(placed), placed));
        cell.objects = Map.of();
        cell.split = split;
        splitIfFull(split.below);
        splitIfFull(split.above);
    }

    private static int weightOf(Placed placed) {
        return placed.object().form().shape() instanceof Solid solid ? SolidMesher.triangleCount(solid) : MODEL_WEIGHT;
    }
}
