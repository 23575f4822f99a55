package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Only closed shells are filled, however a file happens to write them. */
class ClosedMeshTest {
    private static final Bounds ROOM = Bounds.around(Vec3.ZERO, new Vec3(10, 4, 10));
    private final Samples samples = new Samples(8);

    @Test
    void aCrateStandsFreeAnywhereInARoomThatLacksAWall() {
        List<Vec3> room = corners(ROOM);
        List<Vec3> open = keep(room, (a, b, c) -> a.x() + b.x() + c.x() > -15);
        assertEmpty(open);
        assertEmpty(join(open, open));
        assertEmpty(join(open, reversed(open)));
        assertEmpty(keep(room, (a, b, c) -> Math.abs(a.z() + b.z() + c.z()) < 15));
    }

    @Test
    void aShellWoundInwardsIsAHollow() {
        assertEmpty(reversed(corners(ROOM)));
        Item<String> hollow = item(join(corners(ROOM.grown(1)), reversed(corners(ROOM))));
        assertThat(gap(hollow, crate(Vec3.ZERO))).isCloseTo(1.75, within(1e-9));
        assertThat(Proximity.overlap(hollow, crate(new Vec3(5.5, 0, 0)))).isTrue();
        assertThat(thickness(hollow)).isCloseTo(2, within(1e-9));
        assertThat(thickness(item(reversed(join(corners(ROOM), corners(moved(ROOM, 12)))))))
                .isZero();
    }

    @Test
    void roundedSeamsAndTJunctionsLeaveAShellClosed() {
        List<Vec3> room = corners(ROOM);
        assertFilled(room);
        assertFilled(room.stream()
                .map(corner -> corner.plus(samples.between(-5e-7, 5e-7)))
                .toList());
        Vec3 split = room.get(0).lerp(room.get(1), 1.0 / 3).map(value -> (float) value);
        assertFilled(join(
                List.of(room.get(0), split, room.get(2), split, room.get(1), room.get(2)),
                room.subList(3, room.size())));
    }

    @Test
    void aFlippedTriangleAFlapOrAPartitionLeavesAShellClosed() {
        List<Vec3> room = corners(ROOM);
        assertFilled(join(reversed(room.subList(0, 3)), room.subList(3, room.size())));
        assertFilled(join(room, List.of(room.get(0), room.get(1), room.get(0).times(2))));
        List<Vec3> left = corners(new Bounds(ROOM.min(), new Vec3(0, 2, 5)));
        List<Vec3> right = corners(new Bounds(new Vec3(0, -2, -5), ROOM.max()));
        assertFilled(join(left, right));
        assertFilled(join(left, keep(right, (a, b, c) -> a.x() + b.x() + c.x() > 0)));
    }

    @Test
    void eachPartOfAMeshIsJudgedByItself() {
        Item<String> mixed = item(join(corners(ROOM), corners(moved(ROOM, 12)).subList(3, 36)));
        assertThat(gap(mixed, crate(Vec3.ZERO))).isZero();
        assertThat(gap(mixed, crate(new Vec3(12, 0, 0)))).isCloseTo(1.75, within(1e-9));
        assertThat(thickness(mixed)).isCloseTo(10, within(1e-9));

        Bounds small = Bounds.around(Vec3.ZERO, Vec3.ONE);
        assertThat(gap(item(corners(ROOM)), item(join(corners(moved(small, 20)), corners(small)))))
                .isZero();
    }

    @Test
    void shellsThatBeginAtOneFaceAreAsThickAsTheLonger() {
        assertThat(thickness(item(join(corners(ROOM), corners(new Bounds(new Vec3(-5, -1, -1), Vec3.ONE))))))
                .isCloseTo(10, within(1e-9));
    }

    private void assertEmpty(List<Vec3> corners) {
        Item<String> room = item(corners);
        for (int i = 0; i < 40; i++) {
            Vec3 place = samples.between(-1, 1).times(new Vec3(3, 1, 3));
            assertThat(gap(room, crate(place))).isCloseTo(1.75 - Math.abs(place.y()), within(1e-9));
            assertThat(Proximity.overlap(crate(place), room)).isFalse();
            assertThat(Picker.of(List.of(room)).all(samples.ray(3))).allMatch(hit -> hit.thickness() == 0);
        }
    }

    private void assertFilled(List<Vec3> corners) {
        Item<String> room = item(corners);
        for (int i = 0; i < 40; i++) {
            Item<String> crate = crate(samples.between(-1, 1).times(new Vec3(4, 1.5, 4)));
            assertThat(gap(room, crate)).isZero();
            assertThat(Proximity.overlap(crate, room)).isTrue();
        }
        assertThat(thickness(room)).isCloseTo(10, within(2e-6));
    }

    private interface TriangleTest {
        boolean test(Vec3 a, Vec3 b, Vec3 c);
    }

    private static List<Vec3> keep(List<Vec3> corners, TriangleTest wanted) {
        return IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> corners.subList(3 * i, 3 * i + 3))
                .filter(triangle -> wanted.test(triangle.get(0), triangle.get(1), triangle.get(2)))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Vec3> corners(Bounds box) {
        TriangleMesh mesh = Meshes.ofBoxes(box);
        return IntStream.range(0, 36).mapToObj(mesh::vertex).toList();
    }

    private static Bounds moved(Bounds box, double x) {
        return Bounds.around(box.center().plus(Vec3.X.times(x)), box.size());
    }

    private static List<Vec3> reversed(List<Vec3> corners) {
        List<Vec3> copy = new ArrayList<>(corners);
        Collections.reverse(copy);
        return copy;
    }

    private static List<Vec3> join(List<Vec3> first, List<Vec3> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Item<String> item(List<Vec3> corners) {
        return new Item<>("mesh", Meshes.of(corners), Transform.IDENTITY);
    }

    private static Item<String> crate(Vec3 place) {
        return new Item<>("crate", new Box(Vec3.ONE.times(0.5)), Transform.translation(place));
    }

    private static double gap(Item<String> a, Item<String> b) {
        return Proximity.gap(a, b, 99).orElseThrow().distance();
    }

    private static double thickness(Item<String> item) {
        return Picker.of(List.of(item))
                .nearest(Ray.of(new Vec3(-20, 0.3, 0.1), Vec3.X))
                .orElseThrow()
                .thickness();
    }
}
