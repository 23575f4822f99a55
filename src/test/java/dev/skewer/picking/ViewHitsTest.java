package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A whole view must give, at every pixel, what that pixel's ray gives alone. */
class ViewHitsTest {
    private static final Vec3 FAR_OUT = new Vec3(5.4e6, 300, -4.1e5);
    private static final TriangleMesh BALL = new Sphere(Vec3.ONE.times(2)).triangles();
    private static final TriangleMesh TABLE = Meshes.table();
    private static final TriangleMesh OVERLAPPING = Meshes.ofBoxes(
            new Bounds(Vec3.ONE.negated(), new Vec3(0.5, 1, 0)), new Bounds(new Vec3(0, -0.5, -0.5), Vec3.ONE));
    private static final TriangleMesh LATTICE = new Box(Vec3.ONE.times(2))
            .triangles()
            .withHoles((triangle, point) -> (int) Math.floor(4 * (point.x() + point.y() + point.z())) % 2 == 0);

    /** Also those whose caps or holes have edges between two pixels. {@code -Dview.seeds=2000} tries more. */
    static LongStream seeds() {
        return LongStream.concat(
                LongStream.range(0, Integer.getInteger("view.seeds", 40)),
                LongStream.of(228, 427, 717, 732, 762, 1128, 1200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void scatteredThingsFromInsideAndOutside(long seed) {
        Samples samples = new Samples(seed * 7919);
        Vec3 middle = seed % 3 == 0 ? FAR_OUT : Vec3.ZERO;
        double spread = samples.nextDouble(1, 12);
        Picker<String> picker = scene(samples, () -> shape(samples), () -> Transform.translation(middle)
                .times(samples.placement(spread)));
        Vec3 eye = middle.plus(samples.direction().times(spread * Math.pow(4, samples.nextDouble(-1.5, 1.5))));
        boolean parallel = seed % 4 == 1;
        Camera camera = new Camera(
                eye,
                middle,
                Vec3.Y,
                parallel
                        ? new Lens.Orthographic(spread * samples.nextDouble(0.5, 6))
                        : new Lens.Perspective(samples.nextDouble(20, 150)),
                parallel ? samples.nextDouble(-spread, spread) : Math.pow(10, samples.nextDouble(-3, 0.3)),
                samples.nextBoolean() ? Double.POSITIVE_INFINITY : 2 + spread + eye.distanceTo(middle) / 2);
        View view = View.of(camera, new Viewport(7.25, 3, samples.nextDouble(90, 170), samples.nextDouble(70, 140)));

        check(
                samples.nextBoolean() ? picker : picker.cutAt(middle.y() + samples.nextDouble(-1, 1)),
                view,
                filter(seed));
    }

    /** Faces, edges, clip planes and the cut all fall on one grid, and so do the rays. */
    @ParameterizedTest
    @MethodSource("seeds")
    void thingsOnAGridThatTheRaysRunAlong(long seed) {
        Samples samples = new Samples(seed * 104_729);
        Vec3 middle = seed % 3 == 0 ? FAR_OUT : Vec3.ZERO;
        Supplier<Vec3> onGrid = () -> Vec3.ZERO.map(unused -> samples.nextInt(-6, 7) / 2.0);
        Picker<String> picker = scene(
                samples,
                () -> {
                    Vec3 size = Vec3.ZERO.map(unused -> samples.nextInt(9) == 0 ? 0 : samples.nextInt(1, 4));
                    return List.of(
                                    new Box(size),
                                    new Box(size),
                                    new Ramp(size),
                                    new Cylinder(size),
                                    new Box(size).triangles(),
                                    OVERLAPPING,
                                    LATTICE)
                            .get(samples.nextInt(7));
                },
                () -> Transform.of(
                        middle.plus(onGrid.get()), Vec3.ZERO.map(unused -> 90 * samples.nextInt(4)), Vec3.ONE));
        Vec3 back = List.of(Vec3.X, Vec3.Y, Vec3.Y.negated(), Vec3.Z, new Vec3(1, 0, 1))
                .get(samples.nextInt(5));
        Vec3 eye = middle.plus(onGrid.get()).plus(back.times(samples.nextInt(9)));
        int side = seed % 2 == 0 ? 81 : 161;
        Camera camera = new Camera(
                eye,
                eye.minus(back),
                back.y() == 0 ? Vec3.Y : Vec3.Z,
                seed % 4 < 2 ? new Lens.Orthographic(side / 8.0) : new Lens.Perspective(90),
                0.5,
                samples.nextInt(4, 16));

        check(
                samples.nextBoolean()
                        ? picker
                        : picker.cutAt(middle.y() + onGrid.get().y()),
                View.of(camera, Viewport.of(side, side)),
                filter(seed));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void underACutThatIsNotLevel(long seed) {
        Samples samples = new Samples(seed * 31_337);
        Vec3 normal = seed % 2 == 0 ? Vec3.Z : samples.direction();
        Picker<String> picker =
                scene(samples, () -> shape(samples), () -> samples.placement(3)).cutBy(new Plane(normal, 0.5));
        View view = View.of(
                Camera.lookingAt(normal.times(8).plus(samples.direction().times(4)), Vec3.ZERO), Viewport.of(150, 110));

        assertThat(check(picker, view, key -> true)).isGreaterThan(1000);
    }

    @Test
    void noRayLeaksOutOfAClosedMesh() {
        for (Vec3 middle : List.of(Vec3.ZERO, FAR_OUT)) {
            Picker<String> picker = Picker.of(List.of(new Item<>("ball", BALL, Transform.translation(middle))));
            for (int side : new int[] {15, 61, 401}) {
                for (Vec3 ahead : List.of(Vec3.X, Vec3.Y, Vec3.ONE)) {
                    Camera camera = new Camera(middle, middle.plus(ahead), Vec3.Z, new Lens.Perspective(140), 0.01, 9);
                    ViewHits<String> hits = picker.nearest(View.of(camera, Viewport.of(side, side)));

                    assertThat(IntStream.range(0, side * side)
                                    .mapToDouble(pixel -> hits.distance(pixel % side, pixel / side))
                                    .filter(distance -> !(distance > 0.98 && distance < 1.000001))
                                    .count())
                            .isZero();
                }
            }
        }
    }

    @Test
    void anEnginesOwnMatricesOfEitherHand() {
        Samples samples = new Samples(5);
        Picker<String> picker = scene(samples, () -> shape(samples), () -> samples.placement(4));
        double[] right = new Matrix4d().lookAt(3, 2, 6, 0, 0, 0, 0, 1, 0).get(new double[16]);
        double[] left = new Matrix4d().lookAtLH(3, 2, 6, 0, 0, 0, 0, 1, 0).get(new double[16]);
        Matrix4d offCentre = new Matrix4d().frustum(-1, 2, -1.5, 1, 2, 9);
        Matrix4d oblique = new Matrix4d(offCentre).m02(0.4).m12(-0.2);
        Matrix4d steep = new Matrix4d(offCentre).m02(6);

        for (View view : List.of(
                engine(right, offCentre, DepthRange.MINUS_ONE_TO_ONE),
                engine(right, oblique, DepthRange.MINUS_ONE_TO_ONE),
                engine(right, steep, DepthRange.MINUS_ONE_TO_ONE),
                engine(left, new Matrix4d().perspectiveLH(1, 1.3, 1, 50, true), DepthRange.ZERO_TO_ONE),
                engine(left, new Matrix4d().orthoLH(-4, 5, -3, 3, 4, 9, true), DepthRange.ZERO_TO_ONE))) {
            assertThat(check(picker, view, key -> true)).isGreaterThan(2000);
        }
    }

    @Test
    void aPatchNamesThePartAndItsInstance() {
        Picker<String> parts = Picker.of(List.of(new Item<>("beam", new Box(Vec3.ONE), Transform.IDENTITY)));
        Picker<String> picker = Picker.of(List.of(instance("rack", parts, Transform.IDENTITY)));
        ViewHits<String> hits =
                picker.nearest(View.of(Camera.lookingAt(Vec3.Z.times(3), Vec3.ZERO), Viewport.of(301, 301)));
        Patch<String> patch = hits.patch(hits.patchAt(150, 150));

        assertThat(hits.distance(150, 150)).isCloseTo(2.5, within(1e-12));
        assertThat(List.of(patch.key(), patch.outerKey(), patch.innerKey()))
                .containsExactly("rack/beam", "rack", "beam");
        assertThat(patch.isOfSameItem(hits.patch(hits.patchAt(100, 100)))).isTrue();
        assertThat(hits.key(0, 0)).isEmpty();
        assertThat(hits.distance(300, 300)).isInfinite();
        assertThatThrownBy(() -> hits.distance(301, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void anEmptyIndexIsMissedEverywhere() {
        assertThat(check(
                        Picker.of(List.of()),
                        View.of(Camera.lookingAt(Vec3.Z, Vec3.ZERO), Viewport.of(9, 5)),
                        key -> true))
                .isZero();
    }

    private static View engine(double[] view, Matrix4d projection, DepthRange depths) {
        return View.ofMatrices(view, projection.get(new double[16]), depths, Viewport.of(150, 110));
    }

    private static Predicate<String> filter(long seed) {
        return key -> seed % 5 != 0 || key.hashCode() % 3 != 0;
    }

    private static Shape shape(Samples samples) {
        return List.of(
                        samples.solid(),
                        samples.flatSided(),
                        new Box(samples.between(0.01, 1)),
                        new Box(new Vec3(2, 0, 1)),
                        BALL,
                        TABLE,
                        OVERLAPPING,
                        LATTICE)
                .get(samples.nextInt(8));
    }

    /** Items, instances within instances, and a second layer that moves one and withdraws another. */
    private static Picker<String> scene(Samples samples, Supplier<Shape> shapes, Supplier<Transform> places) {
        Picker<String> inner = Picker.of(List.of(
                new Item<>("a", shapes.get(), Transform.IDENTITY),
                new Item<>("b", shapes.get(), Transform.translation(Vec3.X))));
        Picker<String> outer = Picker.of(List.<Pickable<String>>of(
                new Item<>("c", shapes.get(), Transform.IDENTITY),
                instance("d", inner, Transform.of(Vec3.Y, new Vec3(0, 90, 0), new Vec3(1, -0.5, 1)))));
        List<Pickable<String>> entries = new ArrayList<>();
        for (int key = samples.nextInt(10, 60); key >= 0; key--) {
            entries.add(
                    key % 8 == 3
                            ? instance("i" + key, outer, places.get())
                            : new Item<>("n" + key, shapes.get(), places.get()));
        }
        return Picker.of(entries).edited(List.of(new Item<>("n0", shapes.get(), places.get())), List.of("i3"));
    }

    private static Instance<String> instance(String key, Picker<String> parts, Transform place) {
        return new Instance<>(key, parts, place, (whole, part) -> whole + "/" + part);
    }

    /** Returns how many pixels have a hit. */
    private static int check(Picker<String> picker, View view, Predicate<String> accept) {
        ViewHits<String> hits = picker.nearest(view, accept);
        int count = 0;
        for (int y = 0; y < hits.height(); y++) {
            for (int x = 0; x < hits.width(); x++) {
                Ray ray =
                        view.ray(view.viewport().x() + x + 0.5, view.viewport().y() + y + 0.5, RayMethod.CAMERA);
                Optional<Hit<String>> expected = picker.nearest(ray, accept);
                if (!hits.key(x, y).equals(expected.map(Hit::key))
                        || !(expected.isEmpty()
                                ? hits.distance(x, y) == Double.POSITIVE_INFINITY
                                : agrees(hits, x, y, ray, expected.get()))) {
                    fail(
                            "at %d, %d the view has %s at %s, and the ray %s on %s",
                            x, y, hits.key(x, y), hits.distance(x, y), expected, expected.map(Hit::face));
                }
                count += expected.isPresent() ? 1 : 0;
            }
        }
        return count;
    }

    private static boolean agrees(ViewHits<String> hits, int x, int y, Ray ray, Hit<String> expected) {
        Patch<String> patch = hits.patch(hits.patchAt(x, y));
        // Rounding moves a surface, and so a hit by more the flatter the ray meets it.
        double rounding = 1e-12 * (1 + Math.abs(expected.distance()))
                + 4e-15 * ray.origin().length();
        double off = Math.abs(hits.distance(x, y) - expected.distance());
        return off * Math.abs(expected.normal().dot(ray.direction())) <= rounding
                && hits.hit(x, y).orElseThrow().face().equals(expected.face())
                && patch.normal().distanceTo(expected.normal()) < 1e-9
                && patch.triangle() == expected.triangle()
                && patch.isCap() == expected.face().equals(Hit.CUT_FACE);
    }
}
