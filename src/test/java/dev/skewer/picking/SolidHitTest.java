package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolidHitTest {
    private static final Vec3 TWO = Vec3.ONE.times(2);
    private static final Vec3 AHEAD = new Vec3(0, 0, -1);
    private final Samples samples = new Samples(11);

    @Test
    void nothingBehindTheEyeOrOutsideTheClipPlanesIsHit() {
        Picker<String> picker = Picker.of(
                List.of(cube("behind", 1, 3), cube("close", 0.5, -0.5), cube("far", 1, -200), cube("seen", 1, -5)));
        View view =
                View.of(new Camera(Vec3.ZERO, AHEAD, Vec3.Y, new Lens.Perspective(60), 1, 100), Viewport.of(80, 60));
        assertThat(picker.all(view.ray(40, 30, RayMethod.INVERSE)))
                .extracting(Hit::key)
                .containsExactly("seen");
        assertThat(picker.touching(view.frustum())).containsExactly("seen");
    }

    @Test
    void fromInsideABoxItsFarWallComesAfterWhatItHolds() {
        List<Hit<String>> hits =
                Picker.of(List.of(cube("room", 10, 0), cube("chair", 1, -2))).all(Ray.of(Vec3.ZERO, AHEAD));
        assertThat(hits).extracting(Hit::key).containsExactly("chair", "room");
        Hit<String> room = hits.get(1);
        assertThat(room.backFace()).isTrue();
        assertThat(room.crossings()).containsExactly(5.0);
        assertThat(room.thickness()).isEqualTo(5);
        assertThat(room.normal()).isEqualTo(AHEAD);
        assertThat(room.face()).isEqualTo("-Z");
    }

    @Test
    void theFarPlaneCutsExitAndThickness() {
        Hit<String> hit = Picker.of(List.of(cube("a", 2, -5)))
                .nearest(new Ray(Vec3.ZERO, AHEAD, 0, 4.5))
                .orElseThrow();
        assertThat(hit.exit()).isEqualTo(4);
        assertThat(hit.thickness()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @EnumSource
    void aSceneFarFromTheOriginIsPickedToThePixel(RayMethod method) {
        Vec3 site = new Vec3(5.4e6, 120, 5.4e6);
        Picker<String> picker = Picker.of(List.of(new Item<>("a", new Box(TWO), Transform.translation(site))));
        Camera camera = new Camera(site.plus(new Vec3(0, 0, 11)), site, Vec3.Y, new Lens.Perspective(90), 0.1, 1e4);
        View view = View.of(camera, Viewport.of(800, 600));
        assertThat(picker.nearest(view.ray(429.999, 300, method))).isPresent();
        assertThat(picker.nearest(view.ray(430.001, 300, method))).isEmpty();
    }

    @Test
    void scalesDoNotChangeTheOrderAndASingularItemHarmsNoOther() {
        Picker<String> picker = Picker.of(List.of(
                scaled("huge", Vec3.ONE.times(1e4), -6000),
                scaled("flattened", new Vec3(1, 0, 1), -1),
                scaled("mirrored", new Vec3(1, 1, -1), -5),
                scaled("tiny", Vec3.ONE.times(1e-4), -10)));
        List<Hit<String>> hits = picker.all(Ray.of(Vec3.ZERO, AHEAD));
        assertThat(hits).extracting(Hit::key).containsExactly("mirrored", "tiny", "huge");
        assertThat(hits.stream().mapToDouble(Hit::distance).toArray())
                .containsExactly(new double[] {4.5, 9.99995, 1000}, within(1e-9));
        assertThat(hits.get(0).normal()).isEqualTo(Vec3.Z);
        assertThat(hits.get(0).backFace()).isFalse();
    }

    @Test
    void zeroComponentsInAFacesPlaneHit() {
        for (double zero : new double[] {0.0, -0.0}) {
            Hit<String> hit = hit(new Box(TWO), new Ray(new Vec3(1, -1, 5), new Vec3(zero, zero, -1), 0, 100))
                    .orElseThrow();
            assertThat(hit.crossings()).containsExactly(4.0, 6.0);
            assertThat(hit.normal()).isEqualTo(Vec3.Z);
        }
    }

    @Test
    void raysAlongEdgesAndThroughCornersHitUnderAnyTransform() {
        for (int i = 0; i < 3000; i++) {
            Solid solid = samples.flatSided();
            Transform world = samples.placement(i % 3 == 0 ? 5e6 : 50);
            Picker<String> picker = Picker.of(List.of(new Item<>("a", solid, world)));
            Vec3 corner = world.point(solid.size().times(-0.5));
            Vec3 edge =
                    world.column(List.of(Axis.values()).get(samples.nextInt(3))).normalized();
            assertThat(picker.nearest(Ray.of(corner.minus(edge.times(7)), edge))
                            .orElseThrow()
                            .distance())
                    .isCloseTo(7, within(1e-7));
            Vec3 eye = corner.plus(samples.direction().times(20));
            assertThat(picker.nearest(Ray.of(eye, corner.minus(eye)))
                            .orElseThrow()
                            .distance())
                    .isLessThan(20 + 1e-5);
        }
    }

    @Test
    void curvedHitsLieOnTheTrueSurfaceWithTrueNormals() {
        int hits = 0;
        for (int i = 0; i < 3000; i++) {
            Vec3 size = samples.between(0.5, 3);
            Solid solid = i % 2 == 0 ? new Sphere(size) : new Cylinder(size);
            Transform world = samples.placement(0.5);
            Ray ray = samples.ray(1.5);
            Optional<Hit<String>> found =
                    Picker.of(List.of(new Item<>("a", solid, world))).nearest(ray);
            if (found.isEmpty()) {
                assertThat(Picker.of(List.of(new Item<>("a", solid.triangles(), world)))
                                .nearest(ray))
                        .isEmpty();
                continue;
            }
            hits++;
            Hit<String> hit = found.get();
            for (boolean first : new boolean[] {true, false}) {
                Vec3 point = world.inverse().point(ray.at(first ? hit.distance() : hit.exit()));
                Vec3 unit = new Vec3(point.x() / size.x(), point.y() / size.y(), point.z() / size.z()).times(2);
                double gauge =
                        i % 2 == 0 ? unit.length() : Math.max(Math.hypot(unit.x(), unit.z()), Math.abs(unit.y()));
                assertThat(gauge).isCloseTo(1, within(1e-12));
                // The solid reaches no further along a true outward normal than the point itself.
                Vec3 normal = world.transposed(first ? hit.normal() : hit.exitNormal());
                assertThat(solid.support(normal).dot(normal)).isCloseTo(point.dot(normal), within(1e-9));
            }
        }
        assertThat(hits).isGreaterThan(1000);
    }

    @Test
    void aSmallSphereIsHitAccuratelyFromFarAway() {
        Hit<String> hit = hit(new Sphere(Vec3.ONE.times(0.01)), Ray.of(new Vec3(0.003, 0, 1e6), AHEAD))
                .orElseThrow();
        assertThat(hit.thickness()).isCloseTo(0.008, within(1e-9));
    }

    @Test
    void tangentRaysHit() {
        assertThat(hit(new Sphere(TWO), Ray.of(new Vec3(1, 0, 5), AHEAD))
                        .orElseThrow()
                        .crossings())
                .containsExactly(5.0);
        assertThat(hit(new Cylinder(TWO), Ray.of(new Vec3(0.6, -5, 0.8), Vec3.Y))
                        .orElseThrow()
                        .crossings())
                .containsExactly(4.0, 6.0);
        assertThat(hit(new Ramp(TWO), Ray.of(new Vec3(0, -3, 3), new Vec3(0, 1, -1)))
                        .orElseThrow()
                        .distance())
                .isCloseTo(Math.sqrt(8), within(1e-12));
    }

    @Test
    void raysAlongACylindersSideHitUnderAnyTransform() {
        for (int i = 0; i < 2000; i++) {
            Transform world = samples.placement(50);
            Vec3 rim = Transform.rotation(Vec3.Y, samples.nextDouble(360)).point(new Vec3(1, -1, 0));
            Vec3 axis = world.column(Axis.Y).normalized();
            Picker<String> picker = Picker.of(List.of(new Item<>("a", new Cylinder(TWO), world)));
            assertThat(picker.nearest(Ray.of(world.point(rim).minus(axis.times(7)), axis))
                            .orElseThrow()
                            .distance())
                    .isCloseTo(7, within(1e-9));
        }
    }

    @Test
    void facesAreNamed() {
        Ray ray = Ray.of(new Vec3(0, 0.5, 5), AHEAD);
        assertThat(hit(new Ramp(TWO), ray).orElseThrow().face()).isEqualTo("slope");
        assertThat(hit(new Ramp(TWO), ray).orElseThrow().distance()).isEqualTo(5.5);
        assertThat(hit(new Cylinder(TWO), ray).orElseThrow().face()).isEqualTo("side");
        assertThat(hit(new Cylinder(TWO), Ray.of(new Vec3(0, -5, 0), Vec3.Y))
                        .orElseThrow()
                        .face())
                .isEqualTo("-Y");
    }

    @Test
    void flatSolidsKeepTheirOutlineAndAreMetFromOutsideOnBothSides() {
        Vec3 flat = new Vec3(0, 2, 2);
        for (Solid solid : List.of(new Box(flat), new Sphere(flat), new Cylinder(flat), new Ramp(flat))) {
            for (double side : new double[] {-1, 1}) {
                Hit<String> hit = hit(solid, Ray.of(new Vec3(3 * side, -0.2, 0.1), Vec3.X.times(-side)))
                        .orElseThrow();
                assertThat(hit.crossings()).containsExactly(3.0);
                assertThat(hit.normal()).isEqualTo(new Vec3(side, 0, 0));
                assertThat(hit.backFace()).isFalse();
                assertThat(hit.thickness()).isZero();
            }
            assertThat(hit(solid, Ray.of(new Vec3(-3, 0.9, 0.9), Vec3.X)).isPresent())
                    .isEqualTo(solid instanceof Box || solid instanceof Cylinder);
        }
    }

    private static Optional<Hit<String>> hit(Solid solid, Ray ray) {
        return Picker.of(List.of(new Item<>("a", solid, Transform.IDENTITY))).nearest(ray);
    }

    private static Item<String> cube(String key, double size, double z) {
        return new Item<>(key, new Box(Vec3.ONE.times(size)), Transform.translation(new Vec3(0, 0, z)));
    }

    private static Item<String> scaled(String key, Vec3 scale, double z) {
        return new Item<>(key, new Box(Vec3.ONE), Transform.of(new Vec3(0, 0, z), Vec3.ZERO, scale));
    }
}
