package dev.skewer.bench;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** 5,000 instances of a 200-part rack, against plain boxes and against 50 instances. Each run is a process of its own. */
public final class ComponentBenchmark {
    private static final int ROUNDS = 3;
    private static final int PIXELS = 10_000;
    private static final Warehouse FEW = new Warehouse(50);
    private static final Warehouse MANY = new Warehouse(5000);

    private final Path folder;

    private interface Run {
        double millis(Path scene) throws IOException, InterruptedException;
    }

    private ComponentBenchmark(Path folder) {
        this.folder = folder;
    }

    /** Arguments, if any, name the parts to run: pick, open or steps. */
    public static void main(String[] args) throws IOException, InterruptedException {
        ComponentBenchmark benchmark = new ComponentBenchmark(Files.createTempDirectory("skewer-bench"));
        WindowBenchmark.printRow("milliseconds", Stream.of("baseline", "5,000", "ratio"));
        for (String part : args.length == 0 ? List.of("pick", "open", "steps") : List.of(args)) {
            switch (part) {
                case "pick" -> benchmark.picking();
                case "open" -> benchmark.compare("open / 100 boxes", new Field(100).scene(), benchmark::launch);
                case "steps" -> benchmark.steps();
                default -> throw new UserError("the parts are pick, open and steps, not " + part);
            }
        }
        WindowBenchmark.delete(benchmark.folder);
    }

    private void picking() throws IOException, InterruptedException {
        Random random = new Random(1);
        Path pixels = Files.write(
                folder.resolve("pixels.csv"),
                Stream.generate(() -> random.nextInt(500, 1420) + "," + random.nextInt(400, 700))
                        .limit(PIXELS)
                        .toList());
        System.out.println("Picking in a 256 MB heap, against 5,000 boxes");
        compare("one pixel, all hits", MANY.boxes(), scene -> pick(scene, "--pixel", "960,540"));
        compare(
                "10,000 pixels, nearest",
                MANY.boxes(),
                scene -> pick(scene, "--pixels", pixels.toString(), "--nearest"));
        compare("10,000 pixels, all hits", MANY.boxes(), scene -> pick(scene, "--pixels", pixels.toString()));
    }

    /** The two take turns, and the best run of each counts. */
    private void compare(String name, Scene baseline, Run run) throws IOException, InterruptedException {
        List<Path> files = List.of(saved(baseline, "baseline"), saved(MANY.scene(), "many"));
        double[] best = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        for (int turn = 0; turn < 2 * ROUNDS; turn++) {
            best[turn % 2] = Math.min(best[turn % 2], run.millis(files.get(turn % 2)));
        }
        WindowBenchmark.printRatio(name, best[0], best[1]);
    }

    private static double pick(Path scene, String... flags) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("pick", scene.toString(), "--viewport", "1920x1080"));
        arguments.addAll(List.of(flags));
        return 1000 * CommandRun.of("-Xmx256m", arguments).seconds();
    }

    private double launch(Path scene) throws IOException, InterruptedException {
        Map<String, Double> found = new HashMap<>();
        WindowBenchmark.run(ComponentRun.class, "", found, scene, Files.createTempDirectory(folder, "home"));
        return found.get("launch");
    }

    private void steps() throws IOException, InterruptedException {
        Map<String, Double> few = stepsIn(FEW);
        Map<String, Double> many = stepsIn(MANY);
        System.out.println("Against 50 instances. A step's figure is its slowest sample unless marked; heap in MB");
        few.forEach((name, baseline) -> WindowBenchmark.printRatio(name, baseline, many.get(name)));
    }

    private Map<String, Double> stepsIn(Warehouse warehouse) throws IOException, InterruptedException {
        Map<String, Double> found = new LinkedHashMap<>();
        WindowBenchmark.run(
                ComponentRun.class,
                "",
                found,
                saved(warehouse.scene(), "steps"),
                Files.createTempDirectory(folder, "home"),
                warehouse.racks());
        return found;
    }

    private Path saved(Scene scene, String name) throws IOException {
        Path file = folder.resolve(name + ".json");
        SceneFiles.save(scene, file, null, Progress.NONE);
        return file;
    }
}
