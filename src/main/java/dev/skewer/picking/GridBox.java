package dev.skewer.picking;

import java.util.Arrays;

/**
 * A box that grows while a tree is built. Its coordinates are integers on a grid across the tree's bounds: their minimum and
 * maximum need no branch, and no care for NaN as those of Java's floats do.
 */
final class GridBox {
    /** Grid steps from the tree's centre to its edge. */
    static final int GRID = 1 << 23;

    /** In an array, a box is its minimum X, Y and Z, then its maximum X, Y and Z. */
    static final int SIZE = 6;

    private static final int OUTSIDE = 2 * GRID;

    private int minX = OUTSIDE;
    private int minY = OUTSIDE;
    private int minZ = OUTSIDE;
    private int maxX = -OUTSIDE;
    private int maxY = -OUTSIDE;
    private int maxZ = -OUTSIDE;

    /** An array of boxes that hold nothing. */
    static int[] empties(int count) {
        int[] boxes = new int[SIZE * count];
        Arrays.setAll(boxes, i -> i % SIZE < 3 ? OUTSIDE : -OUTSIDE);
        return boxes;
    }

    void include(int[] boxes, int at) {
        minX = Math.min(minX, boxes[at]);
        minY = Math.min(minY, boxes[at + 1]);
        minZ = Math.min(minZ, boxes[at + 2]);
        maxX = Math.max(maxX, boxes[at + 3]);
        maxY = Math.max(maxY, boxes[at + 4]);
        maxZ = Math.max(maxZ, boxes[at + 5]);
    }

    /** Half the surface area. */
    double area() {
        long x = (long) maxX - minX;
        long y = (long) maxY - minY;
        long z = (long) maxZ - minZ;
        return (double) (x * y + y * z + z * x);
    }

    /** Writes this box as a {@link Bvh} holds it. An empty one gets a negative size, which no ray meets. */
    void store(int[] nodes, int at) {
        nodes[at] = half(maxX + minX);
        nodes[at + 1] = half(maxY + minY);
        nodes[at + 2] = half(maxZ + minZ);
        nodes[at + 3] = half(maxX - minX);
        nodes[at + 4] = half(maxY - minY);
        nodes[at + 5] = half(maxZ - minZ);
    }

    private static int half(int steps) {
        return Float.floatToRawIntBits(steps * (0.5f / GRID));
    }
}
