package dev.skewer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What {@code skewer plan} costs as a scene grows. Each run is a process of its own. */
public final class PlanBenchmark {
    private static final int ROUNDS = 2;
    private static final String[] SHAPES = {
        "box", "box", "box", "box", "box", "box", "box", "ramp", "cylinder", "sphere"
    };

    private PlanBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path scene = Files.createTempFile("skewer-plan", ".json");
        Path plan = Files.createTempFile("skewer-plan", ".pdf");
        List<String> command = List.of("plan", scene.toString(), "--out", plan.toString());
        try {
            double[] best = new double[3];
            Arrays.fill(best, Double.POSITIVE_INFINITY);
            for (int run = 0; run < 3 * ROUNDS; run++) {
                Files.writeString(scene, yard(new int[] {1, 10_000, 100_000}[run % 3]));
                best[run % 3] =
                        Math.min(best[run % 3], CommandRun.of("-Xmx2g", command).seconds());
            }
            System.out.printf(
                    Locale.ROOT,
                    "one object %.1f s, 10,000 %.1f s, 100,000 %.1f s: %.1f times, or %.1f without the time for one%n",
                    best[0],
                    best[1],
                    best[2],
                    best[2] / best[1],
                    (best[2] - best[0]) / (best[1] - best[0]));
            Files.writeString(scene, racks());
            System.out.printf(
                    Locale.ROOT,
                    "5,000 racks of 200 parts, 1 GB: %.1f s%n",
                    CommandRun.of("-Xmx1g", command).seconds());
        } finally {
            Files.delete(scene);
            Files.delete(plan);
        }
    }

    /** Turned solids on a floor, one to 4 m². Half are cut, and many overlap. */
    private static String yard(int count) {
        Random random = new Random(1);
        double side = 2 * Math.sqrt(count);
        return scene(
                "",
                String.format(
                                Locale.ROOT,
                                "{'id': 'floor', 'size': [%f, 0.2, %f], 'position': [0, -0.1, 0]},",
                                side,
                                side)
                        + repeat(count, i -> {
                            double height = random.nextDouble(0.2, 2.2);
                            return String.format(
                                    Locale.ROOT,
                                    "{'id': 'o%d', 'shape': '%s', 'size': [%f, %f, %f], 'position': [%f, %f, %f], 'rotation': [0, %f, 0]}",
                                    i,
                                    SHAPES[i % SHAPES.length],
                                    random.nextDouble(0.3, 1.3),
                                    height,
                                    random.nextDouble(0.3, 1.3),
                                    side * (random.nextDouble() - 0.5),
                                    height / 2,
                                    side * (random.nextDouble() - 0.5),
                                    random.nextDouble(360));
                        }));
    }

    /** Five levels of forty cartons, of which the lowest is under the cut and the next is cut. */
    private static String racks() {
        return scene(
                "{'id': 'rack', 'objects': ["
                        + repeat(
                                200,
                                i -> "{'id': 'p" + i + "', 'size': [0.25, 0.6, 0.25], 'position': [" + 0.3 * (i % 10)
                                        + ", " + (0.3 + Math.floorDiv(i, 40)) + ", " + 0.3 * (i / 10 % 4) + "]}")
                        + "]}",
                repeat(
                        5000,
                        i -> "{'id': 'r" + i + "', 'shape': 'instance', 'of': 'rack', 'position': [" + i % 70 * 4
                                + ", 0, " + i / 70 * 4 + "]}"));
    }

    private static String scene(String components, String objects) {
        return "{'format': 'skewer-scene', 'version': 2, 'components': [" + components + "], 'objects': [" + objects
                + "]}";
    }

    private static String repeat(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining(","));
    }
}
