package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/**
 * One ray's way through a {@link Bvh}: hands out the leaves it may touch, roughly nearest first, and allocates nothing
 * while it does.
 *
 * <p>Distances count from where the ray enters the tree, so those that matter are never negative, and their float bits
 * order as integers do. Integer minima and maxima need no branch, and mispredicted branches are most of a traversal's time.
 */
final class BvhTraversal {
    /** What {@link #next} returns at the end. Leaves are negative. */
    static final int DONE = 0;

    private static final int MISSED = Integer.MAX_VALUE;
    private static final int CHILD_BITS = Bvh.WIDTH - 1;

    /** Stands in for a direction component of zero, whose reciprocal would turn 0 · ∞ into NaN. */
    private static final double TINY = 1e-30;

    /** A little more than the tree's padded box, in units of its radius. */
    private static final double REACH = 1.001;

    private static final long[] NO_STACK = {};

    private final int[] nodes;
    private final float originX;
    private final float originY;
    private final float originZ;
    private final float inverseX;
    private final float inverseY;
    private final float inverseZ;

    private final float slownessX;
    private final float slownessY;
    private final float slownessZ;

    /** The ray's own parameter is {@code start + distance / pace}. */
    private final double start;

    private final double pace;

    /** Each entry is a link in the upper half, and its {@link #entryKey} in the lower. */
    private final long[] stack;

    private int top;
    private int limit;

    BvhTraversal(Bvh tree, Ray ray) {
        Vec3 direction = ray.direction();
        double perRadius = 1 / tree.radius;
        double x = (ray.origin().x() - tree.center.x()) * perRadius;
        double y = (ray.origin().y() - tree.center.y()) * perRadius;
        double z = (ray.origin().z() - tree.center.z()) * perRadius;
        double speed = Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z());
        double perX = speed / nonZero(direction.x(), speed);
        double perY = speed / nonZero(direction.y(), speed);
        double perZ = speed / nonZero(direction.z(), speed);
        pace = speed * perRadius;
        // Floats are only accurate enough near the tree, so the origin moves there first, in doubles.
        double entry = Math.max(Math.max(entry(x, perX), entry(y, perY)), Math.max(entry(z, perZ), ray.near() * pace));
        start = entry / pace;
        double step = start * perRadius;
        originX = (float) (x + direction.x() * step);
        originY = (float) (y + direction.y() * step);
        originZ = (float) (z + direction.z() * step);
        inverseX = (float) perX;
        inverseY = (float) perY;
        inverseZ = (float) perZ;
        slownessX = Math.abs(inverseX);
        slownessY = Math.abs(inverseY);
        slownessZ = Math.abs(inverseZ);
        nodes = tree.nodes;
        boolean meetsTree =
                nodes.length > 0 && entry <= -entry(-x, perX) && entry <= -entry(-y, perY) && entry <= -entry(-z, perZ);
        // A fresh stack already holds the root: link 0, at distance 0.
        stack = meetsTree ? new long[(Bvh.WIDTH - 1) * tree.depth + 1] : NO_STACK;
        top = meetsTree ? 1 : 0;
        stopAt(ray.far());
    }

    private static double nonZero(double component, double speed) {
        return Math.abs(component) < TINY * speed ? TINY * speed : component;
    }

    /** Where the ray enters the slab of the cube around the tree. Negating the origin and the result gives where it leaves. */
    private static double entry(double origin, double inverse) {
        return -origin * inverse - REACH * Math.abs(inverse);
    }

    /** Skips from now on all that lies beyond {@code far} on the ray. */
    void stopAt(double far) {
        limit = Math.min(Float.floatToRawIntBits((float) ((far - start) * pace + 0x1p-20)), MISSED - Bvh.WIDTH)
                | CHILD_BITS;
    }

    /** The next leaf, or {@link #DONE}. */
    int next() {
        while (top > 0) {
            long waiting = stack[--top];
            if ((int) waiting <= limit) {
                int leaf = descend((int) (waiting >> Integer.SIZE));
                if (leaf != DONE) {
                    return leaf;
                }
            }
        }
        return DONE;
    }

    /** Follows the nearest child down to a leaf, and leaves the others on the stack. */
    private int descend(int node) {
        while (node >= 0) {
            int a = entryKey(node, 0);
            int b = entryKey(node, 1);
            int c = entryKey(node, 2);
            int d = entryKey(node, 3);
            int lowAb = Math.min(a, b);
            int lowCd = Math.min(c, d);
            int first = Math.min(lowAb, lowCd);
            if (first > limit) {
                return DONE;
            }
            int highAb = Math.max(a, b);
            int highCd = Math.max(c, d);
            int middleLow = Math.max(lowAb, lowCd);
            int middleHigh = Math.min(highAb, highCd);
            int second = Math.min(middleLow, middleHigh);
            if (second <= limit) {
                int size = push(top, node, Math.max(highAb, highCd));
                size = push(size, node, Math.max(middleLow, middleHigh));
                top = push(size, node, second);
            }
            node = nodes[node + (first & CHILD_BITS)];
        }
        return node;
    }

    /** Returns the stack's new size. It always writes, but only keeps a child within the limit. */
    private int push(int size, int node, int key) {
        stack[size] = ((long) nodes[node + (key & CHILD_BITS)] << Integer.SIZE) | key;
        return size + 1 + ((limit - key) >> 31);
    }

    /** The distance to a child's box, with the child's number in its lowest bits; or {@link #MISSED}. */
    private int entryKey(int node, int child) {
        int at = Bvh.boxOf(node, child);
        float x = (number(at) - originX) * inverseX;
        float y = (number(at + 1) - originY) * inverseY;
        float z = (number(at + 2) - originZ) * inverseZ;
        float reachX = number(at + 3) * slownessX;
        float reachY = number(at + 4) * slownessY;
        float reachZ = number(at + 5) * slownessZ;
        int enter = Math.max(Math.max(bits(x - reachX), 0), Math.max(bits(y - reachY), bits(z - reachZ)));
        int leave = Math.min(bits(x + reachX), Math.min(bits(y + reachY), bits(z + reachZ)));
        // The difference can overflow only for a box behind the ray, whose own sign then tells.
        int missed = ((leave - enter) | leave) >> 31;
        return (enter & ~CHILD_BITS) | child | (missed & MISSED);
    }

    private float number(int at) {
        return Float.intBitsToFloat(nodes[at]);
    }

    private static int bits(float distance) {
        return Float.floatToRawIntBits(distance);
    }
}
