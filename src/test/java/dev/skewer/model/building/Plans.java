package dev.skewer.model.building;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.List;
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
