package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Plans;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Route;
import dev.skewer.query.Scenes;
import dev.skewer.query.routes.LongestWalk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Escapes on a level plane, with an outline and exits of their own. */
class EscapeTest {
    private static final List<PlanPoint> HALL = Plans.points(0, 0, 12, 0, 12, 5, 8, 9, 0, 9);

    private static EscapeResult ask(Hierarchy objects, double width, double... exits) {
        return (EscapeResult) Scenes.ask(
                        objects, new Escape(HALL, Plans.points(exits), new Route.Heights(0.05, 2), width, null, null))
                .result();
    }

    /** Shortest ways over the graph of all corners of the free space that see each other. */
    private static final class BruteForce {
        final Geometry free;
        final List<Coordinate> corners = new ArrayList<>();
        final double[] distances;
        final List<LineSegment> edges;
        final double radius;

        BruteForce(List<Geometry> solids, double radius, List<PlanPoint> exits) {
            this.radius = radius;
            // The chords round each corner then stay outside its circle.
            Geometry blocked = OverlayNGRobust.union(solids).buffer(radius / Math.cos(Math.PI / 40), 10);
            free = PlanShapes.polygon(HALL, List.of()).difference(blocked);
            edges = solids.stream()
                    .flatMap(solid -> PlanShapes.edgesOf((Polygon) solid))
                    .map(edge -> new LineSegment(edge[0], edge[1]))
                    .toList();
            exits.forEach(exit -> corners.add(PlanShapes.coordinate(exit)));
            corners.addAll(List.of(blocked.getCoordinates()));
            distances = new double[corners.size()];
            Arrays.setAll(distances, corner -> corner < exits.size() ? 0 : Double.POSITIVE_INFINITY);
            List<Integer> open =
                    new ArrayList<>(IntStream.range(0, distances.length).boxed().toList());
            while (!open.isEmpty()) {
                Integer next = Collections.min(open, Comparator.comparingDouble(corner -> distances[corner]));
                open.remove(next);
                for (int other : open) {
                    double through = through(next, corners.get(other));
                    distances[other] =
                            through < distances[other] && sees(next, corners.get(other)) ? through : distances[other];
                }
            }
        }

        double through(int corner, Coordinate point) {
            Coordinate at = corners.get(corner);
            return distances[corner] + PlanShapes.point(at).distanceTo(PlanShapes.point(point));
        }

        boolean sees(int corner, Coordinate point) {
            LineSegment line = new LineSegment(corners.get(corner), point);
            Envelope near = new Envelope(line.p0, line.p1);
            near.expandBy(radius);
            return edges.stream()
                    .noneMatch(edge -> near.intersects(edge.p0, edge.p1) && edge.distance(line) < radius - 1e-5);
        }

        double from(Coordinate point) {
            double least = Double.POSITIVE_INFINITY;
            for (int corner = 0; corner < distances.length; corner++) {
                least = through(corner, point) < least && sees(corner, point) ? through(corner, point) : least;
            }
            return least;
        }

        /** Over the corners of the free space and a lattice. */
        double longest() {
            Stream<Coordinate> lattice = IntStream.range(0, 40 * 30)
                    .mapToObj(number -> new Coordinate(0.3 * (number % 40), 0.3 * Math.floorDiv(number, 40)))
                    .filter(point -> free.covers(PlanShapes.FACTORY.createPoint(point)));
            return Stream.concat(Stream.of(free.getCoordinates()), lattice)
                    .mapToDouble(this::from)
                    .filter(Double::isFinite)
                    .max()
                    .orElseThrow();
        }

        boolean strands() {
            return PlanShapes.polygonsOf(free).stream()
                    .anyMatch(place -> place.getArea() >= 1
                            && Double.isInfinite(from(place.getInteriorPoint().getCoordinate())));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void theLongestWalkIsThatOfAFullVisibilityGraph(long seed) {
        Random random = new Random(seed);
        Hierarchy objects = tree(IntStream.range(0, 11)
                .mapToObj(number -> Scenes.turned(
                        box(
                                "o" + number,
                                v(1 + 5 * random.nextDouble(), 1, 0.1 + 0.5 * random.nextDouble()),
                                v(12 * random.nextDouble(), 0.5, 9 * random.nextDouble())),
                        seed % 2 == 0 ? 90 * random.nextInt(2) : 360 * random.nextDouble()))
                .toArray(SceneObject[]::new));
        double width = 0.4 + 0.5 * random.nextDouble();
        double[] exits = {-4, 2, 16, 10 * random.nextDouble()};
        BruteForce brute = new BruteForce(
                objects.all().stream()
                        .map(placed ->
                                PlanShapes.hullOf(Objects.requireNonNull(placed.surface()).bounds().corners().stream()
                                        .map(placed.worldFromLocal()::point)))
                        .toList(),
                width / 2,
                Plans.points(exits));

        LongestWalk walk = ask(objects, width, exits).walk();

        double fromFarthest = brute.from(PlanShapes.coordinate(PlanPoint.of(walk.farthest())));
        assertThat(Double.isInfinite(walk.length()))
                .isEqualTo(brute.strands())
                .isEqualTo(Double.isInfinite(fromFarthest));
        if (!brute.strands()) {
            assertThat(walk.length()).isCloseTo(fromFarthest, within(0.04)).isGreaterThan(brute.longest() - 0.04);
            assertThat(IntStream.range(1, walk.way().size())
                            .mapToDouble(end ->
                                    walk.way().get(end).distanceTo(walk.way().get(end - 1)))
                            .sum())
                    .isCloseTo(walk.length(), within(0.02));
        }
    }

    /** Four walls round a room of this size, from (2, 2). */
    private static Hierarchy closedRoom(double x, double z) {
        return tree(
                box("a", v(x, 2, 0.1), v(2 + x / 2, 1, 1.95)),
                box("b", v(x, 2, 0.1), v(2 + x / 2, 1, 2.05 + z)),
                box("c", v(0.1, 2, z), v(1.95, 1, 2 + z / 2)),
                box("d", v(0.1, 2, z), v(2.05 + x, 1, 2 + z / 2)));
    }

    @ParameterizedTest
    @CsvSource({"1.55, 1.6, true", "1.65, 1.6, false", "8.6, 0.71, true", "8.6, 0.74, false"})
    void aClosedPlaceFailsFromASquareMetre(double x, double z, boolean ok) {
        assertThat(ask(closedRoom(x, z), 0.6, 0, 0).ok()).isEqualTo(ok);
    }

    @Test
    void theInsideOfASolidIsNoPlace() {
        assertThat(ask(tree(box("block", v(4, 5, 4), v(4, 1, 4))), 0.6, 0, 0).ok())
                .isTrue();
    }

    @Test
    void aPassageOfThePersonsOwnWidthIsEnough() {
        Hierarchy passage = closedRoom(4, 4)
                .remove("a")
                .add(box("left", v(1.7, 2, 6), v(2.85, 1, -1)), null)
                .add(box("right", v(1.7, 2, 6), v(5.15, 1, -1)), null);

        assertThat(ask(passage, 0.6, 4, -6).value()).isNotNull();
        assertThat(ask(passage, 0.601, 4, -6).value()).isNull();
    }

    @Test
    void anExitInASolidLetsNobodyOut() {
        assertThat(ask(tree(box("block", v(4, 5, 4), v(4, 1, 4))), 0.6, 4, 4)
                        .forCommand()
                        .remark())
                .contains("1 exit too narrow, blocked");
    }
}
