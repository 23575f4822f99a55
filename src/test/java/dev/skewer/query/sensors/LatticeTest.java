package dev.skewer.query.sensors;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Meshes;
import dev.skewer.picking.Samples;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Polygon;

class LatticeTest {
    /** An L of 300 m², less a hole of 4. */
    private static Polygon floor(double east) {
        return PlanShapes.polygon(
                corners(east, 0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20),
                List.of(corners(east, 2, 2, 4, 2, 4, 4, 2, 4)));
    }

    private static List<PlanPoint> corners(double east, double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> new PlanPoint(east + numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    private static List<Vec3> pointsIn(Polygon region, int count) {
        return Lattice.sampling(region, 1, count).within(region).stream()
                .flatMap(block -> block.points(block.free(Scenes.picker())).stream())
                .toList();
    }

    @Test
    void itsPointsFillARegionEvenlyAndNothingElse() {
        List<Vec3> points = pointsIn(floor(0), 40_000);

        assertThat(points).hasSizeBetween(39_950, 40_050).doesNotHaveDuplicates();
        assertThat(points).allMatch(point -> floor(0).covers(PlanShapes.pointAt(PlanPoint.of(point))));
        assertThat(points.stream().filter(point -> point.z() > 10).count() / 40_000.0)
                .isCloseTo(100 / 296.0, within(0.001));
    }

    @Test
    void rowsOfAnyPitchDoNotFallInStepWithIt() {
        Polygon square = PlanShapes.polygon(corners(0, 0, 0, 24, 0, 24, 24, 0, 24), List.of());
        List<Vec3> points = pointsIn(square, 240 * 240);

        for (double pitch : new double[] {0.1, 0.2, 0.3, 1.2}) {
            assertThat(points.stream()
                                    .filter(point -> point.x() % pitch < pitch / 4)
                                    .count()
                            / (double) points.size())
                    .isCloseTo(0.25, within(0.002));
        }
    }

    @Test
    void aLongThinRegionGetsItsPointsToo() {
        assertThat(pointsIn(PlanShapes.polygon(corners(0, 0, 0, 500, 0, 500, 0.01, 0, 0.01), List.of()), 10_000))
                .hasSizeBetween(9950, 10_050);
    }

    /** The eye is above the plane, on the ceiling, below the plane, nearly in it, and at map coordinates. */
    @ParameterizedTest
    @CsvSource({"0, 1.6, 4", "0, 0, 5", "0, 1.6, 0.4", "0, 1.6, 1.601", "5400000, 1.6, 4", "5400000, 0, 5"})
    void aBlockGivesWhatEachOfItsPointsDoesAlone(double east, double y, double eyeHeight) {
        Samples samples = new Samples(3);
        List<SceneObject> things = new ArrayList<>(List.of(
                box("floor", v(22, 0.2, 22), v(east + 10, -0.1, 10)),
                box("ceiling", v(22, 0.2, 22), v(east + 10, 5.1, 10)),
                box("wall", v(0.2, 5, 22), v(east - 0.1, 2.5, 10))));
        for (int i = 0; i < 80; i++) {
            Vec3 place = v(east + samples.nextDouble(2, 20), samples.nextDouble(0, 3), samples.nextDouble(20));
            things.add(Scenes.turned(
                            Scenes.object("o" + i, i % 4 == 0 ? Meshes.table() : samples.solid(), place),
                            samples.nextDouble(90))
                    .withRole(i % 9 == 0 ? Role.GLASS : i % 11 == 0 ? Role.ZONE : Role.SOLID));
        }
        ScenePicker picker = Scenes.picker(things.toArray(SceneObject[]::new));
        Camera camera =
                new Camera(v(east, eyeHeight, 6), v(east + 9, 1, 8), Vec3.Y, new Lens.Perspective(80), 0.1, 100);
        Sight sight = new Sight(new NamedCamera("c", "c", camera, CameraSpec.DEFAULT, "", true));
        int solid = 0;
        int seen = 0;
        int hidden = 0;
        int differing = 0;

        for (LatticeBlock block : Lattice.sampling(floor(east), y, 20_000).within(floor(east))) {
            BitSet all = block.free(Scenes.picker());
            BitSet free = block.free(picker);
            BitSet framed = LatticeBlock.those(free, number -> sight.frames(block.point(number)));
            BitSet visible = block.seenBy(sight, framed, picker);

            assertThat(free)
                    .isEqualTo(LatticeBlock.those(all, number -> LatticeBlock.isFree(block.point(number), picker)));
            solid += all.cardinality() - free.cardinality();
            seen += visible.cardinality();
            hidden += framed.cardinality() - visible.cardinality();
            visible.xor(LatticeBlock.those(framed, number -> sight.sees(block.point(number), picker)));
            differing += visible.cardinality();
        }

        assertThat(List.of(solid, seen, hidden)).allMatch(count -> count > 300);
        assertThat(differing).as("the view's rays end 10 µm off the plane").isLessThanOrEqualTo(3);
    }
}
