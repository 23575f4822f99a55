package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Builds a {@link Bvh} from the top down, by the surface area heuristic over bins.
 *
 * <p>While building, coordinates are integers on a grid across the tree's bounds: their minimum and maximum are single
 * instructions, which those of Java's floats are not.
 */
final class BvhBuilder {
    private static final int BINS = 16;

    /** Grid steps from the centre to the edge. Floats hold every step exactly. */
    private static final int GRID = 1 << 23;

    /** In grid steps; twice what the rounding in a {@link Walk} can add up to. */
    private static final int PADDING = 8;

    /** Below this depth ranges are halved, so that no arrangement of boxes makes the tree deep. */
    private static final int DEEPEST_HEURISTIC = 40;

    /** A box is its minimum X, Y, Z, then its maximum X, Y, Z. */
    private static final int BOX = 6;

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
    private static final class Range {
        final int from;
        final int to;
        final int[] box;

        Range(int from, int to, int[] box) {
            this.from = from;
            this.to = to;
            this.box = box;
        }

        int count() {
            return to - from;
        }
    }

    private BvhBuilder(int count, int leafSize) {
        this.leafSize = leafSize;
        this.order = new int[count];
        this.boxes = new int[BOX * count];
        this.nodes = new int[Bvh.NODE_SIZE * (1 + count / (2 * leafSize))];
        Arrays.setAll(order, slot -> slot);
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
        double scale = GRID / radius;
        BvhBuilder builder = new BvhBuilder(count, leafSize);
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
        int node = used;
        used += Bvh.NODE_SIZE;
        if (used > nodes.length) {
            nodes = Arrays.copyOf(nodes, used + used / 2);
        }
        Range[] children = new Range[Bvh.WIDTH];
        int count = divide(range, children, level);
        for (int child = 0; child < Bvh.WIDTH; child++) {
            int[] box = child < count ? children[child].box : emptyBox();
            for (int row = 0; row < BOX; row++) {
                nodes[node + row * Bvh.WIDTH + child] = Float.floatToRawIntBits((float) box[row] / GRID);
            }
        }
        for (int child = 0; child < count; child++) {
            Range part = children[child];
            int link = part.count() <= leafSize ? Bvh.leaf(part.from, part.count()) : addNode(part, level + 1);
            nodes[node + Bvh.LINKS + child] = link;
        }
        return node;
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
                double area = area(children[child].box);
                if (children[child].count() > leafSize && area > largestArea) {
                    largest = child;
                    largestArea = area;
                }
            }
            if (largest < 0) {
                return count;
            }
            Range whole = children[largest];
            int middle = level > DEEPEST_HEURISTIC ? whole.from + whole.count() / 2 : split(whole);
            children[largest] = range(whole.from, middle);
            children[count] = range(middle, whole.to);
        }
        return Bvh.WIDTH;
    }

    /** Reorders a range along the axis on which its centres spread most, and returns where its second part starts. */
    private int split(Range range) {
        int axis = 0;
        int low = 0;
        int spread = 0;
        for (int candidate = 0; candidate < 3; candidate++) {
            int min = Integer.MAX_VALUE;
            int max = Integer.MIN_VALUE;
            for (int slot = range.from; slot < range.to; slot++) {
                min = Math.min(min, centre(slot, candidate));
                max = Math.max(max, centre(slot, candidate));
            }
            if (max - min > spread) {
                axis = candidate;
                low = min;
                spread = max - min;
            }
        }
        if (spread == 0) {
            return range.from + range.count() / 2;
        }
        int bins = Math.min(BINS, range.count());
        int binWidth = spread / bins + 1;
        fillBins(range, axis, low, binWidth, bins);
        return partition(range, axis, low + binWidth * cheapestBoundary(bins, range.count()));
    }

    private void fillBins(Range range, int axis, int low, int binWidth, int bins) {
        for (int bin = 0; bin < bins; bin++) {
            binCounts[bin] = 0;
            clear(binBoxes, BOX * bin);
        }
        for (int slot = range.from; slot < range.to; slot++) {
            int bin = (centre(slot, axis) - low) / binWidth;
            binCounts[bin]++;
            include(binBoxes, BOX * bin, boxes, BOX * slot);
        }
    }

    /** The first bin of the second part, chosen so that area times count, summed over both parts, is least. */
    private int cheapestBoundary(int bins, int total) {
        int[] box = emptyBox();
        int count = 0;
        for (int bin = bins - 1; bin > 0; bin--) {
            include(box, 0, binBoxes, BOX * bin);
            count += binCounts[bin];
            costsAbove[bin] = area(box) * count;
        }
        clear(box, 0);
        count = 0;
        int best = 1;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int bin = 1; bin < bins; bin++) {
            include(box, 0, binBoxes, BOX * (bin - 1));
            count += binCounts[bin - 1];
            double cost = area(box) * count + costsAbove[bin];
            if (count < total && cost < bestCost) {
                best = bin;
                bestCost = cost;
            }
        }
        return best;
    }

    private int partition(Range range, int axis, int boundary) {
        int left = range.from;
        int right = range.to - 1;
        while (true) {
            while (centre(left, axis) < boundary) {
                left++;
            }
            while (centre(right, axis) >= boundary) {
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
        int[] box = emptyBox();
        for (int slot = from; slot < to; slot++) {
            include(box, 0, boxes, BOX * slot);
        }
        return new Range(from, to, box);
    }

    private static int[] emptyBox() {
        int[] box = new int[BOX];
        clear(box, 0);
        return box;
    }

    private static void clear(int[] box, int at) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = 2 * GRID;
            box[at + 3 + axis] = -2 * GRID;
        }
    }

    private static void include(int[] box, int at, int[] other, int otherAt) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = Math.min(box[at + axis], other[otherAt + axis]);
            box[at + 3 + axis] = Math.max(box[at + 3 + axis], other[otherAt + 3 + axis]);
        }
    }

    private static double area(int[] box) {
        double x = box[3] - box[0];
        double y = box[4] - box[1];
        double z = box[5] - box[2];
        return x * y + y * z + z * x;
    }

    private static void swap(int[] numbers, int a, int b) {
        int first = numbers[a];
        numbers[a] = numbers[b];
        numbers[b] = first;
    }
}
