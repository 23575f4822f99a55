package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshHitTest {
    private static final Vec3 AHEAD = new Vec3(0, 0, -1);
    private static final TriangleMesh SQUARE = Meshes.of(1, -1, 0, 1, 1, 0, -1, -1, 0, -1, 1, 0, -1, -1, 0, 1, 1, 0);

    @Test
    void noRayLeaksThroughASharedEdge() {
        Picker<String> picker = picker(SQUARE, Transform.IDENTITY);
        Vec3 eye = new Vec3(0.3, 0.7, 5);
        assertThat(IntStream.rangeClosed(-999, 999)
                        .mapToObj(k -> Ray.of(eye, new Vec3(k / 1000.0, k / 1000.0, 0).minus(eye)))
                        .flatMap(ray -> picker.all(ray).stream()))
                .hasSize(1999)
                .allMatch(hit -> hit.crossings().size() == 1 && hit.thickness() == 0 && !hit.backFace());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1, 1e4})
    void noRayEscapesAClosedMeshThroughAVertexOrAnEdge(double size) {
        Samples samples = new Samples(5);
        TriangleMesh mesh = new Sphere(Vec3.ONE.times(size)).triangles();
        for (Transform world : List.of(Transform.IDENTITY, samples.placement(size), samples.placement(1e5 * size))) {
            Picker<String> picker = picker(mesh, world);
            for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
                Vec3 vertex = mesh.corner(corner / 3, corner % 3);
                for (double share : new double[] {0, samples.nextDouble()}) {
                    Vec3 target = world.point(vertex.lerp(mesh.corner(corner / 3, (corner + 1) % 3), share));
                    Vec3 eye = world.point(
                            corner % 2 == 0
                                    ? Vec3.ZERO
                                    : samples.between(-0.2, 0.2).times(size));
                    Hit<String> hit =
                            picker.nearest(Ray.of(eye, target.minus(eye))).orElseThrow();
                    assertThat(hit.distance()).isCloseTo(eye.distanceTo(target), within(1e-8 * size));
                    assertThat(hit.backFace()).isTrue();
                    assertThat(hit.crossings()).hasSize(1);
                    assertThat(hit.thickness()).isCloseTo(hit.distance(), within(1e-8 * size));
                }
            }
        }
    }

    @Test
    void tinyTrianglesAreHitAndThoseWithoutAreaSkipped() {
        TriangleMesh mesh = Meshes.of(-1, 2e-6, 1, 0, 2e-6, 1, 1, 2e-6, 1, 0, 0, 0, 1e-5, 0, 0, 0, 1e-5, 0);
        Picker<String> picker = picker(mesh, Transform.IDENTITY);
        Hit<String> hit = picker.nearest(Ray.of(new Vec3(2e-6, 2e-6, 5), AHEAD)).orElseThrow();
        assertThat(hit.face()).isEqualTo("triangle 1");
        assertThat(hit.distance()).isCloseTo(5, within(1e-12));
        assertThat(picker.nearest(Ray.of(new Vec3(6e-6, 6e-6, 5), AHEAD))).isEmpty();
        assertThat(picker(Meshes.of(), Transform.IDENTITY).all(Ray.of(Vec3.Z, AHEAD)))
                .isEmpty();
    }

    @Test
    void aRayInAFacesPlaneHits() {
        Hit<String> sheet = picker(SQUARE, Transform.IDENTITY)
                .nearest(Ray.of(new Vec3(-5, 0.3, 0), Vec3.X))
                .orElseThrow();
        assertThat(sheet.crossings()).containsExactly(4.0, 6.0);
        Hit<String> cube = picker(new Box(Vec3.ONE).triangles(), Transform.IDENTITY)
                .nearest(Ray.of(new Vec3(0.1, 0.5, 4), AHEAD))
                .orElseThrow();
        assertThat(cube.crossings()).containsExactly(3.5, 4.5);
        assertThat(cube.normal()).isEqualTo(Vec3.Z);
    }

    @Test
    void theOutsideFollowsTheWindingMirroredOrNot() {
        Ray ray = Ray.of(new Vec3(0.2, 0.1, 5), AHEAD);
        Hit<String> sideways = picker(SQUARE, Transform.scaling(new Vec3(-1, 1, 1)))
                .nearest(ray)
                .orElseThrow();
        assertThat(sideways.normal()).isEqualTo(Vec3.Z);
        assertThat(sideways.backFace()).isFalse();
        Hit<String> through = picker(SQUARE, Transform.scaling(new Vec3(1, 1, -1)))
                .nearest(ray)
                .orElseThrow();
        assertThat(through.normal()).isEqualTo(AHEAD);
        assertThat(through.backFace()).isTrue();
    }

    @Test
    void airInAConcaveMeshIsNotThickness() {
        Picker<String> table = picker(Meshes.table(), Transform.IDENTITY);
        Ray ray = Ray.of(new Vec3(-3, 0.45, 0), Vec3.X);
        Hit<String> hit = table.nearest(ray).orElseThrow();
        assertThat(hit.crossings().stream().mapToDouble(t -> t).toArray())
                .containsExactly(new double[] {2, 2.1, 3.9, 4}, within(1e-12));
        assertThat(hit.thickness()).isCloseTo(0.2, within(1e-12));
        assertThat(hit.exitNormal()).isEqualTo(Vec3.X);
        assertThat(table.nearest(ray.within(2.05, 3.92)).orElseThrow().thickness())
                .isCloseTo(0.07, within(1e-12));
        assertThat(table.nearest(Ray.of(new Vec3(0.95, -1, 0.3), Vec3.Y))
                        .orElseThrow()
                        .thickness())
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void shellsThatOverlapCountOnce() {
        TriangleMesh mesh =
                Meshes.ofBoxes(Bounds.around(Vec3.ZERO, Vec3.ONE), Bounds.around(Vec3.X.times(0.5), Vec3.ONE));
        assertThat(picker(mesh, Transform.IDENTITY)
                        .nearest(Ray.of(new Vec3(-3, 0.1, 0.2), Vec3.X))
                        .orElseThrow()
                        .thickness())
                .isCloseTo(1.5, within(1e-12));
    }

    @Test
    void instancesAndPickersShareOneIndex() {
        assertThat(MeshIndex.of(SQUARE)).isSameAs(MeshIndex.of(SQUARE));
    }

    private static Picker<String> picker(TriangleMesh mesh, Transform world) {
        return Picker.of(List.of(new Item<>("mesh", mesh, world)));
    }
}
