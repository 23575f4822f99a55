package dev.skewer.bench;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A contestant in a process of its own.
 *
 * <p>It reads a file of four ints (vertices, triangles, triangles an object, rays), then the vertices as floats, the
 * triangles as ints and the rays as six floats each. Last come twelve floats for each box: its centre and its three half
 * edges. It prints its {@link Timing} on one line and then, for each ray, the nearest distance
 * (−1 for a miss) and the number of objects hit.
 */
record Peer(String name, List<String> command) {
    record Result(Timing timing, List<double[]> answers) {}

    Result run(Path input) throws IOException, InterruptedException {
        List<double[]> rows = rows(input, 1 + Workload.RAYS);
        double[] times = rows.get(0);
        return new Result(new Timing(times[0], times[1], times[2]), rows.subList(1, rows.size()));
    }

    /** The numbers on each of the {@code count} lines that it prints. */
    List<double[]> rows(Path input, int count) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(command);
        line.add(input.toString());
        Process process = new ProcessBuilder(line)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<double[]> rows = new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII)
                .lines()
                .map(row -> Arrays.stream(row.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        if (process.waitFor() != 0 || rows.size() != count) {
            throw new IOException(name + " failed with exit status " + process.exitValue());
        }
        return rows;
    }

    /** All of a workload's objects have the same number of triangles. */
    static void writeInput(Workload work, List<Ray> rays, Path file) throws IOException {
        TriangleMesh pattern = work.items().get(0).shape().triangles();
        int vertices = work.items().size() * pattern.vertexCount();
        int triangles = work.items().size() * pattern.triangleCount();
        ByteBuffer bytes = ByteBuffer.allocate(16
                        + 12 * (vertices + triangles)
                        + 24 * rays.size()
                        + 48 * work.items().size())
                .order(ByteOrder.nativeOrder());
        bytes.putInt(vertices).putInt(triangles).putInt(pattern.triangleCount()).putInt(rays.size());
        for (Item<Integer> item : work.items()) {
            TriangleMesh mesh = item.shape().triangles();
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                put(bytes, item.worldFromLocal().point(mesh.vertex(vertex)));
            }
        }
        for (int first = 0; first < vertices; first += pattern.vertexCount()) {
            for (int corner = 0; corner < 3 * pattern.triangleCount(); corner++) {
                bytes.putInt(first + pattern.index(corner / 3, corner % 3));
            }
        }
        for (Ray ray : rays) {
            put(bytes, ray.origin());
            put(bytes, ray.direction());
        }
        for (Item<Integer> item : work.items()) {
            if (item.shape() instanceof Box box) {
                put(bytes, item.worldFromLocal().origin());
                for (Axis axis : Axis.values()) {
                    put(
                            bytes,
                            item.worldFromLocal().column(axis).times(box.size().get(axis) / 2));
                }
            }
        }
        Files.write(file, bytes.array());
    }

    private static void put(ByteBuffer bytes, Vec3 vector) {
        bytes.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
    }
}
