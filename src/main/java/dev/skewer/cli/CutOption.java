package dev.skewer.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that looks inside a building. */
final class CutOption {
    @Option(names = "--cut", paramLabel = "Y", description = "Leaves out all above this height, in metres.")
    private @Nullable String height;

    /** Infinite if no cut is asked for. */
    double height() {
        String typed = height;
        return typed == null
                ? Double.POSITIVE_INFINITY
                : Arguments.of("--cut", () -> Arguments.numbers(typed, List.of("y"))[0]);
    }
}
