package dev.skewer.bench;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.SceneFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the editor and the baseline at each size, one process at a time, and prints their figures and ratios. */
public final class WindowBenchmark {
    private static final List<Integer> SIZES = List.of(100, 1000, 100_000);
    private static final int LARGE = 100_000;

    private final Map<Integer, Map<String, Double>> figures = new TreeMap<>();

    private WindowBenchmark() {}

    /** Arguments, if any, are the numbers of boxes to try. */
    public static void main(String[] args) throws IOException, InterruptedException {
        WindowBenchmark benchmark = new WindowBenchmark();
        for (int size :
                args.length == 0 ? SIZES : Stream.of(args).map(Integer::valueOf).toList()) {
            benchmark.measure(size);
        }
        benchmark.printFigures();
        benchmark.printRatios();
    }

    private void measure(int size) throws IOException, InterruptedException {
        System.err.println("Measuring " + size + " boxes");
        Path folder = Files.createTempDirectory("skewer-bench");
        Path file = folder.resolve("field.json");
        SceneFiles.save(new Field(size).scene(), file, null, Progress.NONE);
        Map<String, Double> found = new LinkedHashMap<>();
        if (size < 1000) {
            run(EditorRun.class, "", found, size, file, folder, "heap");
        } else {
            run(EditorRun.class, "", found, size, file, folder, "heap", "frames", "hover", "steps", "history");
            run(NodesRun.class, "baseline.", found, size, found.get("width"), found.get("height"));
        }
        figures.put(size, found);
        delete(folder);
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> made = Files.walk(folder)) {
            made.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }

    /** The child gets this process's JVM options, which are the launcher's. */
    static void run(Class<?> main, String prefix, Map<String, Double> into, Object... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(args).map(String::valueOf).forEach(command::add);
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> remarks = new ArrayList<>();
        try (BufferedReader output = child.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(line -> {
                if (line.matches("[\\w.]+=[-\\d.E]+")) {
                    System.err.println("  " + prefix + line);
                    into.put(
                            prefix + line.substring(0, line.indexOf('=')),
                            Double.valueOf(line.substring(line.indexOf('=') + 1)));
                } else {
                    remarks.add(line);
                }
            });
        }
        if (child.waitFor() != 0) {
            throw new IOException(main.getSimpleName() + " failed:\n" + String.join("\n", remarks));
        }
    }

    private void printFigures() {
        System.out.println("Milliseconds; heap in MB; history and share in per cent. ");
        printRow("boxes", figures.keySet().stream().map(size -> String.format(Locale.ROOT, "%,d", size)));
        figures.values().stream()
                .flatMap(found -> found.keySet().stream())
                .distinct()
                .forEach(name -> printRow(
                        name,
                        figures.values().stream()
                                .map(found -> found.containsKey(name) ? Decimals.fixed(found.get(name), 1) : "")));
    }

    private void printRatios() {
        System.out.println("\nRatios");
        for (String frame : List.of("orbit", "orbit.draft", "inside", "inside.draft", "hover.thread")) {
            printRatio(frame, "baseline." + frame);
        }
        if (figures.containsKey(LARGE) && figures.containsKey(100)) {
            double megabytes = figures.get(LARGE).get("heap") - figures.get(100).get("heap");
            printRow("heap, KB an object", Stream.of(Decimals.fixed(1000 * megabytes / LARGE, 2)));
        }
    }

    private void printRatio(String name, String other) {
        printRow(
                name + " / " + other,
                figures.values().stream()
                        .map(found -> found.containsKey(other) && found.containsKey(name)
                                ? Decimals.fixed(found.get(name) / found.get(other), 3)
                                : ""));
    }

    static void printRatio(String name, double peer, double own) {
        printRow(name, Stream.of(Decimals.fixed(peer, 1), Decimals.fixed(own, 1), Decimals.fixed(own / peer, 2) + "x"));
    }

    static void printRow(String name, Stream<String> cells) {
        System.out.println(String.format(Locale.ROOT, "%-44s", name)
                + cells.map(cell -> String.format(Locale.ROOT, "%11s", cell)).collect(Collectors.joining()));
    }
}
