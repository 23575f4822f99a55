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

    private ViewComparison() {}

    /** Takes the folder that holds the peers' drivers, and then perhaps the names of workloads. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        System.out.printf(
                "%-9s %8s %-18s %8s %8s %7s %9s%n",
                "ns a ray", "Skewer", "  Embree's", "single", "packets", "ratio", "agrees");
        boolean allAgree = true;
        for (String workload : Workload.chosen(args, WORKLOADS)) {
            allAgree &= measure(workload, Path.of(args[0]));
        }
        if (!allAgree) {
            System.err.println("The answers differ, so these times mean nothing.");
            System.exit(1);
        }
    }

    /** Returns whether they agree. */
    private static boolean measure(String workload, Path folder)
            throws IOException, InterruptedException, RunnerException {
        Workload work = Workload.named(workload);
        ViewHits<Integer> hits = Picker.of(work.items()).nearest(work.view());
        int pixels = hits.width() * hits.height();
        Path input = folder.resolve("workload.bin");
        Peer.writeInput(work, lattice(work.view()), input);
        double ours = 1000 * Jmh.best(SkewerBenchmark.class, "view", workload, 20, 300) / pixels;
        boolean allAgree = true;
        for (String geometry : workload.equals(Workload.MESH) ? List.of("triangles") : List.of("triangles", "boxes")) {
            Peer embree = new Peer("Embree", List.of(folder.resolve("embree").toString(), geometry, "view"));
            List<double[]> rows = embree.rows(input, 1 + pixels);
            double single = rows.get(0)[0];
            double packets = rows.get(0)[1];
            double agreement = PickingComparison.share(pixels, pixel -> {
                double theirs = rows.get(1 + pixel)[0];
                return PickingComparison.isNear(
                        hits.distance(pixel % hits.width(), pixel / hits.width()),
                        theirs < 0 ? Double.POSITIVE_INFINITY : theirs);
            });
            allAgree &= agreement >= PickingComparison.MIN_AGREEMENT;
            System.out.printf(
                    Locale.ROOT,
                    "%-9s %8.1f   %-16s %8.1f %8.1f %7.2f %8.3f%%%n",
                    workload,
                    ours,
                    geometry,
                    single,
                    packets,
                    ours / Math.min(single, packets),
                    100 * agreement);
        }
        Files.delete(input);
        return allAgree;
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
