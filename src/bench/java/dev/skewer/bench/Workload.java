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

/** The objects and the view that every contestant gets. Its name is a number of boxes, "cartons" or "mesh". */
record Workload(List<Item<Integer>> items, View view, List<Ray> rays) {
    static final String MESH = "mesh";
    static final String CARTONS = "cartons";
    static final int RAYS = 100_000;

    private static final Viewport PICTURE = Viewport.of(1920, 1080);
    private static final int MERIDIANS = 1000;
    private static final int BANDS = 500;

    /** The workloads that {@code args} name, or else the {@code usual} ones. */
    static List<String> chosen(String[] args, List<String> usual) {
        List<String> names = Stream.of(args)
                .filter(arg -> arg.matches("\\d+|" + MESH + "|" + CARTONS))
                .toList();
        return names.isEmpty() ? usual : names;
    }

    static Workload named(String name) {
        Random random = new Random(1);
        if (name.equals(MESH)) {
            TriangleMesh mesh = bumpySphere();
            return of(
                    List.of(new Item<>(0, mesh, Transform.IDENTITY)),
                    facing(mesh.bounds().size().y()),
                    random);
        }
        if (name.equals(CARTONS)) {
            Camera walker = new Camera(
                    new Vec3(2, 1.6, 52.6), new Vec3(30, 1.6, 56), Vec3.Y, new Lens.Perspective(60), 0.1, 1000);
            return of(
                    IntStream.range(0, 96_000)
                            .mapToObj(key -> carton(key, random))
                            .toList(),
                    walker,
                    random);
        }
        int count = Integer.parseInt(name);
        double side = 4 * Math.cbrt(count);
        return of(
                IntStream.range(0, count)
                        .mapToObj(key -> box(key, side, random))
                        .toList(),
                facing(side),
                random);
    }

    /** With single rays through random pixels. */
    private static Workload of(List<Item<Integer>> items, Camera camera, Random random) {
        View view = View.of(camera, PICTURE);
        List<Ray> rays = Stream.generate(() -> view.ray(
                        random.nextDouble(PICTURE.width()), random.nextDouble(PICTURE.height()), RayMethod.CAMERA))
                .limit(RAYS)
                .map(ray -> Ray.of(ray.origin(), ray.direction()))
                .toList();
        return new Workload(items, view, rays);
    }

    /** In 40 rows, back to back between aisles of 3 m, each 300 cartons long and 8 high. */
    private static Item<Integer> carton(int key, Random random) {
        int row = key / 2400;
        int level = key / 300 % 8;
        Vec3 size = between(0.6, 0.9, random);
        Vec3 place = new Vec3(key % 300, level + size.y() / 2, 5 * (row >> 1) + row % 2);
        return new Item<>(key, new Box(size), Transform.translation(place));
    }

    private static Item<Integer> box(int key, double side, Random random) {
        Transform place = Transform.of(between(-side / 2, side / 2, random), between(-180, 180, random), Vec3.ONE);
        return new Item<>(key, new Box(between(0.5, 2, random)), place);
    }

    private static Vec3 between(double low, double high, Random random) {
        return Vec3.ZERO.map(unused -> random.nextDouble(low, high));
    }

    /** A camera whose view the front face of a cube with this side fills in height. */
    private static Camera facing(double side) {
        Lens lens = new Lens.Perspective(45);
        Vec3 eye = Vec3.Z.times(side / 2 + side / lens.heightAt(1));
        return new Camera(eye, Vec3.ZERO, Vec3.Y, lens, 0.1, 10 * side);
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
