package dev.skewer.query.map;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Probes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraMapTest {
    private static final List<PlanPoint> L_SHAPE = Plans.points(-8, -6, 8, -6, 8, 0, 2, 0, 2, 6, -8, 6);
    private static final double CELL = 0.04;

    private record Block(Bounds bounds, Role role) {}

    /** A pinhole of 1920 by 1080 pixels, worked out with none of the product's code. */
    private record Pinhole(Vec3 eye, Vec3 target, double hfov) {
        double density(Vec3 point, List<Block> blocks) {
            Vec3 forward = target.minus(eye).normalized();
            Vec3 right = forward.cross(Vec3.Y).normalized();
            Vec3 offset = point.minus(eye);
            double tangent = Math.tan(Math.toRadians(hfov / 2));
            double half = offset.dot(forward) * tangent;
            boolean seen = Math.abs(offset.dot(right)) <= half
                    && Math.abs(offset.dot(right.cross(forward))) <= half * 1080 / 1920
                    && blocks.stream().noneMatch(block -> block.role == Role.SOLID && crosses(block.bounds, offset));
            return seen ? 960 / tangent / offset.length() : 0;
        }

        private boolean crosses(Bounds box, Vec3 offset) {
            double from = 0;
            double to = 1;
            for (Axis axis : Axis.values()) {
                double a = (box.min().get(axis) - eye.get(axis)) / offset.get(axis);
                double b = (box.max().get(axis) - eye.get(axis)) / offset.get(axis);
                from = Math.max(from, Math.min(a, b));
                to = Math.min(to, Math.max(a, b));
            }
            return from < to;
        }

        SceneObject object(String id) {
            Optics optics = new Optics(new Optics.Resolution(1920, 1080), new Optics.Horizontal(hfov));
            return Sensors.objectOf(id, Camera.lookingAt(eye, target), 1, optics);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theProbeAndTheMapAgreeWithBruteForce(int seed) {
        Random random = new Random(seed);
        Supplier<Vec3> spot = () -> v(random.nextDouble(-8, 8), random.nextDouble(0, 2), random.nextDouble(-6, 6));
        List<Block> blocks = new ArrayList<>();
        List<Pinhole> cameras = new ArrayList<>();
        Hierarchy objects = Hierarchy.EMPTY;
        for (int index = 0; index < 12; index++) {
            Vec3 size = Vec3.ONE.map(one -> random.nextDouble(0.4, 3));
            Vec3 center = spot.get();
            Role role = index < 2 ? Role.GLASS : index < 4 ? Role.ZONE : Role.SOLID;
            blocks.add(new Block(Bounds.around(center, size), role));
            objects = objects.add(box("box-" + index, size, center).withRole(role), null);
        }
        for (int index = 0; index < 3; index++) {
            cameras.add(new Pinhole(spot.get().with(Axis.Y, 4), spot.get(), random.nextDouble(60, 110)));
            objects = objects.add(cameras.get(index).object("camera-" + index), null);
        }
        double y = random.nextDouble(0, 1.8);
        Scene scene = Scene.of(objects);
        ScenePicker picker = ScenePicker.of(objects);
        Area area = new Area(L_SHAPE, y, List.of(), seed == 1 ? null : 125.0, null, null);
        CameraMap map = CameraMap.of(
                MapSubject.of(area, scene), picker, DensityBands.DEFAULT, CameraMap.Detail.FINE, Progress.NONE);

        List<Double> densities = new ArrayList<>();
        int wrongCells = 0;
        for (double x = -8 + CELL / 2; x < 8; x += CELL) {
            for (double z = -6 + CELL / 2; z < (x < 2 ? 6 : 0); z += CELL) {
                Vec3 point = v(x, y, z);
                if (blocks.stream()
                        .noneMatch(block -> block.role != Role.ZONE
                                && block.bounds.clamp(point).equals(point))) {
                    double best = cameras.stream()
                            .mapToDouble(camera -> camera.density(point, blocks))
                            .max()
                            .orElseThrow();
                    densities.add(best);
                    Band band = best == 0 ? Band.BLIND : DensityBands.DEFAULT.bandOf(best);
                    wrongCells += map.at(PlanPoint.of(point)).equals(Optional.of(band)) ? 0 : 1;
                }
            }
        }

        DoubleUnaryOperator share =
                least -> densities.stream().filter(density -> density >= least).count() / (double) densities.size();
        double expected = share.applyAsDouble(seed == 1 ? Double.MIN_VALUE : 125);
        assertThat(expected).isBetween(0.05, 0.95);
        assertThat(Probes.answer(scene, picker, new Probe("area", "area", area, Extras.NONE), Progress.NONE)
                        .value())
                .isCloseTo(expected, within(0.002));
        assertThat(map.share(Band.BLIND)).isCloseTo(1 - share.applyAsDouble(Double.MIN_VALUE), within(0.002));
        DensityBands.DEFAULT.graded().forEach(band -> assertThat(map.share(band))
                .isCloseTo(share.applyAsDouble(DensityBands.DEFAULT.of(band)), within(0.002)));
        assertThat(wrongCells).as("only points on an edge differ").isLessThan(densities.size() / 200);
        assertThat(map.at(new PlanPoint(5, 3))).isEmpty();
    }

    @Test
    void theMapLiesOverTheFloorAndNotTheCeilingAndACameraWithNoResolutionHasNoDensity() {
        Camera down = new Camera(v(0, 102.5, 0), v(0, 100, 0), Vec3.Z, new Lens.Perspective(90), 0.1, 100);
        Hierarchy objects = tree(
                box("ceiling", v(12, 0.2, 12), v(0, 103.1, 0)),
                box("floor", v(10, 0.2, 10), v(0, 99.9, 0)),
                Sensors.objectOf("plain", down, 1, Optics.NONE));
        Scene scene = Scene.of(objects);
        ScenePicker picker = ScenePicker.of(objects);

        CameraMap map = CameraMap.of(
                MapSubject.of(Floors.of(scene, new Storey("hill", "Hill", 100, 3), picker), 0, scene),
                picker,
                DensityBands.DEFAULT,
                CameraMap.Detail.MEDIUM,
                Progress.NONE);

        assertThat(map.subject().y()).isEqualTo(100);
        assertThat(map.share(Band.SEEN)).isCloseTo(0.25, within(0.003));
        assertThat(map.share(Band.DETECT)).isZero();
        MapPicture picture = MapPicture.of(map);
        assertThat(IntStream.range(0, 20)
                        .map(x -> picture.argb().get(x) & 0xFFFFFF)
                        .distinct())
                .as("a blind spot is hatched")
                .containsExactlyInAnyOrder(Band.BLIND.rgb(), MapPicture.HATCH_GROUND);
    }

    @Test
    void anEmptySceneHasAnEmptyMap() {
        assertThat(CameraMap.ofFloors(
                                Scene.EMPTY,
                                Storey.GROUND,
                                ScenePicker.of(Hierarchy.EMPTY),
                                1.6,
                                DensityBands.DEFAULT,
                                Progress.NONE)
                        .isEmpty())
                .isTrue();
    }

    @Test
    void bandsMustRise() {
        assertThatThrownBy(() -> DensityBands.DEFAULT.with(Band.OBSERVE, 125)).hasMessageContaining("must rise");
        assertThatThrownBy(() -> DensityBands.DEFAULT.with(Band.DETECT, 0)).hasMessageContaining("must rise");
    }
}
