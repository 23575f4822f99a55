package dev.skewer.bench.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What whole commands cost in this checkout and in a release: the processor time of all threads, from Java's start. */
public final class CommandComparison {
    private static final List<Row> ROWS = List.of(
            new Row("report", "report", Input.hall(), "--out", "out.pdf"),
            new Row("check", "check", Input.hall()),
            new Row(
                    "render",
                    "render",
                    Input.hall(),
                    "--mode",
                    "render",
                    "--viewport",
                    "1920x1080",
                    "--out",
                    "out.png"),
            new Row("plan", "plan", Input.yard(40_000), "--out", "out.pdf"),
            new Row("plan-racks", "plan", Input.racks(5000), "--out", "out.pdf"),
            new Row("route", "check", Input.crowd(4000)),
            new Row("start", "plan", Input.boxes(3), "--out", "out.pdf"),
            new Row("list", "info", Input.boxList(100_000)),
            new Row("info", "info", Input.boxes(300_000)),
            new Row(
                    "rays",
                    "pick",
                    Input.boxes(10_000),
                    "--rays",
                    Input.rays(1_000_000, 10_000),
                    "--nearest",
                    "--json"),
            new Row("section", "section", Input.tower(10), "--from=0,-20.7", "--to=40,-20.7", "--out", "out.pdf")
                    .against("plan", Input.tower(10), "--storey", "s5", "--out", "out.pdf"),
            new Row("section-yard", "section", Input.yard(40_000), "--from=-1,0", "--to=1,0", "--out", "out.pdf")
                    .against("plan", Input.yard(40_000), "--out", "out.pdf"),
            new Row("set", "report", Input.tower(10), "--out", "out.pdf")
                    .against("report", Input.tower(1), "--out", "out.pdf"),
            besideArea("escape"),
            besideArea("access"),
            tenfold("escape"),
            tenfold("access"));

    private CommandComparison() {}

    private static Row besideArea(String rule) {
        return new Row(
                rule,
                List.of("check", Warehouses.with(rule, 10, 12)),
                List.of("check", Warehouses.with("area", 10, 12)),
                true);
    }

    private static Row tenfold(String rule) {
        return new Row(rule + "-x10", "check", Warehouses.with(rule, 30, 40))
                .against("check", Warehouses.with(rule, 10, 12));
    }

    /**
     * Each word of a command is a text, or an {@link Input} that stands for its file.
     *
     * @param peer the command to compare it with
     * @param released whether the release runs that, or this checkout
     */
    private record Row(String name, List<Object> words, List<Object> peer, boolean released) {
        Row(String name, Object... words) {
            this(name, List.of(words), List.of(words), true);
        }

        Row against(Object... other) {
            return new Row(name, words, List.of(other), false);
        }

        static List<String> arguments(List<Object> words, Path folder) throws IOException {
            List<String> arguments = new ArrayList<>();
            for (Object word : words) {
                arguments.add((word instanceof Input input ? input.in(folder) : word).toString());
            }
            return arguments;
        }
    }

    /** Takes the release's launcher, this checkout's, a folder to work in, and then perhaps {@code --quick} and rows. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[2]));
        List<String> names = new ArrayList<>(List.of(args).subList(3, args.length));
        int rounds = names.remove("--quick") ? 1 : 3;
        List<Row> rows = names.isEmpty()
                ? ROWS
                : names.stream().map(CommandComparison::named).toList();
        System.out.printf("%-12s %11s %8s %6s   %s%n", "", "peer, s", "now, s", "ratio", "by the clock, s");
        for (Row row : rows) {
            List<String> arguments = Row.arguments(row.words(), folder);
            Run release = Run.NEVER;
            Run now = Run.NEVER;
            for (int round = 0; round < rounds; round++) {
                release = release.min(run(args[row.released() ? 0 : 1], Row.arguments(row.peer(), folder), folder));
                now = now.min(run(args[1], arguments, folder));
            }
            System.out.printf(
                    Locale.ROOT,
                    "%-12s %11.2f %8.2f %6.2f   %.2f; %.2f%n",
                    row.name(),
                    release.processor(),
                    now.processor(),
                    now.processor() / release.processor(),
                    release.clock(),
                    now.clock());
        }
    }

    private static Row named(String name) {
        return ROWS.stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no row is named " + name));
    }

    private static Run run(String launcher, List<String> arguments, Path folder)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launcher));
        command.addAll(arguments);
        return Run.of(command, folder, "/dev/null");
    }
}
