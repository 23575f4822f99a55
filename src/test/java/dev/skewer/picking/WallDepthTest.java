package dev.skewer.picking;

import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallFit;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The depth of an overlap with a wall or a slab, which are concave. */
class WallDepthTest {
    /** 0.2 thick and 3 high, with a door 1 wide and 2 high at x = 3, and a window at x = 6. */
    private static final Item<String> ROOM = at(
            Plans.wall(
                            true,
                            Plans.points(0, 0, 8, 0, 9, 6, 0, 6),
                            Plans.door(0, 3),
                            new Opening(Opening.Kind.WINDOW, 0, 6, 1.2, 1, 1))
                    .toMesh(WallFit.NONE),
            Vec3.ZERO);

    private static final Item<String> FLOOR = at(
            new SlabSpec(Plans.points(0, 0, 8, 0, 8, 6, 0, 6), List.of(Plans.points(2, 2, 4, 2, 4, 3, 2, 3)), 0.3)
                    .toMesh(List.of()),
            Vec3.ZERO);

    private static Item<String> at(Shape shape, Vec3 position) {
        return new Item<>("", shape, Transform.translation(position));
    }

    private static void assertDepth(Item<String> building, Item<String> thing, double expected) {
        for (Depth depth : List.of(Proximity.penetration(building, thing), Proximity.penetration(thing, building))) {
            assertThat(depth.length()).isCloseTo(expected, within(1e-5));
            assertThat(depth.shortest()).isTrue();
        }
    }

    @Test
    void inACornerItComesOutOfBothWallsAtOnce() {
        assertDepth(ROOM, at(new Box(v(1, 2, 0.6)), v(0.597, 1, 0.396)), 0.005);
        assertDepth(ROOM, at(new Cylinder(v(1, 2, 1)), v(0.597, 1, 0.596)), 0.005);
        assertDepth(ROOM, at(new Box(v(1, 2, 0.6)).triangles(), v(0.597, 1, 0.396)), 0.005);
    }

    @Test
    void inADoorwayItMovesIntoTheOpeningEvenIfThatFitsExactly() {
        assertDepth(ROOM, at(new Box(v(1, 2, 1)), v(3.003, 1.004, 0)), 0.005);
        assertDepth(ROOM, at(new Box(v(1.2, 1, 0.05)), v(6.003, 1.496, 0)), 0.005);
        assertDepth(ROOM, at(new Box(v(1, 2, 0)), v(3.003, 1.004, 0)), 0.005);
    }

    @Test
    void aDrumThatIsWiderThanTheDoorBacksOutUntilItRestsOnBothJambs() {
        assertDepth(ROOM, at(new Cylinder(v(1.04, 1, 1.04)), v(3, 1, 0.05)), 0.05 + Math.sqrt(0.52 * 0.52 - 0.25));
    }

    @Test
    void inAHoleItMovesAwayFromBothEdges() {
        assertDepth(FLOOR, at(new Box(v(1.9, 3, 0.9)), v(3.08, 0, 2.59)), 0.05);
    }

    @Test
    void whatIsBuriedOrStandsInASeamComesOutThroughTheNearestFace() {
        assertDepth(ROOM, at(new Box(v(0.05, 0.05, 0.05)), v(1, 1, 0.02)), 0.105);
        assertDepth(ROOM, at(new Box(v(0, 0.4, 1)), v(2.51, 2.4, 0)), 0.6);
    }

    @Test
    void aRoundWallThatIsSunkInItsFloorIsLiftedOut() {
        List<PlanPoint> circle = IntStream.range(0, 400)
                .mapToObj(step ->
                        Plans.p(4 + 2.9 * Math.cos(step * Math.PI / 200), 3 + 2.9 * Math.sin(step * Math.PI / 200)))
                .toList();
        assertDepth(FLOOR, at(Plans.wall(true, circle).toMesh(WallFit.NONE), v(0, 0.22, 0)), 0.08);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void noShorterMovePartsThemAndOneAsLongDoes(long seed) {
        Random random = new Random(seed);
        List<Vec3> places = List.of(v(0.3, 1, 0.3), v(3, 1.6, 0), v(6, 1.5, 0), v(7.8, 2.7, 0.2), v(3, 0.1, 2.5));
        for (int round = 0; round < 20; round++) {
            Item<String> building = round % 5 == 4 ? FLOOR : ROOM;
            Vec3 size = jitter(random, 0.8).plus(Vec3.ONE.times(0.9));
            Shape shape = List.of(new Box(size), new Ramp(size), new Cylinder(size), new Sphere(size))
                    .get(round % 4);
            Vec3 place = places.get(round % 5).plus(jitter(random, 0.6));
            Transform pose = Transform.of(place, jitter(random, seed % 2 == 0 ? 20 : 180), Vec3.ONE);
            double depth = Proximity.depth(building, new Item<>("", shape, pose));

            Vec3 nearest = Vec3.X;
            double least = Double.POSITIVE_INFINITY;
            // Random moves, and then ever smaller changes to the best of them.
            for (int trial = 0; trial < 1500 && depth > 0; trial++) {
                Vec3 move = trial < 500 || Double.isInfinite(least)
                        ? jitter(random, 1)
                                .normalized()
                                .times(depth * (0.5 + random.nextDouble()) * (1 + trial / 300.0))
                        : nearest.plus(jitter(random, least * Math.pow(0.5, trial % 8)));
                if (move.length() < least
                        && !Proximity.overlap(building, new Item<>("", shape, pose.withOrigin(place.plus(move))))) {
                    least = move.length();
                    nearest = move;
                }
            }
            if (depth > 0) {
                assertThat(least).as("round %d", round).isBetween(depth - 1e-5, depth * 1.25);
            }
        }
    }

    private static Vec3 jitter(Random random, double width) {
        return v(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5)
                .times(width);
    }
}
