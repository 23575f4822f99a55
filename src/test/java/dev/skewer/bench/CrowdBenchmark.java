package dev.skewer.bench;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** How little the window cares about a scene's size: each row is a large scene beside its peer, in processes of their own. */
public final class CrowdBenchmark {
    private static final List<String> ROWS = List.of("turn", "all", "open");
    private static final int OPENINGS = 3;
    private static final int MILLION = 1_000_000;

    private final Path folder;
    private final String release;

    private CrowdBenchmark(Path folder, String release) {
        this.folder = folder;
        this.release = release;
    }

    /** Arguments: the release's launcher, and any rows. */
    public static void main(String[] args) throws IOException, InterruptedException {
        CrowdBenchmark benchmark = new CrowdBenchmark(Files.createTempDirectory("skewer-bench"), args[0]);
        WindowBenchmark.printRow("milliseconds", Stream.of("peer", "large", "ratio"));
        for (String row : args.length == 1 ? ROWS : List.of(args).subList(1, args.length)) {
            switch (row) {
                case "turn" -> benchmark.turn();
                case "all" ->
                    benchmark.compare(
                            "100,000 boxes against 1,000",
                            benchmark.boxes(1000, "all"),
                            benchmark.boxes(100_000, "all"));
                case "open" -> benchmark.open();
                default -> throw new UserError("the rows are " + String.join(", ", ROWS) + ", not " + row);
            }
        }
        WindowBenchmark.delete(benchmark.folder);
    }

    private void turn() throws IOException, InterruptedException {
        compare("A million parts of racks against a thousand", racks(5), racks(5000));
        compare("A million boxes against a thousand", boxes(1000, "turn"), boxes(MILLION, "turn"));
    }

    /** The two take turns. */
    private void open() throws IOException, InterruptedException {
        double[] info = new double[OPENINGS];
        double[] window = new double[OPENINGS];
        Path file = saved("boxes-" + MILLION, new Field(MILLION)::scene);
        // Plain boxes are written alike in the last version that the release reads.
        Files.writeString(file, Files.readString(file).replaceFirst("\"version\": \\d+", "\"version\": 2"));
        for (int round = 0; round < OPENINGS; round++) {
            long start = System.nanoTime();
            if (new ProcessBuilder(release, "info", file.toString())
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    != 0) {
                throw new IOException("the release's info failed");
            }
            info[round] = (System.nanoTime() - start) / 1e6;
            window[round] = run(MILLION, file).get("open");
        }
        compare(
                "A million boxes against the release's skewer info",
                Map.of("open", Meter.median(Arrays.stream(info))),
                Map.of("open", Meter.median(Arrays.stream(window))));
    }

    private Map<String, Double> racks(int count) throws IOException, InterruptedException {
        return run(count, saved("racks-" + count, new Warehouse(count)::scene), "turn");
    }

    private Map<String, Double> boxes(int count, String part) throws IOException, InterruptedException {
        return run(count, saved("boxes-" + count, new Field(count)::scene), part);
    }

    private Map<String, Double> run(int count, Path file, String... parts) throws IOException, InterruptedException {
        Map<String, Double> found = new LinkedHashMap<>();
        Object[] arguments = Stream.concat(
                        Stream.of(count, file, Files.createTempDirectory(folder, "home")), Stream.of(parts))
                .toArray();
        WindowBenchmark.run(EditorRun.class, "", found, arguments);
        return found;
    }

    private Path saved(String name, Supplier<Scene> scene) throws IOException {
        Path file = folder.resolve(name + ".json");
        if (!Files.exists(file)) {
            SceneFiles.save(scene.get(), file, null, Progress.NONE);
        }
        return file;
    }

    private void compare(String title, Map<String, Double> peer, Map<String, Double> large) {
        System.out.println(title);
        peer.forEach((name, figure) -> WindowBenchmark.printRatio(name, figure, large.get(name)));
    }
}
