package dev.skewer.formats.solids;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.ClosedParts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Against brute force: a point is in the result if it is in the wall and in no opening. */
class BooleansTest {
    private record Block(Bounds bounds, Transform worldFromLocal) {
        Polyhedron solid() {
            return Polyhedron.box(bounds).moved(worldFromLocal);
        }

        boolean holds(Vec3 point) {
            Vec3 local = worldFromLocal.inverse().point(point);
            return bounds.clamp(local).equals(local);
        }
    }

    @Test
    void openingsThatTouchOverlapAndLieFlushLeaveAClosedSolidOfTheRightPoints() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Transform world =
                    Transform.of(new Vec3(seed * 1000, 0, 0), new Vec3(0, seed % 3 * 17, seed % 2 * 31), Vec3.ONE);
            Block wall = new Block(new Bounds(Vec3.ZERO, new Vec3(6, 1, 3)), world);
            List<Block> openings = new ArrayList<>();
            for (int i = 0; i <= seed % 6; i++) {
                // On a coarse grid faces coincide all the time, and exporters miss by microns.
                Vec3 low = new Vec3(random.nextInt(10), random.nextInt(3) - 1, random.nextInt(5)).times(0.5);
                Vec3 size = new Vec3(1 + random.nextInt(4), 1 + random.nextInt(3), 1 + random.nextInt(3)).times(0.5);
                Transform slip = random.nextInt(4) == 0
                        ? Transform.rotation(Vec3.Y, random.nextInt(90)).about(low)
                        : Transform.translation(Vec3.ONE.times(random.nextInt(3) * 3e-6));
                openings.add(new Block(new Bounds(low, low.plus(size)), world.times(slip)));
            }
            Polyhedron result = Booleans.difference(
                    wall.solid(), openings.stream().map(Block::solid).toList());

            assertThat(ClosedParts.of(meshOf(result)).isWatertight())
                    .as("seed %d", seed)
                    .isTrue();
            List<Face> faces = new Operand(result).faces();
            for (int trial = 0; trial < 100; trial++) {
                Vec3 point = world.point(new Vec3(
                        7 * random.nextDouble() - 0.5, 1.4 * random.nextDouble() - 0.2, 3 * random.nextDouble()));
                double winding = faces.stream()
                                .mapToDouble(face -> face.solidAngleAt(point))
                                .sum()
                        / (4 * Math.PI);
                boolean inside = wall.holds(point) && openings.stream().noneMatch(opening -> opening.holds(point));
                assertThat(Math.abs(winding - (inside ? 1 : 0)))
                        .as("seed %d at %s", seed, point)
                        .isLessThan(0.01);
            }
        }
    }

    @Test
    void aSlabWithHundredsOfRoundHolesStaysClosedAndSmall() {
        Profile disk = Profile.of(Arcs.ellipse(0.1, 0.1));
        List<Polyhedron> holes = IntStream.range(0, 400)
                .mapToObj(i -> Sweeps.extruded(disk, Vec3.Z)
                        .moved(Transform.translation(
                                new Vec3(0.5 + i % 20, 0.5 + Math.floorDiv(i, 20) + 0.013 * (i % 7), 0))))
                .toList();
        Polyhedron slab = Booleans.difference(Polyhedron.box(new Bounds(Vec3.ZERO, new Vec3(20, 20, 1))), holes);

        assertThat(Math.abs(slab.volume() - (400 - 400 * holes.get(0).volume())))
                .isLessThan(1e-3);
        TriangleMesh mesh = meshOf(slab);
        assertThat(ClosedParts.of(mesh).isWatertight()).isTrue();
        assertThat(mesh.triangleCount()).isLessThan(400 * 300);
    }

    @Test
    void aTriangleWithManyCornersAlongOneSideGivesNoneWithoutArea() {
        List<Vec3> ring = new ArrayList<>(List.of(new Vec3(0, 5, 0)));
        IntStream.rangeClosed(0, 10).forEach(x -> ring.add(new Vec3(x, 0, 0)));
        for (int start = 0; start < ring.size(); start++) {
            Collections.rotate(ring, 1);
            TriangleMesh mesh = meshOf(new Polyhedron(List.<Vec3[]>of(ring.toArray(Vec3[]::new))));

            assertThat(IntStream.range(0, mesh.triangleCount()))
                    .hasSize(10)
                    .allMatch(triangle -> mesh.normal(triangle).z() > 0.99);
        }
    }

    private static TriangleMesh meshOf(Polyhedron solid) {
        ModelMeshBuilder mesh = new ModelMeshBuilder();
        Triangles.add(solid, UnaryOperator.identity(), mesh);
        return mesh.build().triangles();
    }
}
