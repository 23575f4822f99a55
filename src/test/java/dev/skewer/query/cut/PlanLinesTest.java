package dev.skewer.query.cut;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.Wireframe;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

class PlanLinesTest {
    private static final double CUT = 1.2;

    private static Vec3 random(Random random, double low, double high) {
        return v(random.nextDouble(low, high), random.nextDouble(low, high), random.nextDouble(low, high));
    }

    /** Turned every way, stretched, and some mirrored. */
    private static Hierarchy heap(Random random, Vec3 centre, List<Function<Vec3, Form>> forms) {
        Hierarchy objects = Hierarchy.EMPTY;
        for (int i = 0; i < 24; i++) {
            Vec3 at = centre.plus(v(random.nextDouble(-3, 3), random.nextDouble(0, 1.6), random.nextDouble(-3, 3)));
            Vec3 scale = random(random, 0.7, 1.3).times(v(random.nextBoolean() ? -1 : 1, 1, 1));
            objects = objects.add(
                    SceneObject.of("o" + i, forms.get(i % forms.size()).apply(random(random, 0.4, 2)))
                            .withPlacement(new Placement.Trs(at, random(random, -180, 180), scale)),
                    null);
        }
        return objects;
    }

    private static Form slabWithHole(Vec3 size) {
        return Form.Slab.of(new SlabSpec(
                List.of(
                        new PlanPoint(-1, -1),
                        new PlanPoint(size.x(), -1),
                        new PlanPoint(0.4, 0.4),
                        new PlanPoint(-1, size.z())),
                List.of(List.of(new PlanPoint(-0.7, -0.7), new PlanPoint(0, -0.6), new PlanPoint(-0.5, 0))),
                size.y() / 2));
    }

    private static double distance(List<double[]> lines, boolean closed, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (double[] line : lines) {
            for (int at = closed ? 0 : 2; at < line.length; at += 2) {
                int before = (at == 0 ? line.length : at) - 2;
                least = Math.min(
                        least,
                        Distance.pointToSegment(
                                new Coordinate(0, 0),
                                new Coordinate(line[before] - x, line[before + 1] - y),
                                new Coordinate(line[at] - x, line[at + 1] - y)));
            }
        }
        return least;
    }

    private static double length(List<double[]> lines) {
        return lines.stream()
                .mapToDouble(line -> IntStream.range(1, line.length / 2)
                        .mapToDouble(
                                at -> Math.hypot(line[2 * at] - line[2 * at - 2], line[2 * at + 1] - line[2 * at - 1]))
                        .sum())
                .sum();
    }

    /** How high the picker finds the scene at a point, under the cut. */
    private static double heightAt(ScenePicker picker, double x, double z) {
        return picker.nearest(Ray.of(v(x, 10, z), v(0, -1, 0)))
                .map(hit -> 10 - hit.distance())
                .orElse(-100.0);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 0", "4, 5000000"})
    void theCutIsWhereThePickerMeetsACap(long seed, double away) {
        Random random = new Random(seed);
        Hierarchy objects = heap(
                random,
                v(away, 0, away),
                List.of(
                        SolidKind.BOX::sized,
                        SolidKind.SPHERE::sized,
                        SolidKind.CYLINDER::sized,
                        SolidKind.RAMP::sized,
                        PlanLinesTest::slabWithHole));
        PlanLines plan = PlanLines.of(objects, CUT);
        ScenePicker picker = ScenePicker.of(objects).cutAt(CUT);
        List<double[]> rings = plan.cut().stream().flatMap(List::stream).toList();
        List<Polygon> areas = plan.cut().stream().map(Areas::polygonOf).toList();
        int inside = 0;
        for (int i = 0; i < 1500; i++) {
            // Every other point lies within 3 mm of a corner of the cut.
            double[] ring = rings.get(random.nextInt(rings.size()));
            int corner = 2 * random.nextInt(ring.length / 2);
            double x = i % 2 == 0 ? away + random.nextDouble(-4, 4) : ring[corner] + random.nextDouble(-0.003, 0.003);
            double y =
                    i % 2 == 0 ? -away + random.nextDouble(-4, 4) : ring[corner + 1] + random.nextDouble(-0.003, 0.003);
            if (distance(rings, true, x, y) > 2e-4) {
                long holders = areas.stream()
                        .filter(area -> SimplePointInAreaLocator.containsPointInPolygon(new Coordinate(x, y), area))
                        .count();
                assertThat(holders).as("%s, %s", x, y).isEqualTo(heightAt(picker, x, -y) > CUT - 1e-8 ? 1 : 0);
                inside += (int) holders;
            }
        }
        assertThat(inside).isBetween(200, 1200);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 0", "4, 5000000"})
    void anEdgeIsDrawnJustWhereThePickerSeesIt(long seed, double away) {
        Random random = new Random(seed);
        Hierarchy objects = heap(
                random,
                v(away, 0, away),
                List.of(SolidKind.BOX::sized, SolidKind.RAMP::sized, PlanLinesTest::slabWithHole));
        List<double[]> below = PlanLines.of(objects, CUT).below();
        ScenePicker picker = ScenePicker.of(objects).cutAt(CUT);
        int[] counts = new int[2];
        for (Placed placed : objects.all()) {
            List<Vec3> ends = Wireframe.creases(placed);
            for (int i = 0; i < 3 * ends.size(); i += 2) {
                Vec3 point =
                        ends.get(i % ends.size()).lerp(ends.get(i % ends.size() + 1), random.nextDouble(0.01, 0.99));
                if (point.y() < CUT - 0.01) {
                    boolean seen = heightAt(picker, point.x(), point.z()) < point.y() + 1e-4;
                    assertThat(distance(below, false, point.x(), -point.z()) < 1e-6)
                            .as("%s at %s", placed.id(), point)
                            .isEqualTo(seen);
                    counts[seen ? 1 : 0]++;
                }
            }
        }
        assertThat(IntStream.of(counts)).allMatch(count -> count > 100);
    }

    @Test
    void boxesThatTouchAreOneOutlineOfFourCorners() {
        PlanLines plan = PlanLines.of(
                tree(
                        box("a", v(0.2, 3, 1), v(0.1, 1.5, 0)),
                        box("b", v(0.1, 3, 1), v(0.25, 1.5, 0)),
                        box("c", v(0.4, 3, 1), v(0.5, 1.5, 0))),
                CUT);
        assertThat(plan.cut()).hasSize(1);
        assertThat(plan.cut().get(0)).singleElement().satisfies(ring -> assertThat(ring)
                .hasSize(8));
        assertThat(plan.below()).isEmpty();
    }

    @Test
    void aTableHidesWhatIsUnderItUnlessItIsGlass() {
        SceneObject table = box("table", v(2, 0.1, 2), v(0, 0.8, 0));
        SceneObject crate = box("crate", v(1, 0.4, 1), v(1, 0.2, 0));
        SceneObject lamp = box("lamp", v(5, 0.1, 5), v(0, 2, 0));
        assertThat(length(PlanLines.of(tree(table, crate, lamp), CUT).below())).isCloseTo(8 + 2, within(1e-4));
        assertThat(length(PlanLines.of(tree(table.withRole(Role.GLASS), crate), CUT)
                        .below()))
                .isCloseTo(8 + 4, within(1e-4));
    }

    @Test
    void aPaneIsPartOfTheCutButNotOfItsOpaquePart() {
        PlanLines plan = PlanLines.of(
                tree(
                        box("pier", v(1, 3, 1), v(0, 1.5, 0)),
                        box("pane", v(2, 3, 0.1), v(1.5, 1.5, 0)).withRole(Role.GLASS)),
                CUT);
        assertThat(plan.cut())
                .singleElement()
                .satisfies(area -> assertThat(Areas.polygonOf(area).getArea()).isCloseTo(1.2, within(1e-9)));
        assertThat(plan.structure())
                .singleElement()
                .satisfies(area -> assertThat(Areas.polygonOf(area).getArea()).isCloseTo(1, within(1e-9)));
    }

    @Test
    void aBallBelowTheCutIsACircle() {
        PlanLines plan = PlanLines.of(
                tree(object("ball", new Sphere(Vec3.ONE), v(0, 0.5, 0))
                        .withPlacement(new Placement.Trs(v(0, 0.5, 0), v(20, 30, 40), Vec3.ONE))),
                CUT);
        assertThat(plan.below()).hasSize(1);
        assertThat(length(plan.below())).isCloseTo(Math.PI, within(0.01));
    }

    @Test
    void anOpenMeshGivesItsLineAndOneInsideOutItsArea() {
        TriangleMesh sheet =
                new TriangleMesh(new double[] {0, 0, 0, 3, 0, 0, 3, 2, 0, 0, 2, 0}, new int[] {0, 1, 2, 0, 2, 3});
        PlanLines open = PlanLines.of(tree(object("sheet", sheet, Vec3.ZERO)), CUT);
        assertThat(open.cut()).isEmpty();
        assertThat(open.openCut()).hasSize(1);
        assertThat(length(open.openCut())).isCloseTo(3, within(1e-9));

        TriangleMesh cube = new Box(v(2, 4, 3)).triangles();
        TriangleMesh inverted = new TriangleMesh(
                IntStream.range(0, 8)
                        .mapToObj(cube::vertex)
                        .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                        .toArray(),
                IntStream.range(0, 36).map(at -> cube.index(at / 3, 2 - at % 3)).toArray());
        assertThat(Areas.polygonOf(PlanLines.of(tree(object("cube", inverted, Vec3.ZERO)), CUT)
                                .cut()
                                .get(0))
                        .getArea())
                .isCloseTo(6, within(1e-9));
    }

    @Test
    void aZoneIsNotCutAndShowsOnlyOnItsStorey() {
        Hierarchy objects = tree(
                box("keep", v(2, 2, 2), v(0, 1, 0)).withRole(Role.ZONE),
                box("deck", v(9, 0.2, 9), v(0, 3, 0)),
                box("ghost", v(1, 9, 1), Vec3.ZERO).withVisible(false));
        assertThat(PlanLines.of(objects, CUT).cut()).isEmpty();
        assertThat(PlanLines.of(objects, CUT).zones()).hasSize(1);
        assertThat(PlanLines.of(objects, 2.5).zones()).hasSize(1);
        assertThat(PlanLines.of(objects, 4.2).zones()).isEmpty();
    }
}
