package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Meshes for tests. */
public final class Meshes {
    private Meshes() {}

    /** Nine coordinates a triangle. */
    public static TriangleMesh of(double... corners) {
        return new TriangleMesh(corners, IntStream.range(0, corners.length / 3).toArray());
    }

    /** Three corners a triangle. */
    public static TriangleMesh of(List<Vec3> corners) {
        return of(corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray());
    }

    /** One mesh of several closed boxes. */
    public static TriangleMesh ofBoxes(Bounds... boxes) {
        DoubleStream.Builder corners = DoubleStream.builder();
        for (Bounds box : boxes) {
            TriangleMesh mesh = new Box(box.size()).triangles();
            for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
                Vec3 point = mesh.corner(corner / 3, corner % 3).plus(box.center());
                corners.add(point.x()).add(point.y()).add(point.z());
            }
        }
        return of(corners.build().toArray());
    }

    /** A top at y = 0.9 to 1 on two legs at x = ±0.9 to ±1, all 2 deep. */
    public static TriangleMesh table() {
        return ofBoxes(
                new Bounds(new Vec3(-1, 0.9, -1), new Vec3(1, 1, 1)),
                new Bounds(new Vec3(-1, 0, -1), new Vec3(-0.9, 0.9, 1)),
                new Bounds(new Vec3(0.9, 0, -1), new Vec3(1, 0.9, 1)));
    }
}
