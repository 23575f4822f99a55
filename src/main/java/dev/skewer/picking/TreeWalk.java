package dev.skewer.picking;

import java.util.function.IntConsumer;
import org.joml.Matrix4x3d;

/** Walks a {@link Bvh} once for a whole tile, from front to back, past all that is out of view or hidden. */
final class TreeWalk {
    private static final int CHILD_BITS = Bvh.WIDTH - 1;
    private static final int NONE = Integer.MAX_VALUE;

    private final Bvh tree;
    private final Frame frame;
    private final Outline outline;
    private final Occlusion occlusion;
    private final IntConsumer visitor;

    /** The direction of view in the tree's space, scaled so that depths make whole numbers. */
    private final float aheadX;

    private final float aheadY;
    private final float aheadZ;

    /** {@code visitor} gets the link of each leaf that may show, while {@code outline} is that leaf's. */
    TreeWalk(Bvh tree, Frame owner, Outline outline, Occlusion occlusion, IntConsumer visitor) {
        this.tree = tree;
        this.frame = new Frame(owner, tree);
        this.outline = outline;
        this.occlusion = occlusion;
        this.visitor = visitor;
        Matrix4x3d m = frame.rasterFromLocal;
        double scale = 0x1p28 / (Math.abs(m.m02()) + Math.abs(m.m12()) + Math.abs(m.m22()));
        this.aheadX = (float) (m.m02() * scale);
        this.aheadY = (float) (m.m12() * scale);
        this.aheadZ = (float) (m.m22() * scale);
    }

    /** {@code clips} is the set of planes that the tree is not known to lie within. */
    void run(int clips) {
        if (tree.order.length > 0) {
            visit(0, clips);
        }
    }

    private void visit(int node, int clips) {
        int a = depthKey(node, 0);
        int b = depthKey(node, 1);
        int c = depthKey(node, 2);
        int d = depthKey(node, 3);
        int middleLow = Math.max(Math.min(a, b), Math.min(c, d));
        int middleHigh = Math.min(Math.max(a, b), Math.max(c, d));
        int next = Math.min(Math.min(a, b), Math.min(c, d));
        int second = Math.min(middleLow, middleHigh);
        int third = Math.max(middleLow, middleHigh);
        int fourth = Math.max(Math.max(a, b), Math.max(c, d));
        for (; next != NONE; next = second, second = third, third = fourth, fourth = NONE) {
            int at = Bvh.boxOf(node, next & CHILD_BITS);
            if (outline.project(
                    frame,
                    tree.number(at),
                    tree.number(at + 1),
                    tree.number(at + 2),
                    tree.number(at + 3),
                    tree.number(at + 4),
                    tree.number(at + 5),
                    clips)) {
                int link = tree.nodes[node + (next & CHILD_BITS)];
                if (occlusion.hides(outline)) {
                    continue;
                }
                if (link < 0) {
                    visitor.accept(link);
                } else {
                    visit(link, outline.clips);
                }
            }
        }
    }

    /** The depth of a child's centre, with the child's number in its lowest bits. */
    private int depthKey(int node, int child) {
        int at = Bvh.boxOf(node, child);
        int depth = (int) (aheadX * tree.number(at) + aheadY * tree.number(at + 1) + aheadZ * tree.number(at + 2));
        return tree.nodes[node + child] == Bvh.NO_CHILD ? NONE : (depth & ~CHILD_BITS) | child;
    }
}
