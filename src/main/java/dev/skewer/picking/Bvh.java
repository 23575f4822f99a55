package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.function.ToDoubleFunction;

/**
 * A bounding volume hierarchy with four children a node, in one flat array.
 *
 * <p>Boxes are floats, relative to the tree's centre and in units of its radius, and padded by more than any rounding in
 * a {@link BvhTraversal}. So the tree only ever offers too much, and the exact tests in doubles decide.
 *
 * <p>A node is four links and then four boxes, each a centre and a half size. Floats are kept as their bits, so that one
 * array holds both. A link is a node's offset, or negative for a leaf: a run of <i>slots</i>, which number the primitives in
 * tree order.
 */
final class Bvh {
    static final int WIDTH = 4;
    static final int BOX_SIZE = 6;
    static final int NODE_SIZE = WIDTH + WIDTH * BOX_SIZE;

    /** The link of a missing child. No node links to the root, whose offset this is. */
    static final int NO_CHILD = 0;

    private static final int COUNT_BITS = 3;

    final int[] nodes;
    final int depth;
    final Bounds bounds;
    final Vec3 center;
    final double radius;

    /** The primitive in each slot. */
    final int[] order;

    Bvh(int[] nodes, int depth, int[] order, Bounds bounds, Vec3 center, double radius) {
        this.nodes = nodes;
        this.depth = depth;
        this.order = order;
        this.bounds = bounds;
        this.center = center;
        this.radius = radius;
    }

    static int boxOf(int node, int child) {
        return node + WIDTH + BOX_SIZE * child;
    }

    static int leaf(int firstSlot, int count) {
        return ~(firstSlot << COUNT_BITS | count);
    }

    static int firstSlot(int leaf) {
        return ~leaf >> COUNT_BITS;
    }

    static int endSlot(int leaf) {
        return firstSlot(leaf) + (~leaf & ((1 << COUNT_BITS) - 1));
    }

    /** Looks at one slot during a {@link #search}. */
    @FunctionalInterface
    interface Visitor {
        /** Returns the limit for the rest of the search. */
        double visit(int slot, double limit);
    }

    /**
     * Visits the slots whose boxes cost less than {@code limit}, cheaper branches first, and returns the last limit. This
     * one traversal serves every query that is not a ray.
     */
    double search(ToDoubleFunction<Bounds> cost, double limit, Visitor visitor) {
        return order.length == 0 ? limit : search(0, cost, limit, visitor, new double[WIDTH * depth], 0);
    }

    private double search(
            int link, ToDoubleFunction<Bounds> cost, double limit, Visitor visitor, double[] costs, int row) {
        if (link < 0) {
            for (int slot = firstSlot(link); slot < endSlot(link); slot++) {
                limit = visitor.visit(slot, limit);
            }
            return limit;
        }
        for (int child = 0; child < WIDTH; child++) {
            costs[row + child] = nodes[link + child] == NO_CHILD
                    ? Double.POSITIVE_INFINITY
                    : cost.applyAsDouble(box(boxOf(link, child)));
        }
        while (true) {
            int cheapest = 0;
            for (int child = 1; child < WIDTH; child++) {
                cheapest = costs[row + child] < costs[row + cheapest] ? child : cheapest;
            }
            if (!(costs[row + cheapest] < limit)) {
                return limit;
            }
            costs[row + cheapest] = Double.POSITIVE_INFINITY;
            limit = search(nodes[link + cheapest], cost, limit, visitor, costs, row + WIDTH);
        }
    }

    private Bounds box(int at) {
        return Bounds.around(
                center.plus(vector(at).times(radius)), vector(at + 3).times(2 * radius));
    }

    /** One of the six numbers of a box. */
    float number(int at) {
        return Float.intBitsToFloat(nodes[at]);
    }

    private Vec3 vector(int at) {
        return new Vec3(number(at), number(at + 1), number(at + 2));
    }
}
