package dev.skewer.bench;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.picking.Item;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The objects and rays that every contestant gets. Its name is a number of boxes, or "mesh". */
record Workload(List<Item<Integer>> items, List<Ray> rays) {
    static final String MESH = "mesh";
    static final int RAYS = 100_000;

    private static final int MERIDIANS = 1000;
    private static final int BANDS = 500;

    /** The workloads that {@code args} name, or else the {@code usual} ones. */
    static List<String> chosen(String[] args, List<String> usual) {
        List<String> names =
                Stream.of(args).filter(arg -> arg.matches("\\d+|" + MESH)).toList();
        return names.isEmpty() ? usual : names;
    }

    static Workload named(String name) {
        Random random = new Random(1);
        if (name.equals(MESH)) {
            TriangleMesh mesh = bumpySphere();
            return new Workload(
                    List.of(new Item<>(0, mesh, Transform.IDENTITY)),
                    rays(mesh.bounds().size().y(), random));
        }
        int count = Integer.parseInt(name);
        double side = 4 * Math.cbrt(count);
        return new Workload(
                IntStream.range(0, count)
                        .mapToObj(key -> box(key, side, random))
                        .toList(),
                rays(side, random));
    }

    private static Item<Integer> box(int key, double side, Random random) {
        Transform place = Transform.of(between(-side / 2, side / 2, random), between(-180, 180, random), Vec3.ONE);
        return new Item<>(key, new Box(between(0.5, 2, random)), place);
    }

    private static Vec3 between(double low, double high, Random random) {
        return Vec3.ZERO.map(unused -> random.nextDouble(low, high));
    }

    /** Through random pixels of a camera whose view the front face of a cube with this side fills in height. */
    private static List<Ray> rays(double side, Random random) {
        Lens lens = new Lens.Perspective(45);
        Vec3 eye = Vec3.Z.times(side / 2 + side / lens.heightAt(1));
        View view = View.of(new Camera(eye, Vec3.ZERO, Vec3.Y, lens, 0.1, 10 * side), Viewport.of(1920, 1080));
        return Stream.generate(() -> view.ray(random.nextDouble(1920), random.nextDouble(1080), RayMethod.CAMERA))
                .limit(RAYS)
                .map(ray -> Ray.of(ray.origin(), ray.direction()))
                .toList();
    }

    /** 1,000,000 triangles. */
    private static TriangleMesh bumpySphere() {
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        for (int vertex = 0; vertex < (BANDS + 1) * MERIDIANS; vertex++) {
            int ring = vertex / MERIDIANS;
            double down = Math.PI * ring / BANDS;
            double around = 2 * Math.PI * (vertex % MERIDIANS) / MERIDIANS;
            double radius = 1 + 0.05 * Math.sin(12 * down) * Math.sin(12 * around);
            positions
                    .add(radius * Math.sin(down) * Math.sin(around))
                    .add(radius * Math.cos(down))
                    .add(radius * Math.sin(down) * Math.cos(around));
            if (ring < BANDS) {
                int next = ring * MERIDIANS + (vertex + 1) % MERIDIANS;
                indices.add(vertex).add(vertex + MERIDIANS).add(next + MERIDIANS);
                indices.add(vertex).add(next + MERIDIANS).add(next);
            }
        }
        return new TriangleMesh(positions.build().toArray(), indices.build().toArray());
    }
}
