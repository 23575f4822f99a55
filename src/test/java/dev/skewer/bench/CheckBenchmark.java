package dev.skewer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code skewer check} costs on a large group and on a pile of boxes. Each run is a process of its own. */
public final class CheckBenchmark {
    private static final int ROUNDS = 3;

    private CheckBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path scene = Files.createTempFile("skewer-check", ".json");
        try {
            double[] best = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
            for (int run = 0; run < 2 * ROUNDS; run++) {
                Files.writeString(scene, group(run % 2 == 0 ? 1 : 100));
                best[run % 2] = Math.min(best[run % 2], check(scene, "-Xmx1g").seconds());
            }
            System.out.printf(
                    Locale.ROOT,
                    "clearances to a group of 99,000: one %.1f s, a hundred %.1f s, %.2f times%n",
                    best[0],
                    best[1],
                    best[1] / best[0]);
            Files.writeString(scene, scene("", repeat(3000, i -> "{'id': 'b" + i + "'}")));
            CommandRun pile = check(scene, "-Xmx256m", "--overlaps");
            System.out.printf(
                    Locale.ROOT,
                    "3,000 boxes in one place, 256 MB: the first of %d pairs after %.1f s, the last after %.1f s%n",
                    pile.lines(),
                    pile.firstLine(),
                    pile.seconds());
        } finally {
            Files.delete(scene);
        }
    }

    /** The group is the first side of every other probe. */
    private static String group(int probes) {
        return scene(
                repeat(
                        probes,
                        i -> "{'id': 'p" + i + "', 'kind': 'clearance', "
                                + (i % 2 == 0 ? "'b': 'group', 'a'" : "'a': 'group', 'b'") + ": 'c" + i + "'}"),
                repeat(100, i -> "{'id': 'c" + i + "', 'position': [" + 6 * i + ", 3, " + 5 * i + "]}")
                        + ", {'id': 'group', 'shape': 'group', 'children': ["
                        + repeat(
                                99_000,
                                i -> "{'id': 'b" + i + "', 'position': [" + i % 330 * 2 + ", 0, " + i / 330 * 2 + "]}")
                        + "]}");
    }

    private static String scene(String probes, String objects) {
        return ("{'format': 'skewer-scene', 'version': 1, 'probes': [" + probes + "], 'objects': [" + objects + "]}")
                .replace('\'', '"');
    }

    private static String repeat(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining(","));
    }

    private static CommandRun check(Path scene, String heap, String... flags) throws IOException, InterruptedException {
        return CommandRun.of(
                heap,
                Stream.concat(Stream.of("check", scene.toString(), "--json"), Stream.of(flags))
                        .toList());
    }
}
