package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Builds a {@link Bvh} from the top down, by the surface area heuristic over bins. */
final class BvhBuilder {
    private static final int BINS = 16;

    /** In grid steps; more than the rounding in a {@link BvhTraversal} can add up to. */
    private static final int PADDING = 16;

    /** Below this depth ranges are halved, so that no arrangement of boxes makes the tree deep. */
    private static final int MAX_HEURISTIC_DEPTH = 40;

    /** The branches of a node over this many are built side by side. */
    private static final int MIN_FOR_ALL_CORES = 100_000;

    private static final int BOX = GridBox.SIZE;
    private static final int[] EMPTY_BINS = GridBox.empties(BINS);

    private final int leafSize;
    private final int[] order;
    private final int[] boxes;
    private final int[] binBoxes = new int[BOX * BINS];
    private final int[] binCounts = new int[BINS];
    private final double[] costsAbove = new double[BINS];
    private int[] nodes;
    private int used;
    private int depth;

    /** A run of slots, and the box around them. */
    private record Range(int from, int to, GridBox box) {
        int count() {
            return to - from;
        }
    }

    /** Parts the slots whose {@link #centre} on an axis lies below a boundary from the rest. */
    private record Split(int axis, int boundary, double cost) {
        static final Split NONE = new Split(0, 0, Double.POSITIVE_INFINITY);
    }

    /** For a tree over {@code count} of the slots. Builders of different slots share the arrays. */
    private BvhBuilder(int[] order, int[] boxes, int count, int leafSize) {
        this.leafSize = leafSize;
        this.order = order;
        this.boxes = boxes;
        this.nodes = new int[Bvh.NODE_SIZE * (1 + count / (2 * leafSize))];
    }

    /** A tree over {@code count} primitives that lie within {@code all}, with at most {@code leafSize} in a leaf. */
    static Bvh build(int count, IntFunction<Bounds> boundsOf, Bounds all, int leafSize) {
        if (count == 0) {
            return new Bvh(new int[0], 0, new int[0], Bounds.EMPTY, Vec3.ZERO, 1);
        }
        Vec3 center = all.center();
        Vec3 size = all.size();
        // Far from the origin, the padding must also cover the rounding of world coordinates.
        double radius = Math.max(size.get(size.dominantAxis()) / 2, 0x1p-26 * center.length() + 1e-100);
        double scale = GridBox.GRID / radius;
        BvhBuilder builder = new BvhBuilder(IntStream.range(0, count).toArray(), new int[BOX * count], count, leafSize);
        for (int primitive = 0; primitive < count; primitive++) {
            Bounds box = boundsOf.apply(primitive);
            builder.setCorner(BOX * primitive, box.min().minus(center).times(scale), -PADDING - 1);
            builder.setCorner(BOX * primitive + 3, box.max().minus(center).times(scale), PADDING + 1);
        }
        builder.addNode(builder.range(0, count), 1);
        return new Bvh(Arrays.copyOf(builder.nodes, builder.used), builder.depth, builder.order, all, center, radius);
    }

    private void setCorner(int at, Vec3 corner, int padding) {
        boxes[at] = (int) corner.x() + padding;
        boxes[at + 1] = (int) corner.y() + padding;
        boxes[at + 2] = (int) corner.z() + padding;
    }

    private int addNode(Range range, int level) {
        depth = Math.max(depth, level);
        int node = reserve(Bvh.NODE_SIZE);
        Range[] children = new Range[Bvh.WIDTH];
        int count = divide(range, children, level);
        for (int child = 0; child < Bvh.WIDTH; child++) {
            (child < count ? children[child].box : new GridBox()).store(nodes, Bvh.boxOf(node, child));
        }
        List<BvhBuilder> branches = range.count() < MIN_FOR_ALL_CORES
                ? List.of()
                : Arrays.stream(children, 0, count)
                        .parallel()
                        .map(part -> branchOver(part, level + 1))
                        .toList();
        for (int child = 0; child < count; child++) {
            Range part = children[child];
            int link = part.count() <= leafSize
                    ? Bvh.leaf(part.from, part.count())
                    : branches.isEmpty() ? addNode(part, level + 1) : graft(branches.get(child));
            nodes[node + child] = link;
        }
        return node;
    }

    private BvhBuilder branchOver(Range range, int level) {
        BvhBuilder branch = new BvhBuilder(order, boxes, range.count(), leafSize);
        if (range.count() > leafSize) {
            branch.addNode(range, level);
        }
        return branch;
    }

    /** Adds a branch's nodes as {@link #addNode} would have, and returns the link to them. */
    private int graft(BvhBuilder branch) {
        int start = reserve(branch.used);
        System.arraycopy(branch.nodes, 0, nodes, start, branch.used);
        for (int node = start; node < used; node += Bvh.NODE_SIZE) {
            for (int link = node; link < node + Bvh.WIDTH; link++) {
                nodes[link] += nodes[link] > Bvh.NO_CHILD ? start : 0;
            }
        }
        depth = Math.max(depth, branch.depth);
        return start;
    }

    private int reserve(int length) {
        used += length;
        if (used > nodes.length) {
            nodes = Arrays.copyOf(nodes, used + used / 2);
        }
        return used - length;
    }

    /** Fills {@code children} by splitting the largest again and again, and returns how many there are. */
    private int divide(Range range, Range[] children, int level) {
        if (range.count() <= Bvh.WIDTH) {
            for (int child = 0; child < range.count(); child++) {
                children[child] = range(range.from + child, range.from + child + 1);
            }
            return range.count();
        }
        children[0] = range;
        for (int count = 1; count < Bvh.WIDTH; count++) {
            int largest = -1;
            double largestArea = -1;
            for (int child = 0; child < count; child++) {
                double area = children[child].box.area();
                if (children[child].count() > leafSize && area > largestArea) {
                    largest = child;
                    largestArea = area;
                }
            }
            if (largest < 0) {
                return count;
            }
            Range whole = children[largest];
            int middle = level > MAX_HEURISTIC_DEPTH ? whole.from + whole.count() / 2 : split(whole);
            children[largest] = range(whole.from, middle);
            children[count] = range(middle, whole.to);
        }
        return Bvh.WIDTH;
    }

    /** Reorders a range into the two parts that cost least, and returns where the second starts. */
    private int split(Range range) {
        Split best = Split.NONE;
        for (int axis = 0; axis < 3; axis++) {
            Split split = cheapestSplit(range, axis);
            best = split.cost() < best.cost() ? split : best;
        }
        return Double.isFinite(best.cost()) ? partition(range, best) : range.from + range.count() / 2;
    }

    private Split cheapestSplit(Range range, int axis) {
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        for (int slot = range.from; slot < range.to; slot++) {
            low = Math.min(low, centre(slot, axis));
            high = Math.max(high, centre(slot, axis));
        }
        // Bins are a power of two wide, so that finding one takes a shift and no division.
        int shift = Integer.SIZE - Integer.numberOfLeadingZeros((high - low) / Math.min(BINS, range.count()));
        int bins = ((high - low) >> shift) + 1;
        fillBins(range, axis, low, shift, bins);
        GridBox box = new GridBox();
        int count = 0;
        for (int bin = bins - 1; bin > 0; bin--) {
            box.include(binBoxes, BOX * bin);
            count += binCounts[bin];
            costsAbove[bin] = cost(box, count);
        }
        box = new GridBox();
        count = 0;
        int best = 0;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int bin = 1; bin < bins; bin++) {
            box.include(binBoxes, BOX * (bin - 1));
            count += binCounts[bin - 1];
            double cost = cost(box, count) + costsAbove[bin];
            if (cost < bestCost) {
                best = bin;
                bestCost = cost;
            }
        }
        return new Split(axis, low + (best << shift), bestCost);
    }

    /** Area stands for the chance that a ray comes by. Counting in whole nodes favours splits that leave the nodes full. */
    private static double cost(GridBox box, int count) {
        return box.area() * ((count + Bvh.WIDTH - 1) & -Bvh.WIDTH);
    }

    private void fillBins(Range range, int axis, int low, int shift, int bins) {
        Arrays.fill(binCounts, 0);
        System.arraycopy(EMPTY_BINS, 0, binBoxes, 0, BOX * bins);
        for (int slot = range.from; slot < range.to; slot++) {
            int bin = (centre(slot, axis) - low) >> shift;
            binCounts[bin]++;
            for (int row = 0; row < 3; row++) {
                int at = BOX * bin + row;
                binBoxes[at] = Math.min(binBoxes[at], boxes[BOX * slot + row]);
                binBoxes[at + 3] = Math.max(binBoxes[at + 3], boxes[BOX * slot + row + 3]);
            }
        }
    }

    private int partition(Range range, Split split) {
        int left = range.from;
        int right = range.to - 1;
        while (true) {
            while (centre(left, split.axis()) < split.boundary()) {
                left++;
            }
            while (centre(right, split.axis()) >= split.boundary()) {
                right--;
            }
            if (left > right) {
                return left;
            }
            swap(order, left, right);
            for (int row = 0; row < BOX; row++) {
                swap(boxes, BOX * left + row, BOX * right + row);
            }
        }
    }

    /** Twice the centre of a slot's box. */
    private int centre(int slot, int axis) {
        return boxes[BOX * slot + axis] + boxes[BOX * slot + 3 + axis];
    }

    private Range range(int from, int to) {
        GridBox box = new GridBox();
        for (int slot = from; slot < to; slot++) {
            box.include(boxes, BOX * slot);
        }
        return new Range(from, to, box);
    }

    private static void swap(int[] numbers, int a, int b) {
        int first = numbers[a];
        numbers[a] = numbers[b];
        numbers[b] = first;
    }
}
