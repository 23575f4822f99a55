package dev.skewer.query.sensors;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.Edition;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.RayCaster;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapSubject;
import dev.skewer.query.probes.Probes;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealLensTest {
    private static final Optics.Resolution PIXELS = new Optics.Resolution(2688, 1520);

    /** A lens of known k and f, worked out with none of the product's code. The product is told only its angles. */
    private record Known(double k, double f, boolean round, Camera camera) {
        static Known random(Random random, Camera camera) {
            if (random.nextInt(4) == 0) {
                return new Known(0, 760 / Math.toRadians(random.nextDouble(60, 115)), true, camera);
            }
            double k = random.nextDouble(-1, 1);
            return new Known(k, 1344 / r(k, Math.toRadians(random.nextDouble(15, 85))), false, camera);
        }

        static double r(double k, double angle) {
            return k > 0 ? Math.tan(k * angle) / k : k < 0 ? Math.sin(k * angle) / k : angle;
        }

        double degreesOver(double pixels) {
            double r = pixels / 2 / f;
            return 2 * Math.toDegrees(k > 0 ? Math.atan(k * r) / k : k < 0 ? Math.asin(k * r) / k : r);
        }

        SceneObject object(String id) {
            return Sensors.objectOf(
                    id,
                    camera,
                    1,
                    new Optics(
                            PIXELS,
                            round
                                    ? new Optics.Fisheye(degreesOver(1520))
                                    : new Optics.BothAngles(degreesOver(2688), degreesOver(1520))));
        }

        double density(Vec3 point, double steepest) {
            Vec3 offset = point.minus(camera.eye());
            double angle = Math.acos(offset.normalized().dot(camera.forward()));
            double turn = Math.atan2(offset.dot(camera.screenUp()), offset.dot(camera.right()));
            double radius = f * r(k, angle);
            boolean seen = Math.abs(k) * angle < Math.PI / 2
                    && (round
                            ? radius <= 760
                            : Math.abs(radius * Math.cos(turn)) <= 1344 && Math.abs(radius * Math.sin(turn)) <= 760)
                    && offset.length() >= camera.near()
                    && Math.toDegrees(Math.atan2(-offset.y(), Math.hypot(offset.x(), offset.z()))) <= steepest;
            return seen ? f / offset.length() * (k < 0 ? Math.cos(k * angle) : 1) : 0;
        }
    }

    private static NamedCamera named(SceneObject object) {
        return Scene.of(Layouts.flat(object)).cameras().get(0);
    }

    private static Vec3 spot(Random random) {
        return v(random.nextDouble(-9, 9), random.nextDouble(0, 2), random.nextDouble(-6, 6));
    }

    @Test
    void anyLensFramesAndResolvesWhatBruteForceSays() {
        Random random = new Random(1);
        int seen = 0;
        for (int lens = 0; lens < 200; lens++) {
            Known known = Known.random(
                    random, new Camera(spot(random), spot(random), spot(random), Camera.DEFAULT_LENS, 0.8, 100));
            double steepest = lens % 2 == 0 ? 90 : random.nextDouble(0, 90);
            Sight sight = new Sight(named(known.object("c")), steepest);
            for (int sample = 0; sample < 400; sample++) {
                Vec3 point = known.camera.eye().plus(Vec3.ONE.map(one -> random.nextGaussian(0, 3)));
                double expected = known.density(point, steepest);
                double wanted = random.nextDouble(1, 600);
                assertThat(sight.serves(point, 0) ? sight.densityAt(point) : 0).isCloseTo(expected, within(1e-6));
                assertThat(sight.serves(point, wanted)).isEqualTo(expected >= wanted);
                seen += expected > 0 ? 1 : 0;
            }
        }
        assertThat(seen).isBetween(8000, 40_000);
    }

    @Test
    void eachPixelsRayLandsOnThatPixelAndTheFlatViewLiesInsideThePicture() {
        Random random = new Random(2);
        for (int lens = 0; lens < 100; lens++) {
            Known known = Known.random(random, Camera.lookingAt(spot(random), spot(random)));
            NamedCamera named = named(known.object("c"));
            LensView view = LensView.of(named, Viewport.of(2688, 1520));
            double x = random.nextDouble(-530, 530);
            double y = random.nextDouble(-530, 530);
            Vec3 way = view.ray(1344 + x, 760 - y).orElseThrow().direction();
            double radius = known.f * Known.r(known.k, Math.acos(way.dot(known.camera.forward())));
            assertNear(
                    v(way.dot(known.camera.right()), way.dot(known.camera.screenUp()), 0)
                            .normalized()
                            .times(radius),
                    v(x, y, 0),
                    1e-5);
            assertThat(new Sight(named)
                            .frames(view.flat().ray(1, 1, RayMethod.CAMERA).at(5)))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theAreaRuleAndTheMapAgreeWithBruteForce(int seed) {
        Random random = new Random(seed);
        List<Known> lenses = Stream.generate(
                        () -> Known.random(random, Camera.lookingAt(spot(random).with(Axis.Y, 4), spot(random))))
                .limit(3)
                .toList();
        Hierarchy objects = Layouts.flat(box("pillar", v(1, 6, 1), v(2, 3, 0)));
        for (int index = 0; index < lenses.size(); index++) {
            objects = objects.add(lenses.get(index).object("c" + index), null);
        }
        Scene scene = Scene.of(objects);
        ScenePicker picker = ScenePicker.of(objects);
        double steepest = 20 + 15 * seed;
        Area area = new Area(Plans.points(-9, -6, 9, -6, 9, 6, -9, 6), 1.6, List.of(), 125.0, null, null, steepest);
        int free = 0;
        int sharp = 0;
        for (double x = -8.98; x < 9; x += 0.04) {
            for (double z = -5.98; z < 6; z += 0.04) {
                Vec3 point = v(x + 1e-3, 1.6, z + 1e-3);
                if (Math.abs(point.x() - 2) > 0.5 || Math.abs(point.z()) > 0.5) {
                    free++;
                    sharp += lenses.stream()
                                    .anyMatch(lens -> lens.density(point, steepest) >= 125
                                            && picker.nearest(Ray.of(
                                                                    point,
                                                                    lens.camera
                                                                            .eye()
                                                                            .minus(point)
                                                                            .normalized())
                                                            .within(0, point.distanceTo(lens.camera.eye())))
                                                    .isEmpty())
                            ? 1
                            : 0;
                }
            }
        }
        double expected = (double) sharp / free;

        assertThat(expected).isBetween(0.02, 0.98);
        assertThat(Probes.answer(scene, picker, new Probe("a", "a", area, Extras.NONE), Progress.NONE)
                        .value())
                .isCloseTo(expected, within(0.003));
        assertThat(CameraMap.of(
                                MapSubject.of(area, scene),
                                picker,
                                new DensityBands(Edition.OODPCVS.densities()),
                                CameraMap.Detail.FINE,
                                Progress.NONE)
                        .share(Band.PERCEIVE))
                .isCloseTo(expected, within(0.003));
    }

    @ParameterizedTest
    @CsvSource({"103, 55, -0.76, 103, 55", "90, 80, 1, 90, 58.97", "120, 40, -1, 74.43, 40"})
    void anglesThatNoLensFitsAreNeverExceeded(double across, double down, double k, double gotAcross, double gotDown) {
        CameraSpec spec = CameraSpec.DEFAULT.withOptics(new Optics(PIXELS, new Optics.BothAngles(across, down)));

        assertThat(spec.curve().orElseThrow().k()).isCloseTo(k, within(0.005));
        assertThat(spec.degreesAcross()).isCloseTo(gotAcross, within(0.02));
        assertThat(spec.degreesDown()).isCloseTo(gotDown, within(0.02));
    }

    @Test
    void aFisheyeCoversWhatIsBehindItsPlaneUnlessThatIsHiddenOrItIs() {
        SceneObject fisheye = Sensors.objectOf(
                "c", Camera.lookingAt(Vec3.ZERO, v(0, 0, -1)), 1, new Optics(PIXELS, new Optics.Fisheye(220)));
        SceneObject target = box("target", v(0.2, 0.2, 0.2), v(5, 0, 0.5));
        ToDoubleFunction<Hierarchy> coverage = objects -> Objects.requireNonNull(Probes.answer(
                        Scene.of(objects),
                        ScenePicker.of(objects),
                        new Probe("p", "p", new Coverage("c", "target", null), Extras.NONE),
                        Progress.NONE)
                .value());

        assertThat(coverage.applyAsDouble(Layouts.flat(fisheye, target))).isEqualTo(1);
        assertThat(coverage.applyAsDouble(
                        Layouts.flat(fisheye, target, box("nearer than near", v(0.01, 1, 1), v(0.05, 0, 0)))))
                .isZero();
        assertThat(coverage.applyAsDouble(Layouts.flat(fisheye.withVisible(false), target)))
                .isZero();
    }

    @Test
    void aRenderShowsEachThingWhereTheLensPutsIt() {
        NamedCamera named = named(Sensors.objectOf(
                "c", Camera.lookingAt(v(0, 0, 0), v(0, 0, -1)), 1, new Optics(PIXELS, new Optics.Fisheye(200))));
        ScenePicker picker = ScenePicker.of(Layouts.flat(
                box("beside", v(1, 3, 3), v(3, 0, -1)).withColor(new Rgb(0xff0000)),
                box("above", v(2, 1, 2), v(-1, 3, -2)).withColor(new Rgb(0xff0000)),
                box("ahead", v(1, 1, 1), v(-1, -1, -4)).withColor(new Rgb(0xff0000))));
        LensView view = LensView.of(named, Viewport.of(160, 120));

        BufferedImage cast = new RayCaster(picker, view).cutOut(Progress.NONE);
        BufferedImage rendered = new Renderer(picker).picture(view, Background.LIGHT, Progress.NONE);

        int hit = 0;
        int differing = 0;
        for (int pixel = 0; pixel < 160 * 120; pixel++) {
            boolean met = cast.getRGB(pixel % 160, pixel / 160) != 0;
            int rgb = rendered.getRGB(pixel % 160, pixel / 160);
            hit += met ? 1 : 0;
            differing += met == (rgb >> 16 & 255) > 1.6 * (rgb & 255) ? 0 : 1;
        }
        assertThat(hit).isGreaterThan(1500);
        assertThat(differing).as("only edges differ").isLessThan(hit / 15);
    }

    @Test
    void aPtzReachesAsFarAsItsZoomOrAWall() {
        Optics optics = new Optics(PIXELS, new Optics.Horizontal(100), null, new Span(90, 100), true);
        NamedCamera ptz = named(Sensors.objectOf("c", Camera.lookingAt(v(0, 2, 0), v(0, 0, -1)), 1, optics));
        ScenePicker picker = ScenePicker.of(
                Layouts.flat(box("floor", v(40, 0.2, 40), v(0, -0.1, 0)), box("wall", v(1, 3, 4), v(3.5, 1.5, 0))));

        List<Vec3> reach = PtzReach.of(ptz, picker);

        assertNear(reach.get(0), v(3, 2, 0), 1e-9);
        assertNear(reach.get(reach.size() / 2), v(-1344.0 / 250, 2, 0), 1e-9);
        assertThat(new Sight(ptz).frames(v(0, 1, 3)))
                .as("behind where it is parked")
                .isFalse();
    }
}
