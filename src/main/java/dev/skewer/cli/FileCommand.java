package dev.skewer.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that reads one file, and returns the exit status. */
abstract class FileCommand implements Callable<Integer> {
    final Console console;

    @Parameters(paramLabel = "FILE", description = Skewer.FILE_HELP)
    Path file;

    @Mixin
    InputOptions input;

    FileCommand(Console console) {
        this.console = console;
    }
}
