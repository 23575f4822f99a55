package dev.skewer.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.picking.Samples;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShapeTest {
    static List<Solid> solids() {
        Vec3 size = new Vec3(2, 3, 5);
        return List.of(new Box(size), new Ramp(size), new Sphere(size), new Cylinder(size));
    }

    @ParameterizedTest
    @MethodSource("solids")
    void trianglesAreClosedWoundOutwardAndFillTheSize(Solid solid) {
        TriangleMesh mesh = solid.triangles();
        Set<List<Integer>> edges = new HashSet<>();
        Vec3 inner = new Vec3(0, -0.1, -0.1);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            assertThat(mesh.corner(triangle, 0).minus(inner).dot(mesh.normal(triangle)))
                    .isPositive();
            for (int corner = 0; corner < 3; corner++) {
                edges.add(List.of(mesh.index(triangle, corner), mesh.index(triangle, (corner + 1) % 3)));
            }
        }
        assertThat(edges)
                .hasSize(3 * mesh.triangleCount())
                .allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
        assertThat(mesh.bounds()).isEqualTo(solid.bounds());
        assertThat(solid.withSize(Vec3.ZERO).triangles().triangleCount()).isEqualTo(mesh.triangleCount());
    }

    @ParameterizedTest
    @MethodSource("solids")
    void supportReachesAsFarAsTheVertices(Solid solid) {
        Samples samples = new Samples(3);
        TriangleMesh mesh = solid.triangles();
        for (int i = 0; i < 200; i++) {
            Vec3 direction = samples.direction();
            double reach = IntStream.range(0, mesh.vertexCount())
                    .mapToDouble(vertex -> mesh.vertex(vertex).dot(direction))
                    .max()
                    .orElseThrow();
            double slack = solid instanceof Box || solid instanceof Ramp ? 0 : 0.014 * 2.5;
            assertThat(solid.support(direction).dot(direction)).isBetween(reach - 1e-12, reach + slack + 1e-12);
        }
    }

    @Test
    void curvedFacesLieWithinTheStatedError() {
        assertThat(nearestFace(new Sphere(Vec3.ONE.times(2)))).isCloseTo(1, within(0.014));
        assertThat(nearestFace(new Cylinder(Vec3.ONE.times(2)))).isCloseTo(1, within(0.005));
    }

    private static double nearestFace(Solid solid) {
        TriangleMesh mesh = solid.triangles();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(triangle -> mesh.corner(triangle, 0).dot(mesh.normal(triangle)))
                .min()
                .orElseThrow();
    }
}
