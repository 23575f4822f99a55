package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegionsTest {
    @Test
    void agreesWithClippingEveryTriangle() {
        Samples samples = new Samples(17);
        List<Item<Integer>> items = IntStream.range(0, 200)
                .mapToObj(key ->
                        new Item<>(key, key % 20 == 0 ? Meshes.table() : samples.flatSided(), samples.placement(8)))
                .toList();
        Picker<Integer> picker = Picker.of(items);
        int enclosed = 0;
        for (int i = 0; i < 60; i++) {
            Lens lens = i % 3 == 0 ? new Lens.Orthographic(15) : new Lens.Perspective(70);
            Camera camera = new Camera(
                    samples.between(-9, 9), Vec3.ZERO, Vec3.Y, lens, 0.5, i % 2 == 0 ? 12 : Double.POSITIVE_INFINITY);
            Vec3 from = samples.between(0, 500);
            Vec3 to = i % 10 == 0 ? from : samples.between(0, 500);
            Region region =
                    View.of(camera, Viewport.of(500, 500)).region(from.x(), from.y(), to.x() + 1e-3, to.y() + 1e-3);
            assertThat(picker.touching(region))
                    .containsExactlyInAnyOrderElementsOf(items.stream()
                            .filter(item -> triangles(item).anyMatch(corners -> !clip(corners, region.planes())
                                    .isEmpty()))
                            .map(Item::key)
                            .toList());
            assertThat(picker.enclosed(region))
                    .containsExactlyInAnyOrderElementsOf(items.stream()
                            .filter(item ->
                                    triangles(item).flatMap(List::stream).allMatch(region::contains))
                            .map(Item::key)
                            .toList());
            enclosed += picker.enclosed(region).size();
        }
        assertThat(enclosed).isGreaterThan(50);
    }

    @Test
    void aSphereIsNotItsBoundsAndARectangleMayHaveNoSize() {
        Camera camera = new Camera(Vec3.Z.times(9), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(2), 0.1, 100);
        View view = View.of(camera, Viewport.of(200, 200));
        Transform turned = Transform.rotation(Vec3.Z, 45);
        Picker<String> picker = Picker.of(List.of(
                new Item<>("ball", new Sphere(Vec3.ONE.times(2)), turned),
                new Item<>("panel", new Box(new Vec3(2.5, 2.5, 0)), Transform.IDENTITY)));
        assertThat(picker.touching(view.region(0, 0, 29.2, 29.2))).containsExactly("panel");
        assertThat(picker.touching(view.region(0, 0, 29.4, 29.4))).hasSize(2);
        assertThat(picker.touching(view.region(90, 80, 90, 80))).hasSize(2);
        assertThat(picker.enclosed(view.region(-0.1, -0.1, 200.1, 200.1))).containsExactly("ball");
    }

    static Stream<List<Vec3>> triangles(Item<?> item) {
        TriangleMesh mesh = item.shape().triangles();
        return IntStream.range(0, mesh.triangleCount()).mapToObj(triangle -> IntStream.range(0, 3)
                .mapToObj(corner -> item.worldFromLocal().point(mesh.corner(triangle, corner)))
                .toList());
    }

    static List<Vec3> clip(List<Vec3> triangle, List<Plane> planes) {
        List<Vec3> polygon = triangle;
        for (Plane plane : planes) {
            List<Vec3> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Vec3 from = polygon.get(i);
                Vec3 to = polygon.get((i + 1) % polygon.size());
                double start = plane.heightOf(from);
                double end = plane.heightOf(to);
                if (start >= 0) {
                    kept.add(from);
                }
                if ((start >= 0) != (end >= 0)) {
                    kept.add(from.lerp(to, start / (start - end)));
                }
            }
            polygon = kept;
        }
        return polygon;
    }
}
