package dev.skewer.model.building;

import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.assertWatertight;
import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.p;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.volumeOf;
import static dev.skewer.model.building.Plans.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;

class WallMeshTest {

    /** By the definition alone: near a segment or in a corner's mitre, and in no opening. */
    private static boolean isInside(WallSpec wall, Vec3 point) {
        PlanPath path = wall.path();
        PlanPoint at = PlanPoint.of(point);
        double half = wall.thickness() / 2;
        boolean covered = false;
        for (int number = 0; number < path.segmentCount(); number++) {
            PlanSegment one = path.segment(number);
            PlanSegment next = path.segment(number + 1);
            boolean inStrip = Math.abs(at.minus(one.from()).dot(one.direction().left())) < half;
            covered |= inStrip && one.along(at) > 0 && one.along(at) < one.length();
            boolean joined = path.closed() || number + 1 < path.segmentCount();
            covered |= joined
                    && inStrip
                    && one.along(at) >= one.length()
                    && next.along(at) <= 0
                    && Math.abs(at.minus(next.from()).dot(next.direction().left())) < half;
        }
        return covered
                && point.y() > 0
                && point.y() < wall.height()
                && wall.openings().stream()
                        .map(opening -> wall.wallFromOpening(opening)
                                .inverse()
                                .point(point)
                                .map(Math::abs))
                        .noneMatch(local -> local.get(local.dominantAxis()) < 0.5);
    }

    private static WallSpec randomWall(Random random) {
        List<PlanPoint> corners = new ArrayList<>(List.of(p(0, 0)));
        boolean square = random.nextBoolean();
        double heading = 0;
        for (int count = 1 + random.nextInt(7); count > 0; count--) {
            heading += square ? Math.PI / 2 * (random.nextInt(3) - 1) : random.nextDouble(-2.5, 2.5);
            double length = random.nextInt(5) == 0 ? 0.1 : 1 + random.nextInt(3);
            corners.add(corners.get(corners.size() - 1)
                    .plus(p(Math.cos(heading), Math.sin(heading)).times(length)));
        }
        PlanPath path = new PlanPath(corners, false);
        List<Opening> openings = new ArrayList<>();
        for (int count = random.nextInt(6); count > 0; count--) {
            int segment = random.nextInt(path.segmentCount());
            // On a coarse grid, openings often touch each other, an end or the top.
            openings.add(new Opening(
                    Opening.Kind.GAP,
                    segment,
                    Math.min(path.segment(segment).length(), 0.5 * random.nextInt(5)),
                    0.5 * (1 + random.nextInt(2)),
                    0.7 * (1 + random.nextInt(2)),
                    0.7 * random.nextInt(3)));
        }
        return new WallSpec(path, 0.2 + 0.2 * random.nextInt(3), 2.1, openings);
    }

    @Test
    void everyCrossingOfARandomWallLiesBetweenSolidAndAir() {
        Random random = new Random(1);
        int crossings = 0;
        for (int trial = 0; trial < 300; trial++) {
            WallSpec wall = randomWall(random);
            TriangleMesh mesh = wall.toMesh(WallFit.NONE);
            assertWatertight(mesh);
            if (mesh.triangleCount() == 0) {
                continue;
            }
            Picker<String> picker = Picker.of(List.of(new Item<>("wall", mesh, Transform.IDENTITY)));
            for (int shot = 0; shot < 20; shot++) {
                Supplier<Vec3> noise = () -> v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
                Vec3 aim = wall.path()
                        .corner(random.nextInt(8))
                        .at(1)
                        .plus(noise.get().times(0.5));
                Vec3 direction = noise.get().normalized();
                Ray ray = Ray.of(aim.minus(direction.times(40)), direction);
                List<Double> found = picker.all(ray).stream()
                        .flatMap(hit -> hit.crossings().stream())
                        .toList();
                crossings += found.size();
                for (double distance = 37; distance < 43; distance += 0.05) {
                    double here = distance;
                    boolean inside =
                            found.stream().filter(crossing -> crossing < here).count() % 2 == 1;
                    assertThat(inside).as("%s at %s", wall, ray.at(here)).isEqualTo(isInside(wall, ray.at(here)));
                }
            }
        }
        assertThat(crossings).isGreaterThan(4000);
    }

    @Test
    void aRoomHasTheVolumeOfItsCentreLineLessItsDoorAndNoSeams() {
        TriangleMesh mesh =
                wall(true, points(0, 0, 2, 0, 6, 0, 6, -4, 0, -4), door(1, 2)).toMesh(WallFit.NONE);

        assertThat(volumeOf(mesh)).isCloseTo(20 * 0.2 * 3 - 2 * 0.2, within(1e-9));
        List<Vec3> ends = Wireframe.creases(mesh);
        double length = IntStream.range(0, ends.size() / 2)
                .mapToDouble(edge -> ends.get(2 * edge).distanceTo(ends.get(2 * edge + 1)))
                .sum();
        // Four rings and eight corners; the door adds two frames and four edges through the wall, and takes two sills.
        assertThat(length).isCloseTo(4 * 20 + 8 * 3 + 2 * 5 + 4 * 0.2 - 2, within(1e-6));
    }

    @Test
    void aSharpCornerIsCutOffAndAWallAtMapCoordinatesIsWhole() {
        assertThat(wall(false, points(0, 0, 10, 0, 0, -1))
                        .toMesh(WallFit.NONE)
                        .bounds()
                        .max()
                        .x())
                .isLessThan(10.1);

        TriangleMesh far = wall(
                        true,
                        points(5.4e6, 5.4e6, 5.4e6 + 3, 5.4e6 + 4, 5.4e6 - 1, 5.4e6 + 7, 5.4e6 - 4, 5.4e6 + 3),
                        door(0, 2),
                        door(0, 3))
                .toMesh(WallFit.NONE);
        assertWatertight(far);
        assertThat(volumeOf(far)).isCloseTo(12 - 0.8, within(1e-5));
    }

    @Test
    void aSlabInEitherWindingIsItsAreaHigh() {
        List<PlanPoint> outline = new ArrayList<>(points(0, 0, 3, 0, 6, 0, 6, -2, 2, -2, 2, -5, 0, -5));
        for (int winding = 0; winding < 2; winding++) {
            Collections.reverse(outline);
            TriangleMesh mesh = new SlabSpec(outline, List.of(points(0.5, -0.5, 1.5, -0.5, 1.5, -1.5, 0.5, -1.5)), 0.5)
                    .toMesh(List.of());
            assertWatertight(mesh);
            assertThat(volumeOf(mesh)).isCloseTo(0.5 * (18 - 1), within(1e-12));
        }
    }

    @Test
    void theSamePlanAlwaysGivesTheSameAreasInTheSameOrder() {
        List<Coordinate[]> grid = IntStream.range(0, 5)
                .boxed()
                .flatMap(at -> Stream.of(
                        new Coordinate[] {new Coordinate(at, 0), new Coordinate(at, 4)},
                        new Coordinate[] {new Coordinate(0, at), new Coordinate(4, at)}))
                .toList();

        assertThat(PlanShapes.areasBetween(grid, 1e-6)).hasSize(16).isEqualTo(PlanShapes.areasBetween(grid, 1e-6));
    }
}
