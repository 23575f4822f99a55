package dev.skewer.query.probes;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rays from a camera, spread evenly over a target. They aim at its triangles (for a solid, at those of the box around it),
 * each in proportion to how large it looks. So a small, thin or scattered target gets as many rays as one that fills the view.
 */
final class TargetRays {
    private static final double GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
    private static final TriangleMesh CUBE = new Box(Vec3.ONE).triangles();

    private final List<Item<String>> items;
    private final Vec3 eye;
    private final Vec3 forward;
    private final boolean parallel;

    /** For each item, its triangles' place relative to the eye, and how many triangles there are up to its last. */
    private final Transform[] frames;

    private final double[] triangleEnds;

    /** The running sum of the triangles' apparent sizes. */
    private final double[] sums;

    /**
     * One ray, and what it was aimed at.
     *
     * @param triangle the mesh triangle aimed at; −1 on a solid
     * @param weight close to 1; it corrects for rays lying a little denser in some places than in others
     */
    record Aim(Ray ray, String id, int triangle, double weight) {}

    TargetRays(List<Item<String>> items, Camera camera) {
        this.items = items;
        this.eye = camera.eye();
        this.forward = camera.forward();
        this.parallel = camera.isOrthographic();
        this.frames = items.stream().map(this::frameOf).toArray(Transform[]::new);
        this.triangleEnds = IntStream.range(0, items.size())
                .mapToDouble(item -> mesh(item).triangleCount())
                .toArray();
        this.sums = IntStream.range(0, items.size())
                .boxed()
                .flatMapToDouble(item -> Arrays.stream(sizes(item)))
                .toArray();
        accumulate(triangleEnds);
        accumulate(sums);
    }

    boolean isEmpty() {
        return sums.length == 0 || !(sums[sums.length - 1] > 0);
    }

    /** Ray number {@code index} of {@code count}: a point of a Fibonacci lattice, laid across all the triangles in turn. */
    Aim aim(int index, int count) {
        double position = (index + 0.5) / count * sums[sums.length - 1];
        int overall = firstAbove(sums, position);
        double before = overall == 0 ? 0 : sums[overall - 1];
        double u = (position - before) / (sums[overall] - before);
        double v = (index + 0.5) * GOLDEN_RATIO % 1;
        int item = firstAbove(triangleEnds, overall);
        int triangle = overall - (item == 0 ? 0 : (int) triangleEnds[item - 1]);
        SeenTriangle facet = facet(item, triangle);
        String id = items.get(item).key();
        int aimedAt = isSolid(item) ? -1 : triangle;
        if (parallel) {
            Vec3 offset = facet.at(u, v);
            Vec3 origin = eye.plus(offset.minus(forward.times(offset.dot(forward))));
            return new Aim(
                    new Ray(origin, forward, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY), id, aimedAt, 1);
        }
        SeenTriangle.Direction direction = facet.onUnitSphere().direction(u, v);
        return new Aim(Ray.of(eye, direction.vector()), id, aimedAt, direction.weight());
    }

    private Transform frameOf(Item<String> item) {
        Transform world = item.worldFromLocal();
        Transform frame = world.withOrigin(world.origin().minus(eye));
        return item.shape() instanceof Solid solid ? frame.times(Transform.scaling(solid.size())) : frame;
    }

    /** A box's front faces and its back faces each cover it once, so only one set gets rays. From inside, all are back faces. */
    private double[] sizes(int item) {
        double[] sizes = new double[mesh(item).triangleCount()];
        Arrays.setAll(sizes, triangle -> {
            SeenTriangle facet = facet(item, triangle);
            return parallel ? facet.areaAlong(forward) : facet.onUnitSphere().solidAngle();
        });
        if (!isSolid(item)) {
            return Arrays.stream(sizes).map(Math::abs).toArray();
        }
        double side = items.get(item).worldFromLocal().determinant() < 0 ? -1 : 1;
        return Arrays.stream(sizes).map(size -> Math.max(0, side * size)).toArray();
    }

    private SeenTriangle facet(int item, int triangle) {
        TriangleMesh mesh = mesh(item);
        Transform frame = frames[item];
        return new SeenTriangle(
                frame.point(mesh.corner(triangle, 0)),
                frame.point(mesh.corner(triangle, 1)),
                frame.point(mesh.corner(triangle, 2)));
    }

    private boolean isSolid(int item) {
        return items.get(item).shape() instanceof Solid;
    }

    private TriangleMesh mesh(int item) {
        return items.get(item).shape() instanceof TriangleMesh mesh ? mesh : CUBE;
    }

    private static void accumulate(double[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
    }

    private static int firstAbove(double[] ascending, double value) {
        int low = 0;
        int high = ascending.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] > value) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
