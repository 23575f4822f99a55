package dev.skewer.bench;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Scan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** What a beam of a lidar's scan costs beside a bare nearest-hit query on the same rays, among 100,000 boxes and on as many cores. */
public final class ScanBenchmark {
    private static final int ROUNDS = 60;
    private static final int BATCH = 512;

    private ScanBenchmark() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        Hierarchy objects = Hierarchy.EMPTY;
        for (int number = 0; number < 100_000; number++) {
            Vec3 at =
                    new Vec3(400 * random.nextDouble() - 200, 8 * random.nextDouble(), 400 * random.nextDouble() - 200);
            objects = objects.add(
                    SceneObject.of("box-" + number, SolidKind.BOX.sized(Vec3.ONE))
                            .withPlacement(Placement.at(at)),
                    null);
        }
        ScenePicker picker = ScenePicker.of(objects);
        Scanner lidar =
                new Scanner("lidar", "Lidar", Transform.translation(new Vec3(0, 4, 0)), Beams.LIDAR, "lidar", true);
        Scan first = Scan.of(lidar, picker, Progress.NONE);
        List<Ray> rays = IntStream.range(0, first.size()).mapToObj(first::ray).toList();
        double[] distances = new double[rays.size()];
        long scan = Long.MAX_VALUE;
        long bare = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            Scan.of(lidar, picker, Progress.NONE);
            long middle = System.nanoTime();
            Parallel.forEach((rays.size() + BATCH - 1) / BATCH, Progress.NONE, batch -> {
                for (int beam = batch * BATCH; beam < Math.min(rays.size(), (batch + 1) * BATCH); beam++) {
                    Optional<Hit<String>> hit = picker.index().nearest(rays.get(beam));
                    distances[beam] = hit.isPresent() ? hit.get().distance() : Double.NaN;
                }
            });
            scan = Math.min(scan, middle - start);
            bare = Math.min(bare, System.nanoTime() - middle);
        }
        System.out.printf(
                Locale.ROOT,
                "%d beams, %d returns: scan %.0f ns a beam, bare query %.0f ns, %.2f times%n",
                rays.size(),
                first.returns().count(),
                (double) scan / rays.size(),
                (double) bare / rays.size(),
                (double) scan / bare);
    }
}
