package dev.skewer.model.building;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Edit;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Short ways to write plans. */
public final class Plans {
    private Plans() {}

    public static PlanPoint p(double x, double z) {
        return new PlanPoint(x, z);
    }

    /** From x, z, x, z and so on. */
    public static List<PlanPoint> points(double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(index -> p(numbers[2 * index], numbers[2 * index + 1]))
                .toList();
    }

    public static WallSpec wall(boolean closed, List<PlanPoint> corners, Opening... openings) {
        return new WallSpec(new PlanPath(corners, closed), 0.2, 3, List.of(openings));
    }

    public static Edit drawn(PlanPath path, double thickness, double height) {
        return WallEdits.add(() -> new WallSpec(path, thickness, height, List.of()), 0);
    }

    /** Each edge is run along as often one way as the other. */
    public static void assertWatertight(TriangleMesh mesh) {
        Map<List<Integer>, Integer> surplus = new HashMap<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int from = mesh.index(triangle, corner);
                int to = mesh.index(triangle, (corner + 1) % 3);
                surplus.merge(List.of(Math.min(from, to), Math.max(from, to)), from < to ? 1 : -1, Integer::sum);
            }
        }
        assertThat(surplus.values()).as("edges without their reverse").allMatch(count -> count == 0);
    }

    public static Opening door(int segment, double at) {
        return new Opening(Opening.Kind.DOOR, segment, at, 1, 2, 0);
    }

    public static double volumeOf(TriangleMesh mesh) {
        Vec3 origin = mesh.bounds().center();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(triangle -> mesh.corner(triangle, 0)
                                .minus(origin)
                                .cross(mesh.corner(triangle, 1).minus(origin))
                                .dot(mesh.corner(triangle, 2).minus(origin))
                        / 6)
                .sum();
    }
}
