package dev.skewer.model.building;

import static dev.skewer.model.building.Plans.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

class RoofTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void overAConvexOutlineItIsTheLowestOfItsPlanes(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 25; round++) {
            int count = 4 + random.nextInt(5);
            double hand = random.nextBoolean() ? 1 : -1;
            PlanPoint origin = round % 5 == 0 ? new PlanPoint(500_000, -5_400_000) : PlanPoint.ZERO;
            List<PlanPoint> outline = IntStream.range(0, count)
                    .mapToObj(corner -> new PlanPoint(6, 0)
                            .turned(hand * 2 * Math.PI * (corner + 0.6 * random.nextDouble()) / count)
                            .plus(origin))
                    .toList();
            List<Double> pitches = IntStream.range(0, count)
                    .mapToObj(edge -> edge % 2 == 1 && random.nextInt(3) == 0 ? 90.0 : 15 + random.nextInt(50))
                    .toList();
            RoofSpec roof = new RoofSpec(outline, pitches, random.nextInt(3) * 0.3, 0.2);
            List<Overhead> faces = roof.faces();
            PlanPath path = new PlanPath(outline, true);

            Plans.assertWatertight(roof.toMesh(faces));
            assertThat(areaOf(faces))
                    .isCloseTo(Math.abs(path.offset(-hand * roof.overhang()).signedArea()), within(1e-3));
            for (Overhead face : faces) {
                PlanPoint point =
                        PlanShapes.point(face.area().getInteriorPoint().getCoordinate());
                double lowest = IntStream.range(0, count)
                        .filter(edge -> roof.pitch(edge) < 90)
                        .mapToDouble(edge ->
                                hand * path.segment(edge).beside(point) * Math.tan(Math.toRadians(roof.pitch(edge))))
                        .min()
                        .orElseThrow();
                assertThat(face.slope().at(point)).isCloseTo(lowest, within(1e-5));
            }
        }
    }

    /** On a grid many events fall together. With one pitch and square corners, the height is that pitch times the chessboard distance to the outline. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void overSquareWingsItHasValleys(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 25; round++) {
            Polygon plan = wings(random);
            double turn = round % 2 == 0 ? 0 : random.nextDouble();
            List<PlanPoint> outline = PlanShapes.cornersOf(plan.getExteriorRing());
            RoofSpec roof = new RoofSpec(
                    outline.stream().map(corner -> corner.turned(turn)).toList(), List.of(45.0), round % 3 * 0.2, 0.2);
            List<Overhead> faces = roof.faces();

            Plans.assertWatertight(roof.toMesh(faces));
            assertThat(areaOf(faces))
                    .isCloseTo(Enclosure.grown(plan, roof.overhang()).getArea(), within(1e-4));
            for (Overhead face : faces) {
                PlanPoint turned =
                        PlanShapes.point(face.area().getInteriorPoint().getCoordinate());
                PlanPoint point = turned.turned(-turn);
                double distance = new PlanPath(outline, true)
                        .segments().stream()
                                .mapToDouble(edge -> Math.max(
                                        gap(
                                                point.x(),
                                                edge.from().x(),
                                                edge.to().x()),
                                        gap(
                                                point.z(),
                                                edge.from().z(),
                                                edge.to().z())))
                                .min()
                                .orElseThrow();
                assertThat(face.slope().at(turned))
                        .isCloseTo(plan.contains(PlanShapes.pointAt(point)) ? distance : -distance, within(1e-5));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void withAnyPitchesItCoversItsOutlineAndIsClosed(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 25; round++) {
            int count = 5 + random.nextInt(8);
            List<PlanPoint> outline = round % 2 == 0
                    ? PlanShapes.cornersOf(wings(random).getExteriorRing())
                    : IntStream.range(0, count)
                            .mapToObj(corner -> new PlanPoint(4 + 4 * random.nextDouble(), 0)
                                    .turned(2 * Math.PI * (corner + 0.5 * random.nextDouble()) / count))
                            .toList();
            RoofSpec roof = new RoofSpec(
                    outline,
                    outline.stream()
                            .map(corner -> !corner.equals(outline.get(0)) && random.nextInt(4) == 0
                                    ? 90
                                    : 25.0 + 10 * random.nextInt(3))
                            .toList(),
                    round % 3 * 0.2,
                    0.2);
            List<Overhead> faces = roof.faces();

            Plans.assertWatertight(roof.toMesh(faces));
            assertThat(areaOf(faces))
                    .as("%s", roof)
                    .isCloseTo(
                            Enclosure.grown(PlanShapes.polygon(outline, List.of()), roof.overhang())
                                    .getArea(),
                            within(1e-3));
        }
    }

    @Test
    void gablesAloneAreRefused() {
        assertThatThrownBy(() -> new RoofSpec(points(0, 0, 4, 0, 4, -3, 0, -3), List.of(90.0), 0, 0.2))
                .hasMessageContaining("only gables");
    }

    @Test
    void aGableWallRisesToTheRoofAndAWindowInItIsCutOffByThat() {
        List<Overhead> faces =
                new RoofSpec(points(0, 1, 8, 1, 8, -5, 0, -5), List.of(90.0, 45.0, 90.0, 45.0), 0, 0.2).faces();
        WallSpec wall = new WallSpec(
                new PlanPath(points(0, 0, 8, 0), false),
                0.2,
                1,
                List.of(new Opening(Opening.Kind.WINDOW, 0, 2, 2, 5, 2)));
        TriangleMesh mesh = wall.toMesh(new WallFit(Joint.NONE, Joint.NONE, faces));

        Plans.assertWatertight(mesh);
        assertThat(Plans.volumeOf(mesh)).isCloseTo(0.2 * (16 - 0.5), within(1e-6));
    }

    private static double gap(double value, double one, double other) {
        return Math.max(0, Math.max(Math.min(one, other) - value, value - Math.max(one, other)));
    }

    private static double areaOf(List<Overhead> faces) {
        return faces.stream().mapToDouble(face -> face.area().getArea()).sum();
    }

    private static Polygon wings(Random random) {
        Geometry union = OverlayNGRobust.union(IntStream.range(0, 2 + random.nextInt(3))
                .mapToObj(wing -> PlanShapes.FACTORY.toGeometry(new Envelope(
                        -1 - random.nextInt(7), 1 + random.nextInt(7), -1 - random.nextInt(7), 1 + random.nextInt(7))))
                .toList());
        return (Polygon) DouglasPeuckerSimplifier.simplify(union, 0);
    }
}
