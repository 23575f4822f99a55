package dev.skewer.bench;

import dev.skewer.picking.Hit;
import dev.skewer.picking.Picker;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javax.management.JMException;
import javax.management.ObjectName;
import org.openjdk.jmh.runner.RunnerException;

/** Runs Skewer and its peers in turn on the same objects and rays, checks that they agree, and prints times and ratios. */
public final class PickingComparison {
    private static final String SKEWER = "Skewer";
    private static final String JAVAFX = "JavaFX built-in";
    private static final String THREE = "three-mesh-bvh";
    private static final String EMBREE = "Embree, triangles";
    private static final String EMBREE_BOXES = "Embree, user geometry";

    private static final List<String> WORKLOADS = List.of("1000", "10000", "100000", "1000000", Workload.MESH);
    private static final List<String> QUICK_WORKLOADS = List.of("100000", Workload.MESH);

    /** The peers work in floats, so a few rays that graze an edge come out differently. */
    static final double MIN_AGREEMENT = 0.995;

    private static final int JAVAFX_CHECKED_RAYS = 100;
    private static final int PASSES = 10;
    private static final int BUILDS = 3;

    private final Path folder;
    private final List<Peer> peers;
    private final int rounds;
    private final Map<String, Map<String, Timing>> timings = new LinkedHashMap<>();
    private final Map<String, Double> bytesPerBox = new LinkedHashMap<>();
    private boolean allAgree = true;

    private PickingComparison(Path folder, int rounds) {
        this.folder = folder;
        this.rounds = rounds;
        this.peers = List.of(
                new Peer(THREE, List.of("node", folder.resolve("three.mjs").toString())),
                new Peer(EMBREE, List.of(folder.resolve("embree").toString(), "triangles")),
                new Peer(EMBREE_BOXES, List.of(folder.resolve("embree").toString(), "boxes")));
    }

    /** Takes the folder that holds the peers' drivers, and then perhaps {@code --quick} and the names of workloads. */
    public static void main(String[] args) throws IOException, InterruptedException, JMException, RunnerException {
        boolean quick = List.of(args).contains("--quick");
        PickingComparison comparison = new PickingComparison(Path.of(args[0]), quick ? 1 : 3);
        System.out.printf(
                "%-9s %-22s %12s %12s %10s  %s%n", "objects", "", "nearest, us", "all hits, us", "build, ms", "agrees");
        Platform.startup(() -> {});
        try {
            for (String workload : Workload.chosen(args, quick ? QUICK_WORKLOADS : WORKLOADS)) {
                comparison.measure(workload);
            }
        } finally {
            Platform.exit();
        }
        comparison.printRatios();
        if (!comparison.allAgree) {
            System.err.println("The answers differ, so these times mean nothing.");
            System.exit(1);
        }
    }

    private void measure(String workload) throws IOException, InterruptedException, JMException, RunnerException {
        Workload work = Workload.named(workload);
        long before = liveBytes();
        Picker<Integer> picker = Picker.of(work.items());
        bytesPerBox.put(workload, (double) (liveBytes() - before) / work.items().size());
        Path input = folder.resolve("workload.bin");
        Peer.writeInput(work, work.rays(), input);
        Map<String, Timing> best = new LinkedHashMap<>();
        Map<String, Double> agreement = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            best.merge(SKEWER, timeSkewer(workload), Timing::best);
            for (Peer peer : peers) {
                if (workload.equals(Workload.MESH) && peer.name().equals(EMBREE_BOXES)) {
                    continue;
                }
                Peer.Result result = peer.run(input);
                best.merge(peer.name(), result.timing(), Timing::best);
                agreement.computeIfAbsent(
                        peer.name(),
                        name -> share(
                                Workload.RAYS,
                                ray -> agrees(
                                        picker, work, ray, result.answers().get(ray))));
            }
        }
        Files.delete(input);
        best.put(
                JAVAFX,
                new Timing(Jmh.best(JavaFxBenchmark.class, "nearest", workload, 3, 1000), Double.NaN, Double.NaN));
        JavaFxBenchmark javaFx = new JavaFxBenchmark();
        javaFx.load(work);
        agreement.put(JAVAFX, share(JAVAFX_CHECKED_RAYS, ray -> isNear(nearest(picker, work, ray), javaFx.nearest())));
        allAgree &= agreement.values().stream().allMatch(share -> share >= MIN_AGREEMENT);
        timings.put(workload, best);
        best.forEach((name, timing) -> System.out.printf(
                "%-9s %-22s %12s %12s %10s  %s%n",
                workload,
                name,
                figure(timing.nearest()),
                figure(timing.all()),
                figure(timing.build()),
                agreement.containsKey(name) ? String.format(Locale.ROOT, "%.3f%%", 100 * agreement.get(name)) : ""));
    }

    /** A mesh's index is built once and shared, and "all hits" on it is one hit, so only its nearest hit compares. */
    private static Timing timeSkewer(String workload) throws RunnerException {
        boolean mesh = workload.equals(Workload.MESH);
        return new Timing(
                Jmh.best(SkewerBenchmark.class, "nearest", workload, PASSES, 50),
                mesh ? Double.NaN : Jmh.best(SkewerBenchmark.class, "all", workload, PASSES, 50),
                mesh ? Double.NaN : Jmh.best(SkewerBenchmark.class, "build", workload, BUILDS, 50) / 1000);
    }

    private static boolean agrees(Picker<Integer> picker, Workload work, int ray, double[] answer) {
        return isNear(nearest(picker, work, ray), answer[0] < 0 ? Double.POSITIVE_INFINITY : answer[0])
                && picker.all(work.rays().get(ray)).size() == answer[1];
    }

    private static double nearest(Picker<Integer> picker, Workload work, int ray) {
        return picker.nearest(work.rays().get(ray)).map(Hit::distance).orElse(Double.POSITIVE_INFINITY);
    }

    static boolean isNear(double ours, double theirs) {
        return ours == theirs || Math.abs(ours - theirs) <= 1e-4 * Math.min(ours, theirs);
    }

    static double share(int count, IntPredicate test) {
        return (double) IntStream.range(0, count).filter(test).count() / count;
    }

    private void printRatios() {
        System.out.printf(
                "%n%-9s %-28s %8s %8s %8s%n", "objects", "Skewer's time, against", "nearest", "all hits", "build");
        timings.forEach((workload, best) -> best.forEach((name, theirs) -> {
            Timing ours = best.get(SKEWER);
            if (!name.equals(SKEWER)) {
                System.out.printf(
                        "%-9s %-28s %8s %8s %8s%n",
                        workload,
                        name,
                        figure(ours.nearest() / theirs.nearest()),
                        figure(ours.all() / theirs.all()),
                        figure(ours.build() / theirs.build()));
            }
        }));
        bytesPerBox.remove(Workload.MESH);
        bytesPerBox.forEach((workload, bytes) ->
                System.out.printf("The index of %s boxes takes %s bytes a box.%n", workload, figure(bytes)));
    }

    private static String figure(double number) {
        return Double.isNaN(number) ? "" : String.format(Locale.ROOT, number < 100 ? "%.3g" : "%.0f", number);
    }

    /** The total of a class histogram: the heap's own figure rounds each large array up to whole regions. */
    private static long liveBytes() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ')).strip());
    }
}
