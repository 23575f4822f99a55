package dev.skewer.bench;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.picking.Picker;
import dev.skewer.picking.ViewHits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Casts whole views with Skewer and with Embree in turn, checks that they agree, and prints the times and their ratio.
 *
 * <p>Embree gets two rays: that of the first pixel, and one that holds the steps in direction to the next column and the
 * next row. It prints the nanoseconds that a ray takes alone and in a packet, and then each pixel's distance, or −1.
 */
public final class ViewComparison {
    private static final List<String> WORKLOADS = List.of("1000", "100000", Workload.CARTONS, Workload.MESH);
    private static final int ROUNDS = 2;

    private ViewComparison() {}

    /** Takes the folder that holds the peers' drivers, and then perhaps the names of workloads. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        System.out.printf(
                "%-9s %8s %15s %16s %7s %9s%n",
                "ns a ray", "Skewer", "Embree, single", "Embree, packets", "ratio", "agrees");
        boolean allAgree = true;
        for (String workload : Workload.chosen(args, WORKLOADS)) {
            allAgree &= measure(workload, Path.of(args[0])) >= PickingComparison.MIN_AGREEMENT;
        }
        if (!allAgree) {
            System.err.println("The answers differ, so these times mean nothing.");
            System.exit(1);
        }
    }

    /** Returns the share of the pixels on which the two agree. */
    private static double measure(String workload, Path folder)
            throws IOException, InterruptedException, RunnerException {
        Workload work = Workload.named(workload);
        ViewHits<Integer> hits = Picker.of(work.items()).nearest(work.view());
        int pixels = hits.width() * hits.height();
        Path input = folder.resolve("workload.bin");
        Peer.writeInput(work, lattice(work.view()), input);
        Peer embree = new Peer("Embree", List.of(folder.resolve("embree").toString(), "view"));
        double ours = Double.POSITIVE_INFINITY;
        double single = ours;
        double packets = ours;
        double agreement = 1;
        for (int round = 0; round < ROUNDS; round++) {
            ours = Math.min(ours, 1000 * Jmh.best(SkewerBenchmark.class, "view", workload, 10, 500) / pixels);
            List<double[]> rows = embree.rows(input, 1 + pixels);
            single = Math.min(single, rows.get(0)[0]);
            packets = Math.min(packets, rows.get(0)[1]);
            agreement = PickingComparison.share(pixels, pixel -> {
                double theirs = rows.get(1 + pixel)[0];
                return PickingComparison.isNear(
                        hits.distance(pixel % hits.width(), pixel / hits.width()),
                        theirs < 0 ? Double.POSITIVE_INFINITY : theirs);
            });
        }
        Files.delete(input);
        System.out.printf(
                Locale.ROOT,
                "%-9s %8.1f %15.1f %16.1f %7.2f %8.3f%%%n",
                workload,
                ours,
                single,
                packets,
                ours / Math.min(single, packets),
                100 * agreement);
        return agreement;
    }

    private static List<Ray> lattice(View view) {
        Vec3 first = direction(view, 0, 0);
        return List.of(
                new Ray(view.worldFromView().origin(), first, 0, 1),
                new Ray(
                        direction(view, 1, 0).minus(first),
                        direction(view, 0, 1).minus(first),
                        0,
                        1));
    }

    private static Vec3 direction(View view, int x, int y) {
        return view.worldFromView()
                .direction(view.viewSpaceRay(x + 0.5, y + 0.5).direction());
    }
}
