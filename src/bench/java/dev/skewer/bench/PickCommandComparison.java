package dev.skewer.bench;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Box;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.picking.Item;
import dev.skewer.scene.Scene;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/**
 * What a ray costs through {@code skewer pick --rays --nearest --json}, beside the picker's own time for the same ray.
 *
 * <p>The command's time is read while it runs, after so many answers. The difference between two such counts holds neither
 * the start nor the reading of the scene.
 */
public final class PickCommandComparison {
    private static final List<String> WORKLOADS = List.of("10000", "100000", "1000000");
    private static final int FIRST = 10_000;
    private static final int WARM = 200_000;
    private static final int LAST = 1_200_000;

    private PickCommandComparison() {}

    /** Microseconds of processor time on all threads, and by the clock. */
    private record Time(double processor, double clock) {
        static Time of(Process process) {
            return new Time(process.info().totalCpuDuration().orElseThrow().toNanos() / 1e3, System.nanoTime() / 1e3);
        }

        Time eachSince(Time earlier, int rays) {
            return new Time((processor - earlier.processor) / rays, (clock - earlier.clock) / rays);
        }
    }

    /** Takes the launcher, a folder to work in, and then perhaps {@code --quick} and numbers of boxes. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        boolean quick = List.of(args).contains("--quick");
        Path scene = Path.of(args[1], "boxes.skewer.json");
        Path rays = Path.of(args[1], "rays.csv");
        List<String> command =
                List.of(args[0], "pick", scene.toString(), "--rays", rays.toString(), "--nearest", "--json");
        System.out.printf(
                "%-9s %11s %12s %8s %17s %15s%n",
                "boxes", "picker, us", "command, us", "ratio", "by the clock, us", "warming up, us");
        try {
            for (String workload : Workload.chosen(args, quick ? List.of("100000") : WORKLOADS)) {
                write(Workload.named(workload), scene, rays);
                measure(workload, command, quick ? 1 : 3);
            }
        } finally {
            Files.deleteIfExists(scene);
            Files.deleteIfExists(rays);
        }
    }

    private static void measure(String workload, List<String> command, int rounds)
            throws IOException, InterruptedException, RunnerException {
        double picker = Double.POSITIVE_INFINITY;
        double warming = Double.POSITIVE_INFINITY;
        double processor = Double.POSITIVE_INFINITY;
        double clock = Double.POSITIVE_INFINITY;
        for (int round = 0; round < rounds; round++) {
            picker = Math.min(picker, Jmh.best(SkewerBenchmark.class, "nearest", workload, 10, 50));
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (InputStream out = process.getInputStream()) {
                Answers answers = new Answers(out);
                answers.await(FIRST);
                Time first = Time.of(process);
                answers.await(WARM);
                Time warm = Time.of(process);
                answers.await(LAST);
                Time each = Time.of(process).eachSince(warm, LAST - WARM);
                warming = Math.min(warming, warm.eachSince(first, WARM - FIRST).processor());
                processor = Math.min(processor, each.processor());
                clock = Math.min(clock, each.clock());
            }
            process.waitFor();
        }
        System.out.printf(
                Locale.ROOT,
                "%-9s %11.3f %12.2f %8.2f %17.2f %15.2f%n",
                workload,
                picker,
                processor,
                processor / picker,
                clock,
                warming);
    }

    /** The workload's rays are repeated beyond the last count, so that the command still runs when its time is read. */
    private static void write(Workload work, Path scene, Path rays) throws IOException {
        Hierarchy objects = Hierarchy.EMPTY;
        for (Item<Integer> item : work.items()) {
            SceneObject box = SceneObject.of("box-" + item.key(), SolidKind.BOX.sized(((Box) item.shape()).size()));
            objects = objects.add(box.withPlacement(Placement.of(item.worldFromLocal())), null);
        }
        SceneFiles.save(Scene.of(objects), scene, null, Progress.NONE);
        List<String> rows = work.rays().stream()
                .map(ray -> Decimals.exact(ray.origin(), ",") + "," + Decimals.exact(ray.direction(), ",") + "\n")
                .toList();
        try (Writer out = Files.newBufferedWriter(rays)) {
            for (int row = 0; row < LAST + rows.size(); row++) {
                out.write(rows.get(row % rows.size()));
            }
        }
    }

    /** Counts lines without decoding them, to leave the cores to the command. */
    private static final class Answers {
        private final InputStream out;
        private final byte[] buffer = new byte[1 << 16];
        private int lines;

        Answers(InputStream out) {
            this.out = out;
        }

        void await(int count) throws IOException {
            while (lines < count) {
                int length = out.read(buffer);
                if (length < 0) {
                    throw new EOFException("skewer pick ended after " + lines + " answers");
                }
                for (int i = 0; i < length; i++) {
                    lines += buffer[i] == '\n' ? 1 : 0;
                }
            }
        }
    }
}
