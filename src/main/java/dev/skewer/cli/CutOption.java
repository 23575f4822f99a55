package dev.skewer.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that looks inside a building. */
final class CutOption {
    @Option(names = "--cut", paramLabel = "Y", description = "Leaves out all above this height, in metres.")
    private @Nullable String height;

    /** Infinite if no cut is asked for. */
    double height() {
        return Arguments.cut(height).orElse(Double.POSITIVE_INFINITY);
    }
}
