package dev.skewer.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One run of a command in a process of its own: the seconds to its first line and to its end, and how many lines it wrote. */
record CommandRun(double firstLine, double seconds, long lines) {
    private static Process started(String heap, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-cp",
                System.getProperty("java.class.path"),
                "dev.skewer.app.Main"));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    static CommandRun of(String heap, List<String> arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = started(heap, arguments);
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            String first = out.readLine();
            double firstLine = (System.nanoTime() - start) / 1e9;
            long lines = 1 + out.lines().count();
            if (process.waitFor() > 1 || first == null) {
                throw new IllegalStateException(arguments.get(0) + " failed");
            }
            return new CommandRun(firstLine, (System.nanoTime() - start) / 1e9, lines);
        }
    }
}
