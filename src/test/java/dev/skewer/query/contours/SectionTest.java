package dev.skewer.query.contours;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Buildings;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Polygon;

class SectionTest {
    private static List<Polygon> section(SceneObject object, double y) {
        Placed placed = Layouts.flat(object).get(object.id());
        return Section.polygons(Objects.requireNonNull(placed.surface()), placed.worldFromLocal(), y);
    }

    private static double area(SceneObject object, double y) {
        return section(object, y).stream().mapToDouble(Polygon::getArea).sum();
    }

    @Test
    void aWallLosesItsOpeningsAtTheirHeights() {
        assertThat(area(Buildings.room(), 0.5)).isCloseTo(0.2 * 31, within(1e-9));
        assertThat(area(Buildings.room(), 1.2)).isCloseTo(0.2 * 29, within(1e-9));
        assertThat(section(Buildings.room(), 1.2)).hasSize(2);
        assertThat(section(Buildings.room(), 2.5))
                .singleElement()
                .extracting(Polygon::getNumInteriorRing)
                .isEqualTo(1);
    }

    @Test
    void whatEndsAtThePlaneOrRestsOnItIsNotCut() {
        assertThat(section(cube("crate", 0, 0.5, 0), 1)).isEmpty();
        assertThat(section(cube("crate", 0, 0.5, 0), 0)).isEmpty();
        assertThat(area(Buildings.room(), 2.1)).isCloseTo(0.2 * 31, within(1e-9));
    }

    @Test
    void shellsThatOverlapAreOneAreaAndAnOpenOneHasNone() {
        TriangleMesh both = Buildings.merged(cube("a", 0, 0, 0), cube("b", 0.5, 0.1, 0.5));
        assertThat(section(Buildings.model("both", both), 0.2))
                .singleElement()
                .satisfies(union -> assertThat(union.getArea()).isCloseTo(1.75, within(1e-9)));

        TriangleMesh whole = new Box(Vec3.ONE).triangles();
        TriangleMesh lidless = new TriangleMesh(
                IntStream.range(0, whole.vertexCount())
                        .mapToObj(whole::vertex)
                        .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                        .toArray(),
                IntStream.range(0, 36)
                        .filter(corner -> whole.normal(corner / 3).y() < 0.5)
                        .map(corner -> whole.index(corner / 3, corner % 3))
                        .toArray());
        assertThat(section(Buildings.model("bin", lidless), 0)).isEmpty();
        assertThat(Section.lines(lidless, Transform.IDENTITY, 0)).hasSize(16);
    }

    @Test
    void aPointIsInTheSectionJustWhereThePickerMeetsACap() {
        Random random = new Random(4);
        List<SceneObject> objects = List.of(
                Buildings.room(),
                box("box", v(3, 4, 5), Vec3.ZERO),
                SceneObject.of("ramp", SolidKind.RAMP.sized(v(5, 4, 5))),
                Buildings.model(
                        "both",
                        Buildings.merged(box("a", v(4, 4, 4), Vec3.ZERO), box("b", v(7, 2, 2), v(1, 0.3, 0.2)))));
        int caps = 0;
        for (int round = 0; round < 40; round++) {
            SceneObject object = Layouts.turned(
                    objects.get(round % 4),
                    v(40 * random.nextDouble(), 360 * random.nextDouble(), 0),
                    v(round % 3 == 0 ? -1 : 1, 1, 1.2));
            double y = random.nextDouble();
            List<Polygon> areas = section(object, y);
            ScenePicker picker = ScenePicker.of(Layouts.flat(object)).cutAt(y);
            for (int sample = 0; sample < 200; sample++) {
                PlanPoint at = new PlanPoint(10 * random.nextDouble() - 5, 10 * random.nextDouble() - 5);
                boolean cap = picker.nearest(Ray.of(at.at(20), v(0, -1, 0)))
                        .filter(hit -> hit.face().equals(Hit.CUT_FACE))
                        .isPresent();
                caps += cap ? 1 : 0;
                assertThat(areas.stream()
                                .anyMatch(area ->
                                        area.contains(PlanShapes.FACTORY.createPoint(PlanShapes.coordinate(at)))))
                        .as("%s at %s in round %d", object.id(), at, round)
                        .isEqualTo(cap);
            }
        }
        assertThat(caps).isGreaterThan(500);
    }

    @Test
    void aDoorSwingsIntoTheRoomAndOnlyOnItsOwnStorey() {
        Placed walls = Layouts.flat(Buildings.room()).get("walls");
        Bounds door = OpeningSymbols.of(walls, 1.2).stream()
                .filter(end -> end.x() < 0)
                .reduce(Bounds.EMPTY, Bounds::including, Bounds::union);
        Layouts.assertNear(door.min(), v(-3.5, 1.2, 2.9), 1e-9);
        Layouts.assertNear(door.max(), v(-2.5, 1.2, 3.9), 1e-9);
        assertThat(OpeningSymbols.of(walls, 1.2).stream().filter(end -> end.x() > 0))
                .as("the window's three lines")
                .hasSize(6);
        assertThat(OpeningSymbols.of(walls, 2.5)).isEmpty();
    }

    @Test
    void anOutlineEndsAtTheCutAndFollowsItsRim() {
        ScreenProjection view = new ScreenProjection(
                Camera.lookingAt(v(9, 12, 15), Vec3.ZERO), Viewport.of(800, 600), RayMethod.CAMERA);
        List<Vec3> ends =
                Contour.of(Layouts.flat(Buildings.room(), Buildings.ceiling()).all(), view, 1.2);
        assertThat(ends).allMatch(end -> end.y() <= 1.2 + 1e-9).contains(v(4.1, 1.2, 4.1), v(3.9, 1.2, 3.9));
    }
}
