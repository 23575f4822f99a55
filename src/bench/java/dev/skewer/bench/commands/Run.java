package dev.skewer.bench.commands;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The seconds that a command took, from the start of its process: those of all its threads, and by the clock. */
record Run(double processor, double clock) {
    static final Run NEVER = new Run(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Java cannot tell the time of a process that has ended, so the shell does. The answers go to the file {@code output}. */
    static Run of(List<String> command, Path folder, String output) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(
                List.of("bash", "-c", "TIMEFORMAT='%U %S %R'; time \"${@:2}\" >\"$1\"", "bash", output));
        timed.addAll(command);
        Process process = new ProcessBuilder(timed).directory(folder.toFile()).start();
        String said = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() > 1) {
            throw new IllegalStateException(command + " failed: " + said);
        }
        String[] times =
                said.substring(said.lastIndexOf('\n') + 1).replace(',', '.').split(" ");
        return new Run(Double.parseDouble(times[0]) + Double.parseDouble(times[1]), Double.parseDouble(times[2]));
    }

    Run min(Run other) {
        return new Run(Math.min(processor, other.processor), Math.min(clock, other.clock));
    }
}
