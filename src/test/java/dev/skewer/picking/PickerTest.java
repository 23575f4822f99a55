package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The index against brute force: every triangle of every item, by the textbook test, in world space. */
class PickerTest {
    private final Samples samples = new Samples(7);

    private record Expected(int key, double distance, double exit, Vec3 normal) {}

    @Test
    void agreesWithBruteForce() {
        List<Item<Integer>> items = IntStream.range(0, 300).mapToObj(this::item).toList();
        Picker<Integer> picker = Picker.of(items);
        int hits = 0;
        for (int i = 0; i < 300; i++) {
            Ray ray = samples.ray(6);
            hits += compare(picker, items, i % 2 == 0 ? ray : ray.within(samples.nextDouble(-5, 8), 14));
        }
        assertThat(hits).isGreaterThan(300);
    }

    @Test
    void agreesWithBruteForceAfterLongRunsOfEdits() {
        Map<Integer, Item<Integer>> items = new HashMap<>();
        IntStream.range(0, 600).forEach(key -> items.put(key, item(key)));
        Picker<Integer> picker = Picker.of(items.values());
        boolean wasFragmented = false;
        for (int step = 0; step < 1500; step++) {
            List<Integer> keys = samples.ints(step % 100 == 99 ? 90 : 2, 0, 700)
                    .distinct()
                    .boxed()
                    .toList();
            List<Integer> removed =
                    keys.stream().filter(key -> samples.nextInt(4) == 0).toList();
            List<Item<Integer>> put = keys.stream()
                    .filter(key -> !removed.contains(key))
                    .map(this::item)
                    .toList();
            removed.forEach(items::remove);
            put.forEach(item -> items.put(item.key(), item));
            picker = picker.edited(put, removed);
            if (picker.isFragmented() && !wasFragmented) {
                wasFragmented = true;
                picker = picker.compacted();
                assertThat(picker.isFragmented()).isFalse();
            }
            if (step % 10 == 0) {
                compare(picker, items.values(), samples.ray(6));
                Bounds window = Bounds.around(samples.between(-6, 6), Vec3.ONE);
                assertThat(picker.near(window))
                        .containsExactlyInAnyOrderElementsOf(items.values().stream()
                                .filter(item -> item.bounds().intersects(window))
                                .map(Item::key)
                                .toList());
            }
        }
        assertThat(wasFragmented).isTrue();
    }

    @Test
    void anEditLeavesTheEarlierPickerAsItWas() {
        Picker<Integer> before = Picker.of(List.of(cube(1, Vec3.ZERO)));
        Picker<Integer> after = before.edited(List.of(), List.of(1));
        Ray ray = Ray.of(new Vec3(0, 0, -5), Vec3.Z);
        assertThat(before.all(ray)).hasSize(1);
        assertThat(after.all(ray)).isEmpty();
    }

    @Test
    void tiesKeepTheOrderGivenAlsoWhenRoundingDiffers() {
        List<Item<Integer>> items = new ArrayList<>();
        for (int key = 0; key < 200; key++) {
            double depth = samples.nextDouble(0.1, 3);
            items.add(new Item<>(
                    key, new Box(new Vec3(9, 9, depth)), Transform.translation(new Vec3(0, 0, 0.3 - depth / 2))));
        }
        Ray ray = Ray.of(new Vec3(0.1, 0.2, 7.7), new Vec3(0.1, -0.3, -1));
        Picker<Integer> picker = Picker.of(items);
        assertThat(picker.all(ray).stream().map(Hit::key).toList()).hasSize(200).isSorted();
        assertThat(picker.nearest(ray).orElseThrow().key()).isZero();
        assertThat(picker.breakingTiesBy(Comparator.reverseOrder())
                        .nearest(ray)
                        .orElseThrow()
                        .key())
                .isEqualTo(199);
    }

    @Test
    void copesWithItemsAllInOnePlaceAndSpreadOverManyScales() {
        List<Item<Integer>> items = new ArrayList<>();
        for (int key = 0; key < 2000; key++) {
            items.add(cube(key, key < 1960 ? Vec3.ZERO : Vec3.X.times(Math.pow(2, key - 1960))));
        }
        assertThat(Picker.of(items).all(Ray.of(Vec3.X.times(-3), Vec3.X))).hasSize(2000);
        assertThat(Picker.of(List.<Item<Integer>>of()).nearest(Ray.of(Vec3.ZERO, Vec3.X)))
                .isEmpty();
    }

    private static Item<Integer> cube(int key, Vec3 position) {
        return new Item<>(key, new Box(Vec3.ONE), Transform.translation(position));
    }

    private Item<Integer> item(int key) {
        Shape shape = key % 40 == 0 ? samples.solid().triangles() : samples.flatSided();
        return new Item<>(key, shape, samples.placement(6));
    }

    private static int compare(Picker<Integer> picker, Collection<Item<Integer>> items, Ray ray) {
        List<Expected> expected = new ArrayList<>();
        items.forEach(item -> bruteForce(item, ray, expected));
        expected.sort(Comparator.comparingDouble(Expected::distance));
        List<Hit<Integer>> hits = picker.all(ray);
        assertThat(hits.stream().map(Hit::key).toList())
                .isEqualTo(expected.stream().map(Expected::key).toList());
        for (int i = 0; i < hits.size(); i++) {
            Hit<Integer> hit = hits.get(i);
            assertThat(hit.distance()).isCloseTo(expected.get(i).distance(), within(1e-9));
            assertThat(hit.exit()).isCloseTo(expected.get(i).exit(), within(1e-9));
            assertThat(hit.normal().distanceTo(expected.get(i).normal())).isLessThan(1e-9);
            assertThat(hit.backFace()).isEqualTo(hit.normal().dot(ray.direction()) > 0);
        }
        assertThat(picker.nearest(ray).map(Hit::key))
                .isEqualTo(expected.stream().map(Expected::key).findFirst());
        assertThat(picker.nearest(ray, key -> key % 2 == 0).map(Hit::key))
                .isEqualTo(expected.stream()
                        .map(Expected::key)
                        .filter(key -> key % 2 == 0)
                        .findFirst());
        assertThat(picker.anyHit(ray, key -> key % 3 == 0))
                .isEqualTo(expected.stream().anyMatch(hit -> hit.key() % 3 == 0));
        return hits.size();
    }

    private static void bruteForce(Item<Integer> item, Ray ray, List<Expected> into) {
        TriangleMesh mesh = item.shape().triangles();
        Transform world = item.worldFromLocal();
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        Vec3 normal = Axis.X.unit();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 a = world.point(mesh.corner(triangle, 0));
            Vec3 ab = world.point(mesh.corner(triangle, 1)).minus(a);
            Vec3 ac = world.point(mesh.corner(triangle, 2)).minus(a);
            Vec3 offset = ray.origin().minus(a);
            double determinant = ab.dot(ray.direction().cross(ac));
            double u = offset.dot(ray.direction().cross(ac)) / determinant;
            double v = ray.direction().dot(offset.cross(ab)) / determinant;
            double t = ac.dot(offset.cross(ab)) / determinant;
            if (u >= 0 && v >= 0 && u + v <= 1 && t >= ray.near() && t <= ray.far()) {
                normal = t < first ? ab.cross(ac).times(world.determinant()).normalized() : normal;
                first = Math.min(first, t);
                last = Math.max(last, t);
            }
        }
        if (first <= last) {
            into.add(new Expected(item.key(), first, last, normal));
        }
    }
}
