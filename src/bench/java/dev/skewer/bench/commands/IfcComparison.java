package dev.skewer.bench.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What it costs {@code skewer info} and web-ifc to read and mesh an IFC file, each in a new process. */
public final class IfcComparison {
    private static final int MEGABYTE = 1_000_000;
    private static final int HEAP_PER_BYTE = 5;

    /** From this size on a file is timed once, in a heap of {@link #HEAP_PER_BYTE} times its size. */
    private static final long LARGE = 50L * MEGABYTE;

    private static final int ROUNDS = 5;
    private static final String ANSWER = "answer.json";

    private IfcComparison() {}

    /** Takes the launcher, the peer's script, a folder to work in, and then perhaps {@code --quick} and files. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[2]));
        List<String> names = new ArrayList<>(List.of(args).subList(3, args.length));
        List<Path> files = new ArrayList<>();
        for (int megabytes : names.remove("--quick") ? List.of(4) : List.of(4, 100)) {
            files.add(IfcBuilding.of("building-" + megabytes + ".ifc", (long) megabytes * MEGABYTE)
                    .in(folder));
        }
        names.forEach(name -> files.add(Path.of(name).toAbsolutePath()));
        System.out.printf("%-29s %-24s %-24s %s%n", "", "   processor, s", "   by the clock, s", "   triangles");
        String pair = String.format(" %8s %8s %6s", "web-ifc", "Skewer", "ratio");
        System.out.printf("%-22s %6s%s%s %10s %10s%n", "", "MB", pair, pair, "web-ifc", "Skewer");
        for (Path file : files) {
            compare(file, args[0], args[1], folder);
        }
    }

    private static void compare(Path file, String launcher, String script, Path folder)
            throws IOException, InterruptedException {
        long size = Files.size(file);
        String heap = size < LARGE ? "" : "-Xmx" + HEAP_PER_BYTE * size / 1024 + "k";
        Run peer = Run.NEVER;
        Run ours = Run.NEVER;
        long peerTriangles = 0;
        long ourTriangles = 0;
        for (int round = 0; round < (size < LARGE ? ROUNDS : 1); round++) {
            peer = peer.min(Run.of(List.of("node", script, file.toString()), folder, ANSWER));
            peerTriangles = trianglesIn(folder);
            ours = ours.min(Run.of(
                    List.of("env", "SKEWER_OPTS=" + heap, launcher, "info", file.toString(), "--json"),
                    folder,
                    ANSWER));
            ourTriangles = trianglesIn(folder);
        }
        System.out.printf(
                Locale.ROOT,
                "%-22s %6.1f %8.2f %8.2f %6.2f %8.2f %8.2f %6.2f %,10d %,10d%n",
                file.getFileName(),
                (double) size / MEGABYTE,
                peer.processor(),
                ours.processor(),
                ours.processor() / peer.processor(),
                peer.clock(),
                ours.clock(),
                ours.clock() / peer.clock(),
                peerTriangles,
                ourTriangles);
    }

    private static long trianglesIn(Path folder) throws IOException {
        Matcher count = Pattern.compile("\"triangles\": ?(\\d+)").matcher(Files.readString(folder.resolve(ANSWER)));
        if (!count.find()) {
            throw new IllegalStateException("no triangles were counted in " + folder.resolve(ANSWER));
        }
        return Long.parseLong(count.group(1));
    }
}
