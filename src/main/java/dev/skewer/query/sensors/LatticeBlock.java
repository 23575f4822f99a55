package dev.skewer.query.sensors;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Racking;
import dev.skewer.picking.Proximity;
import dev.skewer.picking.ViewHits;
import dev.skewer.query.ScenePicker;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Matrix4d;
import org.locationtech.jts.geom.Geometry;

/**
 * Some points of a {@link Lattice}, in one square of it. A set of them is a set of numbers, which count row by row. A camera
 * takes their level plane as its picture, so that each point is a pixel of a view.
 */
public final class LatticeBlock {
    static final int SIDE = 128;

    /** For fewer points than this, a ray each is quicker than a view of the whole square. */
    private static final int FEW = 200;

    /** A camera whose rays fall more gently than this sees the plane too nearly edge on for a view of it. */
    private static final double MIN_SLOPE = 0.005;

    /** A point on a floor is not in it, and nor is the end of a ray to it. */
    private static final double LIFT = 1e-5;

    private final Lattice lattice;
    private final int left;
    private final int top;
    private final BitSet points = new BitSet(SIDE * SIDE);

    LatticeBlock(Lattice lattice, int left, int top) {
        this.lattice = lattice;
        this.left = left;
        this.top = top;
    }

    void add(int row, int from, int to) {
        points.set((row - top) * SIDE + from - left, (row - top) * SIDE + to - left);
    }

    public List<Vec3> points(BitSet numbers) {
        return numbers.stream().mapToObj(this::point).toList();
    }

    public int column(int number) {
        return left + number % SIDE;
    }

    public int row(int number) {
        return top + number / SIDE;
    }

    public Vec3 point(int number) {
        return lattice.point(column(number), row(number));
    }

    /** Those that lie in no solid or glass, and in no rack. */
    public BitSet free(ScenePicker picker) {
        BitSet free = inTheAir(picker);
        double reach = SIDE * lattice.across().length();
        Bounds around = Bounds.around(middle().plus(Vec3.Y.times(LIFT)), new Vec3(1.5 * reach, 0, 1.5 * reach));
        for (Geometry rack : Racking.footprints(picker.objects(), around)) {
            lattice.within(rack).stream()
                    .filter(block -> block.left == left && block.top == top)
                    .forEach(block -> free.andNot(block.points));
        }
        return free;
    }

    private BitSet inTheAir(ScenePicker picker) {
        if (points.cardinality() < FEW) {
            return those(points, number -> isFree(point(number), picker));
        }
        // From above, a cut just over the plane shows a cap wherever it is inside something.
        double step = lattice.across().length();
        Vec3 middle = middle().plus(Vec3.Y.times(LIFT));
        Camera above = new Camera(
                middle.plus(Vec3.Y), middle, lattice.down().negated(), new Lens.Orthographic(SIDE * step), 0.5, 1.001);
        ViewHits<String> hits =
                picker.cutAt(middle.y()).nearest(View.of(above, Viewport.of(SIDE, SIDE)), picker::isObstacle);
        return those(points, number -> hits.distance(number % SIDE, number / SIDE) > 1 + LIFT / 2);
    }

    /** Whether a point lies in no solid or glass. */
    public static boolean isFree(Vec3 point, ScenePicker picker) {
        Vec3 lifted = point.plus(Vec3.Y.times(LIFT));
        Bounds at = new Bounds(lifted, lifted);
        boolean[] held = {false};
        picker.index().search(box -> box.intersects(at) ? 0 : 1, 1, item -> {
            held[0] |= picker.isObstacle(item.key()) && Proximity.holds(item, lifted);
            return held[0] ? 0 : 1;
        });
        return !held[0];
    }

    /** Those of some points, which a camera {@linkplain Sight#frames frames}, that nothing hides from it. */
    public BitSet seenBy(Sight sight, BitSet framed, ScenePicker picker) {
        Camera camera = sight.camera().camera();
        Vec3 offset = middle().minus(camera.eye());
        double farthest = offset.length() + SIDE * lattice.across().length();
        double height = Math.abs(offset.y()) - LIFT;
        if (framed.cardinality() < FEW || camera.isOrthographic() || height < MIN_SLOPE * farthest + LIFT) {
            return those(framed, number -> sight.sees(point(number), picker));
        }
        ViewHits<String> hits = picker.nearest(viewFrom(camera.eye(), offset, height), picker::blocksSight);
        return those(framed, number -> hits.patchAt(number % SIDE, number / SIDE) < 0);
    }

    /** The view from an eye whose pixels are the square's points, and which ends just before them. */
    private View viewFrom(Vec3 eye, Vec3 toMiddle, double height) {
        Vec3 right = lattice.across().normalized();
        Vec3 up = lattice.down().negated().normalized();
        double back = -Math.signum(toMiddle.y());
        double half = SIDE * lattice.across().length() / 2;
        double x = toMiddle.dot(right);
        double y = toMiddle.dot(up);
        Matrix4d view = new Matrix4d(right.x(), up.x(), 0, 0, 0, 0, back, 0, right.z(), up.z(), 0, 0, 0, 0, 0, 1)
                .translate(-eye.x(), -eye.y(), -eye.z());
        Matrix4d projection =
                new Matrix4d().frustum(x - half, x + half, y - half, y + half, height, Proximity.TOUCH, true);
        return View.ofMatrices(
                view.get(new double[16]), projection.get(new double[16]), DepthRange.REVERSED, Viewport.of(SIDE, SIDE));
    }

    private Vec3 middle() {
        return lattice.point(left + (SIDE - 1) / 2.0, top + (SIDE - 1) / 2.0);
    }

    /** The numbers of a set that pass a test. */
    public static BitSet those(BitSet numbers, IntPredicate test) {
        long[] words = numbers.toLongArray();
        for (int word = 0; word < words.length; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                if (!test.test(word * Long.SIZE + Long.numberOfTrailingZeros(rest))) {
                    words[word] ^= Long.lowestOneBit(rest);
                }
            }
        }
        return BitSet.valueOf(words);
    }
}
