package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.picking.Meshes;
import dev.skewer.query.Scenes;
import dev.skewer.query.routes.WidestPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

class RouteTest {
    private static final double CELL = 0.02;
    private static final int CELLS = 500;

    private static RouteResult route(
            Hierarchy objects, double fromX, double fromZ, double toX, double toZ, double high) {
        Route question =
                new Route(new PlanPoint(fromX, fromZ), new PlanPoint(toX, toZ), new Route.Heights(0, high), null, null);
        return (RouteResult) Scenes.ask(objects, question).result();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void theWidthIsWhatAFloodOfAFineGridFinds(long seed) {
        Random random = new Random(seed);
        List<SceneObject> posts = new ArrayList<>();
        for (int number = 0; number < 36; number++) {
            double angle = number * 2 * Math.PI / 18 + random.nextDouble() / 4;
            double reach = number < 18 ? 1.6 : 3.1;
            Vec3 size = v(0.1 + 0.45 * random.nextDouble(), 1, 0.1 + 0.45 * random.nextDouble());
            Shape shape = number % 3 == 0 ? new Cylinder(size.with(Axis.Z, size.x())) : new Box(size);
            posts.add(Scenes.turned(
                    object("o" + number, shape, v(reach * Math.cos(angle), 0.5, reach * Math.sin(angle))),
                    360 * random.nextDouble()));
        }
        Hierarchy objects = tree(posts.toArray(SceneObject[]::new));

        WidestPath found = route(objects, 0, 0, 4.6, 4.6, 2).widest();

        // The grid's best way may pass half a diagonal beside the true one, and step over its narrowest point.
        assertThat(found.width()).isCloseTo(flood(objects.all(), cellOf(0, 0), cellOf(4.6, 4.6)), within(1.5 * CELL));
        assertThat(found.narrowest().get(0).distanceTo(found.narrowest().get(1)))
                .isCloseTo(found.width(), within(1e-5));
        assertThat(found.way()).startsWith(new PlanPoint(0, 0)).endsWith(new PlanPoint(4.6, 4.6));
    }

    @Test
    void aDoorLimitsALowLoadAndStopsAHighOne() {
        Opening door = new Opening(Opening.Kind.DOOR, 0, 4, 0.9, 2.1, 0);
        Hierarchy room = tree(
                SceneObject.of(
                        "room",
                        Form.Wall.of(new WallSpec(
                                new PlanPath(Plans.points(0, 0, 6, 0, 6, -5, 0, -5), true), 0.2, 3, List.of(door)))),
                box("floor", v(30, 0.2, 30), v(0, -0.1, 0)),
                box("zone", v(2, 2, 2), v(4, 1, 0)).withRole(Role.ZONE));

        WidestPath low = route(room, 2, -2.5, -3, -8, 2.1).widest();
        assertThat(low.width()).isCloseTo(0.9, within(1e-9));
        assertThat(low.narrowest()).allMatch(end -> Math.abs(Math.abs(end.x() - 4) - 0.45) < 1e-5);
        assertThat(low.way()).anyMatch(point -> point.z() > 0.4);
        assertThat(route(room, 2, -2.5, -3, -8, 2.2).value()).isZero();
        assertThat(route(room, 2, 0, 2, 3, 2).value())
                .as("from inside the wall")
                .isZero();
    }

    @Test
    void onlyWhatLiesBetweenTheHeightsCounts() {
        Hierarchy ball = tree(object("ball", new Sphere(v(10, 10, 10)), v(0, 5, 0)));

        assertThat(route(ball, 6, 0, 20, 0, 1).value())
                .as("3 m from the axis at 1 m")
                .isCloseTo(6, within(0.01));
        assertThat(route(tree(box("beam", Vec3.ONE, v(0, 3, 0))), -2, 0, 2, 0, 2)
                        .value())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void theWidthIsWhatGrowingTheObstaclesUntilTheyPartTheEndsFinds(long seed) {
        Random random = new Random(seed);
        // On a lattice, so that many edges touch, cross, lie in line or tie.
        Hierarchy objects = Hierarchy.EMPTY;
        for (int number = 0; number < 260; number++) {
            Vec3 size = v(0.25 * random.nextInt(1, 9), 1, 0.25 * random.nextInt(3));
            Vec3 place = v(0.25 * random.nextInt(-44, 45), 0.5, 0.25 * random.nextInt(-44, 45));
            Shape shape = number % 2 == 0 ? new Box(size) : new Box(size).triangles();
            if (Math.abs(place.x()) + Math.abs(place.z()) > 3) {
                objects = objects.add(
                        Scenes.turned(
                                object("o" + number, shape, place), random.nextInt(8) * (seed % 2 == 0 ? 90 : 45)),
                        null);
            }
        }
        Geometry all = PlanShapes.FACTORY.buildGeometry(objects.all().stream()
                .map(placed -> PlanShapes.hullOf(
                        placed.surface().bounds().corners().stream().map(placed.worldFromLocal()::point)))
                .toList());

        for (PlanPoint to : List.of(new PlanPoint(14, 14), new PlanPoint(-15, 0))) {
            double width = route(objects, 0, 0, to.x(), to.z(), 2).value();

            assertThat(joins(all, width / 2 - 0.002, to)).isTrue();
            assertThat(joins(all, width / 2 + 0.002, to)).isFalse();
        }
    }

    private static boolean joins(Geometry obstacles, double radius, PlanPoint to) {
        Geometry free =
                PlanShapes.FACTORY.toGeometry(new Envelope(-30, 30, -30, 30)).difference(obstacles.buffer(radius, 24));
        return PlanShapes.polygonsOf(free).stream()
                .anyMatch(part -> part.contains(PlanShapes.pointAt(to))
                        && part.contains(PlanShapes.pointAt(new PlanPoint(0, 0))));
    }

    @Test
    void aTangleOfLeavesIsAsWideAsItsOutermostOne() {
        Random random = new Random(7);
        List<Vec3> corners = new ArrayList<>();
        for (int leaf = 0; leaf < 3000; leaf++) {
            Vec3 stem = v(random.nextDouble() - 0.5, 1, random.nextDouble() - 0.5);
            IntStream.range(0, 3)
                    .forEach(corner ->
                            corners.add(stem.plus(v(random.nextDouble(), random.nextDouble(), random.nextDouble())
                                    .times(0.3))));
        }
        Hierarchy hall = tree(
                object("plant", Meshes.of(corners), Vec3.ZERO),
                SceneObject.of(
                        "hall", Form.Wall.of(Plans.wall(true, Plans.points(-9, -2.1, 9, -2.1, 9, 1.1, -9, 1.1)))));

        assertThat(route(hall, -5, -0.5, 5, -0.5, 2).value())
                .isCloseTo(2 + corners.stream().mapToDouble(Vec3::z).min().orElseThrow(), within(1e-6));
        assertThat(route(hall, 0.1, 0.1, 5, -0.5, 2).value())
                .as("from under the leaves")
                .isZero();
    }

    @Test
    void aRingFarFromTheStraightLineCounts() {
        Hierarchy fence = tree(
                SceneObject.of(
                        "yard", Form.Wall.of(Plans.wall(true, Plans.points(-90, -70, 90, -70, 90, 70, -90, 70)))),
                box("fence", v(179, 2, 0.1), v(-0.4, 1, 0)));

        assertThat(route(fence, 0, 1, 0, -1, 2).value()).isCloseTo(0.8, within(1e-9));
    }

    @Test
    void thousandsOfPiecesWithinReachGiveTheirNarrowestGap() {
        List<PlanPoint> circle = IntStream.range(0, 1000)
                .mapToObj(
                        step -> new PlanPoint(20 * Math.cos(step * Math.PI / 520), 20 * Math.sin(step * Math.PI / 520)))
                .toList();
        Hierarchy round = tree(SceneObject.of("round", Form.Wall.of(Plans.wall(false, circle))));
        Hierarchy stacked = Hierarchy.EMPTY;
        for (int pallet = 0; pallet < 3000; pallet++) {
            double angle = pallet % 100 * Math.PI / 52;
            double reach = 20 + Math.floorDiv(pallet, 100);
            stacked = stacked.add(
                    box("p" + pallet, Vec3.ONE, v(reach * Math.cos(angle), 0.5, reach * Math.sin(angle))), null);
        }

        assertThat(route(round, 0, 0, -60, 0, 2).value())
                .isCloseTo(2 * 19.9 * Math.sin(41 * Math.PI / 1040), within(0.001));
        assertThat(route(stacked, 0, 0, -90, 0, 2).value())
                .isCloseTo(
                        Math.hypot(
                                Math.max(0, 20 - 20 * Math.cos(5 * Math.PI / 52) - 1),
                                20 * Math.sin(5 * Math.PI / 52) - 1),
                        within(1e-6));
    }

    private static int cellOf(double x, double z) {
        return (int) Math.round(z / CELL + CELLS / 2.0) * CELLS + (int) Math.round(x / CELL + CELLS / 2.0);
    }

    /** Twice the most room that a way over the grid can keep from every post. */
    private static double flood(List<Placed> posts, int from, int to) {
        List<ToDoubleFunction<Vec3>> distances =
                posts.stream().map(RouteTest::distanceTo).toList();
        record Reached(int cell, double room) {}
        BitSet seen = new BitSet();
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(reached -> -reached.room));
        open.add(new Reached(from, roomAt(from, distances)));
        while (open.element().cell != to) {
            Reached here = open.remove();
            for (int step : new int[] {1, -1, CELLS, -CELLS, CELLS + 1, CELLS - 1, 1 - CELLS, -1 - CELLS}) {
                int next = here.cell + step;
                if (next >= 0
                        && next < CELLS * CELLS
                        && Math.abs(next % CELLS - here.cell % CELLS) <= 1
                        && !seen.get(next)) {
                    seen.set(next);
                    open.add(new Reached(next, Math.min(here.room, roomAt(next, distances))));
                }
            }
        }
        return 2 * open.element().room;
    }

    private static double roomAt(int cell, List<ToDoubleFunction<Vec3>> distances) {
        Vec3 point = v((cell % CELLS - CELLS / 2.0) * CELL, 0.5, (Math.floorDiv(cell, CELLS) - CELLS / 2.0) * CELL);
        double room = Double.POSITIVE_INFINITY;
        for (ToDoubleFunction<Vec3> distance : distances) {
            room = Math.min(room, distance.applyAsDouble(point));
        }
        return Math.max(0, room);
    }

    /** From a point at the height of the post's middle. */
    private static ToDoubleFunction<Vec3> distanceTo(Placed post) {
        Vec3 middle = post.worldFromLocal().origin();
        Vec3 across = post.worldFromLocal().direction(Vec3.X);
        Vec3 half = post.surface().bounds().size().times(0.5);
        boolean round = post.surface() instanceof Cylinder;
        return point -> {
            double dx = point.x() - middle.x();
            double dz = point.z() - middle.z();
            double x = Math.max(0, Math.abs(dx * across.x() + dz * across.z()) - half.x());
            double z = Math.max(0, Math.abs(dz * across.x() - dx * across.z()) - half.z());
            return round ? Math.sqrt(dx * dx + dz * dz) - half.x() : Math.sqrt(x * x + z * z);
        };
    }

    @Test
    void theWayThatIsDrawnTakesTheWiderOfTwoNearlyEqualGaps() {
        Hierarchy hall = tree(
                SceneObject.of(
                        "hall",
                        Form.Wall.of(new WallSpec(
                                new PlanPath(Plans.points(-9, 3.1, 9, 3.1, 9, -3.1, -9, -3.1), true),
                                0.2,
                                3,
                                List.of()))),
                box("crate", v(1, 1, 2), v(0, 0.5, 0.01)));

        WidestPath found = route(hall, -5, 1.5, 5, 1.5, 2).widest();

        assertThat(found.width()).isCloseTo(2.01, within(1e-9));
        assertThat(found.way()).anyMatch(point -> point.z() < -1.5);
    }
}
