package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProximityTest {
    private static final double ENDLESS = Double.POSITIVE_INFINITY;
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private static final Shape CUBE = new Box(Vec3.ONE);
    private static final List<Shape> SHAPES =
            List.of(CUBE, new Sphere(Vec3.ONE), new Cylinder(Vec3.ONE), new Ramp(Vec3.ONE), CUBE.triangles());
    private static final int ROUNDS = 400;

    private final Samples samples = new Samples(13);

    /** No gap is narrower than the space between two parallel planes that part the shapes, so meeting that proves it. */
    @Test
    void aGapIsProvedByThePlanesThroughItsEnds() {
        int apart = 0;
        for (int i = 0; i < 5 * ROUNDS; i++) {
            Item<String> a = random(samples.solid(), 2);
            Item<String> b = random(samples.solid(), 2);
            Gap gap = Proximity.gap(a, b, ENDLESS).orElseThrow();
            assertThat(gap.distance() == 0).isEqualTo(Proximity.overlap(a, b));
            if (gap.distance() > 0) {
                apart++;
                Vec3 across = gap.to().minus(gap.from()).normalized();
                assertThat(-overlapAlong(across, a, b)).isCloseTo(gap.distance(), within(1e-6));
                assertThat(gap.from().distanceTo(gap.to())).isCloseTo(gap.distance(), within(1e-12));
            }
        }
        assertThat(apart).isGreaterThan(ROUNDS);
    }

    @Test
    void depthIsTheShortestMoveInAnyDirection() {
        for (int i = 0; i < ROUNDS; i++) {
            Item<String> a = random(samples.solid(), 0.3);
            Item<String> b = random(samples.solid(), 0.3);
            double depth = Proximity.depth(a, b);
            double searched = ENDLESS;
            for (int start = 0; start < 12; start++) {
                searched = Math.min(searched, descend(samples.direction(), a, b));
            }
            Push push = Separation.of(piece(a), piece(b));
            assertThat(depth).isLessThan(Math.max(0, searched) + 1e-6);
            assertThat(depth).isCloseTo(Math.max(0, overlapAlong(push.direction(), a, b)), within(1e-6));
        }
    }

    @Test
    void roundShapesWithNearlyOneCentreHaveTheirKnownDepth() {
        for (double offset : new double[] {0, 1e-5, 1e-3, 0.02, 0.5}) {
            Vec3 position = samples.direction().times(offset);
            Shape ball = new Sphere(Vec3.ONE);
            assertThat(Proximity.depth(at(ball, Vec3.ZERO), at(ball, position))).isCloseTo(1 - offset, within(1e-6));
            Shape pipe = new Cylinder(new Vec3(1, 9, 1));
            assertThat(Proximity.depth(at(pipe, Vec3.ZERO), at(pipe, position)))
                    .isCloseTo(1 - Math.hypot(position.x(), position.z()), within(1e-6));
        }
    }

    @Test
    void aMeshAnswersAsTheSolidItCopies() {
        for (int i = 0; i < ROUNDS / 2; i++) {
            Item<String> a = random(samples.flatSided(), 1);
            Item<String> b = random(samples.solid(), 1);
            Item<String> meshA = new Item<>("a", a.shape().triangles(), a.worldFromLocal());
            Item<String> meshB =
                    piece(b).isPolyhedron() ? new Item<>("b", b.shape().triangles(), b.worldFromLocal()) : b;
            assertThat(gap(meshA, meshB)).isCloseTo(gap(a, b), within(1e-6));
            assertThat(Proximity.depth(meshB, meshA)).isCloseTo(Proximity.depth(a, b), within(1e-5));
            Vec3 direction = b.worldFromLocal()
                    .origin()
                    .minus(a.worldFromLocal().origin())
                    .normalized();
            assertThat(Proximity.travel(meshA, direction, meshB, 99))
                    .isCloseTo(Proximity.travel(a, direction, b, 99), within(1e-6));
        }
    }

    @Test
    void travelEndsAtTheFirstTouch() {
        int stopped = 0;
        for (int i = 0; i < ROUNDS; i++) {
            Item<String> other = random(samples.solid(), 1);
            Item<String> mover = moved(random(samples.solid(), 1), new Vec3(0, 8, 0));
            double travel = Proximity.travel(mover, DOWN, other, 20);
            for (double share = 0; share < 1; share += 0.05) {
                assertThat(gap(moved(mover, DOWN.times(share * travel)), other)).isPositive();
            }
            if (travel < 20) {
                stopped++;
                Item<String> rested = moved(mover, DOWN.times(travel));
                assertThat(gap(rested, other)).isZero();
                assertThat(Proximity.overlap(rested, other)).isFalse();
                assertThat(Proximity.travel(rested, DOWN, other, 20)).isLessThan(1e-6);
            }
        }
        assertThat(stopped).isGreaterThan(ROUNDS / 4);
    }

    @Test
    void touchingIsNeitherAGapNorAnOverlapNorAnObstacleToSliding() {
        for (Vec3 site : List.of(Vec3.ZERO, new Vec3(5.4e6, 0.1, -5.4e6))) {
            for (Shape a : SHAPES) {
                for (Shape b : SHAPES) {
                    Item<String> left = at(a, site);
                    Item<String> right = at(b, site.plus(Vec3.X));
                    assertThat(gap(left, right)).isZero();
                    assertThat(Proximity.depth(left, right)).isZero();
                    assertThat(Proximity.travel(moved(left, Vec3.Y.times(3)), DOWN, right, 9))
                            .isEqualTo(9);
                    assertThat(Proximity.travel(left, Vec3.X.negated(), right, 9))
                            .isEqualTo(9);
                    assertThat(Proximity.travel(left, Vec3.X, right, 9))
                            .as("%s against %s", a, b)
                            .isLessThan(1e-6);
                    assertThat(Proximity.depth(left, moved(right, Vec3.X.times(-1e-4))))
                            .isCloseTo(1e-4, within(3e-6));
                }
            }
        }
    }

    @Test
    void whatLiesWhollyInsideOverlaps() {
        Shape room = new Box(Vec3.ONE.times(10));
        for (Shape outer : List.of(room, room.triangles())) {
            for (Shape inner : SHAPES) {
                assertThat(gap(at(inner, Vec3.X), at(outer, Vec3.ZERO))).isZero();
                assertThat(Proximity.depth(at(outer, Vec3.ZERO), at(inner, Vec3.X)))
                        .isCloseTo(4.5, within(1e-5));
            }
        }
        Item<String> mesh = at(CUBE.triangles(), Vec3.ZERO);
        assertThat(Proximity.depth(mesh, mesh)).isCloseTo(1, within(1e-5));
    }

    @Test
    void aConcaveMeshIsNotItsBounds() {
        Item<String> table = at(Meshes.table(), Vec3.ZERO);
        Item<String> stool = at(new Box(Vec3.ONE.times(0.5)), new Vec3(0, 0.25, 0));
        assertThat(gap(table, stool)).isCloseTo(0.4, within(1e-12));
        assertThat(Proximity.overlap(table, stool)).isFalse();
        assertThat(Proximity.travel(stool, Vec3.X, table, 9)).isCloseTo(0.65, within(1e-12));
        assertThat(Proximity.depth(table, moved(stool, Vec3.X.times(0.68)))).isCloseTo(0.03, within(1e-5));
    }

    @Test
    void flatPanelsCutAndCarry() {
        Shape panel = new Box(new Vec3(4, 0, 4));
        assertThat(Proximity.depth(at(panel, Vec3.ZERO), at(CUBE, Vec3.Y.times(0.2))))
                .isCloseTo(0.3, within(1e-12));
        assertThat(Proximity.overlap(at(panel, Vec3.ZERO), at(panel, Vec3.X))).isFalse();
        assertThat(Proximity.travel(at(panel, Vec3.Y), DOWN, at(panel, Vec3.X), 9))
                .isEqualTo(1);
        assertThat(gap(at(panel, Vec3.ZERO), at(panel, Vec3.X.times(5)))).isEqualTo(1);
    }

    private double descend(Vec3 start, Item<String> a, Item<String> b) {
        Vec3 direction = start;
        double best = overlapAlong(direction, a, b);
        for (double stride = 1; stride > 1e-5; stride *= 0.95) {
            Vec3 next = direction.plus(samples.direction().times(stride)).normalized();
            double overlap = overlapAlong(next, a, b);
            direction = overlap < best ? next : direction;
            best = Math.min(best, overlap);
        }
        return best;
    }

    private static double overlapAlong(Vec3 direction, Item<String> a, Item<String> b) {
        return piece(a).reach(direction) + piece(b).reach(direction.negated());
    }

    private static Convex piece(Item<String> item) {
        return new Convex.Placed((Solid) item.shape(), item.worldFromLocal());
    }

    private static double gap(Item<String> a, Item<String> b) {
        return Proximity.gap(a, b, ENDLESS).orElseThrow().distance();
    }

    private Item<String> random(Shape shape, double spread) {
        return new Item<>("item", shape, samples.placement(spread));
    }

    private static Item<String> at(Shape shape, Vec3 position) {
        return new Item<>("item", shape, Transform.translation(position));
    }

    private static Item<String> moved(Item<String> item, Vec3 offset) {
        return new Item<>(
                item.key(), item.shape(), Transform.translation(offset).times(item.worldFromLocal()));
    }
}
