package dev.skewer.formats.solids;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers points in the order in which they first come. Those within a tolerance on each axis share a number. */
public final class Corners {
    private final double tolerance;
    private final double cellsPerMetre;
    private final List<Vec3> points = new ArrayList<>();

    /** A hash table of numbers plus one, by the cell that their point lies in. */
    private int[] slots = new int[64];

    public Corners(double tolerance) {
        this.tolerance = tolerance;
        // Most points lie well inside a cell, and then only that one is searched.
        this.cellsPerMetre = 1 / Math.max(1e-6, 37 * tolerance);
    }

    public Vec3 get(int number) {
        return points.get(number);
    }

    public int size() {
        return points.size();
    }

    public int numberOf(Vec3 point) {
        int known = tolerance == 0 ? inCell(cell(point.x()), cell(point.y()), cell(point.z()), point) : near(point);
        return known >= 0 ? known : add(point);
    }

    private int near(Vec3 point) {
        for (long x = cell(point.x() - tolerance); x <= cell(point.x() + tolerance); x++) {
            for (long y = cell(point.y() - tolerance); y <= cell(point.y() + tolerance); y++) {
                for (long z = cell(point.z() - tolerance); z <= cell(point.z() + tolerance); z++) {
                    int number = inCell(x, y, z, point);
                    if (number >= 0) {
                        return number;
                    }
                }
            }
        }
        return -1;
    }

    private int inCell(long x, long y, long z, Vec3 point) {
        int slot = slotOf(x, y, z);
        while (slots[slot] > 0 && !isNear(points.get(slots[slot] - 1), point)) {
            slot = next(slot);
        }
        return slots[slot] - 1;
    }

    private int add(Vec3 point) {
        points.add(point);
        if (2 * points.size() > slots.length) {
            slots = new int[4 * slots.length];
            for (int number = 0; number < points.size() - 1; number++) {
                enter(number);
            }
        }
        enter(points.size() - 1);
        return points.size() - 1;
    }

    /** Without those that are the same as the one before. */
    public int[] numbersOf(Vec3[] ring) {
        int[] numbers = new int[ring.length];
        int count = 0;
        for (Vec3 corner : ring) {
            numbers[count] = numberOf(corner);
            count += count > 0 && numbers[count] == numbers[count - 1] ? 0 : 1;
        }
        count -= count > 1 && numbers[count - 1] == numbers[0] ? 1 : 0;
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    private void enter(int number) {
        Vec3 point = points.get(number);
        int slot = slotOf(cell(point.x()), cell(point.y()), cell(point.z()));
        while (slots[slot] > 0) {
            slot = next(slot);
        }
        slots[slot] = number + 1;
    }

    private boolean isNear(Vec3 a, Vec3 b) {
        return Math.abs(a.x() - b.x()) <= tolerance
                && Math.abs(a.y() - b.y()) <= tolerance
                && Math.abs(a.z() - b.z()) <= tolerance;
    }

    /** Zero, which so many coordinates are, lies well inside a cell. Halving leaves room to count on from any cell. */
    private long cell(double coordinate) {
        return (long) (2 * coordinate * cellsPerMetre + 1) >> 1;
    }

    private int slotOf(long x, long y, long z) {
        long mixed = ((x * 0x9E3779B97F4A7C15L + y) * 0xC2B2AE3D27D4EB4FL + z) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> 33) & (slots.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }
}
