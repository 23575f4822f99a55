package dev.skewer.bench;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The editor's launch beside a bare JavaFX window, and two small commands. All are timed from outside, and
 * take turns. Arguments: the checkout, and any further launchers to compare, such as a package's.
 */
public final class LaunchBenchmark {
    private static final int ROUNDS = 9;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The box in the middle is magenta, as the bare window's is and nothing else in either window. */
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 1,
             "camera": {"eye": [0, 5, 5], "target": [0, 0, 0], "fov": 45, "near": 1, "far": 1000},
             "objects": [
              {"id": "middle", "size": [2, 2, 2], "position": [0, 1, 0], "color": "#ff00ff"},
              {"id": "left", "size": [1, 1, 1], "position": [-2, 0.5, 0], "color": "#3fa7a3"},
              {"id": "right", "size": [1, 1, 1], "position": [2, 0.5, 0], "color": "#e8a33d"}]}
            """;

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private final Path checkout;
    private final Path folder;

    private record Sample(double clock, double processor) {}

    private interface Timer {
        Sample time(List<String> command) throws IOException, InterruptedException;
    }

    private LaunchBenchmark(Path checkout, Path folder) throws AWTException {
        this.checkout = checkout;
        this.folder = folder;
    }

    public static void main(String[] args) throws Exception {
        // GTK's way of reading the screen would load the cores that are being measured.
        System.setProperty("awt.robot.gtk", "false");
        Path checkout = Path.of(args[0]);
        Path folder = Files.createDirectories(checkout.resolve("target/bench/launch"));
        Map<String, String> launchers = new LinkedHashMap<>();
        launchers.put("bin/skewer", checkout.resolve("bin/skewer").toString());
        Stream.of(args).skip(1).forEach(other -> launchers.put(other, other));
        new LaunchBenchmark(checkout, folder).run(launchers);
        System.exit(0);
    }

    private void run(Map<String, String> launchers) throws IOException, InterruptedException {
        String scene =
                Files.writeString(folder.resolve("small.skewer.json"), SCENE).toString();
        Map<String, List<String>> windows = bareWindows();
        Map<String, List<String>> picks = new LinkedHashMap<>();
        Map<String, List<String>> infos = new LinkedHashMap<>();
        launchers.forEach((name, launcher) -> {
            windows.put(name, List.of(launcher, scene));
            picks.put(name, List.of(launcher, "pick", scene, "--viewport", "800x600", "--pixel", "400,300", "--json"));
            infos.put(name, List.of(launcher, "info", scene));
        });
        for (String name : launchers.keySet()) {
            // These build, and have the launcher make its class archives in the background.
            toEnd(infos.get(name));
            System.out.printf(
                    Locale.ROOT,
                    "%s, its first window in this run: %.2f s%n",
                    name,
                    toPicture(windows.get(name)).clock);
            awaitArchives();
        }
        compare("To the first picture", windows, this::toPicture);
        compare("skewer pick", picks, this::toEnd);
        compare("skewer info", infos, this::toEnd);
    }

    /** They get the launcher's JVM options, and of the libraries only JavaFX's base and graphics. */
    private Map<String, List<String>> bareWindows() throws IOException, InterruptedException {
        // A class archive takes classes only from jars.
        Path jar = folder.resolve("bare.jar");
        String entry = BareWindow.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream in = BareWindow.class.getResourceAsStream("/" + entry)) {
            out.putNextEntry(new JarEntry(entry));
            in.transferTo(out);
        }
        String classPath = Stream.concat(
                        Stream.of(jar.toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .filter(library -> library.matches(".*javafx-(base|graphics)-[^/]*")))
                .collect(Collectors.joining(File.pathSeparator));
        Function<List<String>, List<String>> java = more -> Stream.concat(
                        Stream.of(
                                JAVA,
                                "@" + checkout.resolve("bin/lib/java.options"),
                                "@" + checkout.resolve("bin/lib/window.options"),
                                "-cp",
                                classPath),
                        more.stream())
                .toList();
        String main = BareWindow.class.getName();
        Path list = folder.resolve("bare.classes");
        String archive = "-XX:SharedArchiveFile=" + folder.resolve("bare.jsa");
        toPicture(java.apply(List.of("-XX:DumpLoadedClassList=" + list, main)));
        toEnd(java.apply(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, archive)));

        Map<String, List<String>> windows = new LinkedHashMap<>();
        windows.put("bare window", java.apply(List.of(main)));
        windows.put("bare window with an archive", java.apply(List.of("-Xshare:on", archive, main)));
        return windows;
    }

    private static void awaitArchives() throws InterruptedException {
        do {
            Thread.sleep(3000);
        } while (ProcessHandle.allProcesses()
                .anyMatch(process -> process.info().commandLine().orElse("").contains("-XX:SharedClassListFile")));
    }

    private static void compare(String title, Map<String, List<String>> commands, Timer timer)
            throws IOException, InterruptedException {
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                samples.computeIfAbsent(command.getKey(), name -> new ArrayList<>())
                        .add(timer.time(command.getValue()));
            }
        }
        System.out.printf(
                Locale.ROOT, "%n%s: the median of %d, its range, and against the first line%n", title, ROUNDS);
        double first = sorted(samples.values().iterator().next(), Sample::clock)[ROUNDS / 2];
        samples.forEach((name, taken) -> {
            double[] clock = sorted(taken, Sample::clock);
            double processor = sorted(taken, Sample::processor)[ROUNDS / 2];
            System.out.printf(
                    Locale.ROOT,
                    "%-44s %5.2f s  (%.2f to %.2f)  %.2f times%s%n",
                    name,
                    clock[ROUNDS / 2],
                    clock[0],
                    clock[ROUNDS - 1],
                    clock[ROUNDS / 2] / first,
                    Double.isNaN(processor) ? "" : String.format(Locale.ROOT, "; processor %.2f s", processor));
        });
    }

    private static double[] sorted(List<Sample> samples, ToDoubleFunction<Sample> part) {
        return samples.stream().mapToDouble(part).sorted().toArray();
    }

    private Sample toPicture(List<String> command) throws IOException, InterruptedException {
        await(false, () -> true);
        long start = System.nanoTime();
        Process process = start(command);
        try {
            await(true, process::isAlive);
            return new Sample(
                    (System.nanoTime() - start) / 1e9,
                    process.info()
                            .totalCpuDuration()
                            .map(time -> time.toNanos() / 1e9)
                            .orElse(Double.NaN));
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private Sample toEnd(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (start(command).waitFor() != 0) {
            throw new IllegalStateException(command + " failed; see " + folder.resolve("errors.txt"));
        }
        return new Sample((System.nanoTime() - start) / 1e9, Double.NaN);
    }

    private Process start(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(folder.resolve("errors.txt").toFile());
        // The user's own settings would change the window.
        builder.environment().put("SKEWER_OPTS", "-Dskewer.home=" + folder.resolve("home"));
        return builder.start();
    }

    private void await(boolean boxShows, BooleanSupplier possible) throws InterruptedException {
        long start = System.nanoTime();
        while (showsBox() != boxShows) {
            if (!possible.getAsBoolean() || System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException(
                        boxShows
                                ? "no picture came; see " + folder.resolve("errors.txt")
                                : "something magenta is on the screen");
            }
            Thread.sleep(10);
        }
    }

    /** Reads one column of pixels, down the middle of the screen. */
    private boolean showsBox() {
        int[] column = robot.createScreenCapture(new Rectangle(screen.width / 2, 0, 1, screen.height))
                .getRGB(0, 0, 1, screen.height, null, 0, 1);
        return IntStream.of(column)
                        .mapToObj(Color::new)
                        .filter(color -> Math.min(color.getRed(), color.getBlue()) > 90 + color.getGreen())
                        .count()
                >= 50;
    }
}
