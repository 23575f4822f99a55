package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.ask;
import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Sightline;
import dev.skewer.picking.Item;
import dev.skewer.picking.Meshes;
import dev.skewer.picking.Proximity;
import dev.skewer.picking.Samples;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import dev.skewer.query.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A room's walls as one concave mesh of 20,000 triangles answer as the same walls built from boxes. */
class BuildingTest {
    private static final double CELL = 0.2;

    /** A room of 20 × 12 m, with a door from x = 4 to 5 in the wall at z = 0. */
    private static final List<Bounds> BOXES = List.of(
            new Bounds(v(0, 0, 0), v(4, 3, 0.2)),
            new Bounds(v(4, 2, 0), v(5, 3, 0.2)),
            new Bounds(v(5, 0, 0), v(20, 3, 0.2)),
            new Bounds(v(0, 0, 11.8), v(20, 3, 12)),
            new Bounds(v(0, 0, 0), v(0.2, 3, 12)),
            new Bounds(v(19.8, 0, 0), v(20, 3, 12)));

    private static final TriangleMesh WALLS = walls();
    private static final Placement SITE = new Placement.Trs(v(300, 5, -70), v(0, 31, 0), Vec3.ONE);
    private static final Transform WORLD = SITE.parentFromLocal();
    private static final Shape CRATE = new Box(Vec3.ONE);
    private static final List<Shape> FURNITURE = List.of(CRATE, CRATE.triangles(), new Cylinder(Vec3.ONE));
    private final Samples samples = new Samples(3);

    @Test
    void gapsAndOverlapsAreThoseOfTheBoxes() {
        assertThat(WALLS.triangleCount()).isGreaterThan(19_000);
        Item<String> walls = new Item<>("walls", WALLS, WORLD);
        for (int i = 0; i < 150; i++) {
            Transform place = Transform.of(
                    v(samples.nextDouble(-1, 7), samples.nextDouble(3), samples.nextDouble(-1, 3)),
                    samples.between(-180, 180),
                    Vec3.ONE.times(i % 2 == 0 ? 1 : 0.05));
            Item<String> thing = new Item<>("thing", FURNITURE.get(i % 3), WORLD.times(place));
            double gap = BOXES.stream()
                    .map(box ->
                            new Item<>("box", new Box(box.size()), WORLD.times(Transform.translation(box.center()))))
                    .mapToDouble(
                            box -> Proximity.gap(box, thing, 99).orElseThrow().distance())
                    .min()
                    .orElseThrow();
            assertThat(Proximity.gap(walls, thing, 99).orElseThrow().distance()).isCloseTo(gap, within(1e-6));
            assertThat(Proximity.overlap(walls, thing)).isEqualTo(gap == 0);
        }
    }

    @Test
    void furnitureAgainstAWallOrInTheDoorwayOnlyTouches() {
        for (Shape shape : FURNITURE) {
            for (Vec3 place : List.of(v(0.7, 0.5, 0.7), v(9, 0.5, 0.7), v(4.5, 0.5, 0.1), v(4.5, 1.5, 0.1))) {
                Hierarchy room = room(object("thing", shape, place));
                assertThat(overlaps(room)).isEmpty();
                assertThat(ask(room, new Clearance("thing", "walls", null)).value())
                        .isZero();
            }
            assertThat(overlaps(room(object("thing", shape, v(9, 0.5, 0.67)))))
                    .singleElement()
                    .satisfies(overlap -> assertThat(overlap.depth()).isCloseTo(0.03, within(1e-5)));
        }
    }

    @Test
    void furnitureDropsPastTheWallThatItTouchesAndLandsOnOneBelowIt() {
        for (Shape shape : FURNITURE) {
            assertThat(drop(shape, v(0.7, 4, 0.7))).isCloseTo(3.5, within(1e-6));
            assertThat(drop(shape, v(4.5, 1.5, 0.1))).isCloseTo(1, within(1e-6));
            assertThat(drop(shape, v(9, 5, 0.3))).isCloseTo(1.5, within(1e-6));
        }
    }

    @Test
    void sightLinesPassTheDoorAndNotTheWall() {
        assertThat(sight(v(4.4, 1.6, -3), v(4.4, 1.6, 9)).ok()).isTrue();
        assertThat(sight(v(4.4, 0, -3), v(4.4, 0, 9)).ok()).isTrue();
        assertThat(sight(v(4, 1, 0.1), v(5, 1, 0.1)).ok()).isTrue();
        assertThat(sight(v(0.2, 1, 5), v(19.8, 1, 5)).ok()).isTrue();
        assertThat(sight(v(1, 1, 0.2), v(19, 1, 0.2)).ok()).isTrue();
        assertThat(sight(v(4.4, 2.4, -3), v(4.4, 2.4, 9)).value()).isCloseTo(3, within(1e-9));
        assertThat(sight(v(4.4, 0, -3), v(4.4, 0, 14)).value()).isCloseTo(14.8, within(1e-9));
        assertThat(sight(v(1, 1, 0.2), v(25, 1, 0.2)).value()).isCloseTo(18.8, within(1e-9));
        assertThat(sight(v(8, 1, 0), v(8, 1, 0.2)).value()).isCloseTo(0, within(1e-9));
    }

    private static Answer sight(Vec3 from, Vec3 to) {
        return ask(room(box("far", Vec3.ONE, v(40, 9, 0))), new Sightline(WORLD.point(from), WORLD.point(to)));
    }

    private static double drop(Shape shape, Vec3 from) {
        return Sweep.freeDistance(ScenePicker.of(room(object("thing", shape, from))), Set.of("thing"), v(0, -1, 0))
                .orElseThrow();
    }

    private static List<Overlap> overlaps(Hierarchy objects) {
        return Overlaps.find(ScenePicker.of(objects), Progress.NONE).toList();
    }

    private static Hierarchy room(SceneObject thing) {
        SceneObject floor = object("floor", new Box(v(40, 1, 40)).triangles(), v(10, -0.5, 6));
        return Scenes.withGroup(Hierarchy.EMPTY, "site", List.of(object("walls", WALLS, Vec3.ZERO), floor, thing))
                .update("site", group -> group.withPlacement(SITE));
    }

    /** Two triangles for each face between a filled cell and an empty one. */
    private static TriangleMesh walls() {
        TriangleMesh cube = new Box(Vec3.ONE).triangles();
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < 100 * 60 * 15; i++) {
            int row = i / 100;
            int level = row / 60;
            Vec3 cell = v(i % 100 + 0.5, level + 0.5, row % 60 + 0.5);
            for (int triangle = isFilled(cell) ? 0 : 12; triangle < 12; triangle++) {
                for (int corner = 0; corner < 3 && !isFilled(cell.plus(cube.normal(triangle))); corner++) {
                    corners.add(cell.plus(cube.corner(triangle, corner)).times(CELL));
                }
            }
        }
        return Meshes.of(corners);
    }

    private static boolean isFilled(Vec3 cell) {
        Bounds spot = Bounds.around(cell.times(CELL), Vec3.ZERO);
        return BOXES.stream().anyMatch(spot::intersects);
    }
}
