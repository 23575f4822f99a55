package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.app.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands in the manual's code blocks, in a folder that holds the samples and the manual. A command after
 * {@code $} must print the lines under it, where {@code …} stands for anything. Any other {@code skewer COMMAND} must
 * not be refused.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```\\w*\\n(.*?)^ *```");
    private static final Pattern COMMAND =
            Pattern.compile("(bin/)?skewer (pick|check|convert|info|render|plan|parts|report|scan|--\\w+).*");

    /** One command with nothing for a shell to do but part its words. */
    private static final Pattern PLAIN = Pattern.compile("(bin/)?skewer( +([\\w./,=-]+|\"[\\w ]+\"))+( +#.*)?");

    private static final Pattern WORD = Pattern.compile("#.*|\"[^\"]*\"|\\S+");
    private static final Pattern FILE = Pattern.compile("[\\w./-]+\\.[a-z]+");

    @TempDir
    Path folder;

    private record Example(String command, boolean showsOutput, List<String> output) {}

    private record Run(int status, String printed) {}

    static Stream<Path> pagesWithExamples() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            List<Path> pages = new ArrayList<>();
            for (Path page : Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                if (!examplesOn(page).isEmpty()) {
                    pages.add(page);
                }
            }
            return pages.stream();
        }
    }

    private static List<Example> examplesOn(Path page) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            List<String> output = new ArrayList<>();
            for (String line :
                    block.group(1).stripIndent().replace("\\\n", " ").lines().toList()) {
                if (line.startsWith("$ ") || COMMAND.matcher(line).matches()) {
                    output = new ArrayList<>();
                    examples.add(new Example(line.replaceFirst("^\\$ ", ""), line.startsWith("$ "), output));
                } else {
                    output.add(line);
                }
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theExamplesRunAsShown(Path page) throws Exception {
        copy("sample-scenes");
        copy("docs");
        for (Example example : examplesOn(page)) {
            Run run = PLAIN.matcher(example.command()).matches()
                    ? inThisJvm(example.command())
                    : inAShell(example.command());

            assertThat(run.status())
                    .as("%s%n%s", example.command(), run.printed())
                    .isBetween(0, 1);
            if (example.showsOutput()) {
                String shown = Pattern.quote(String.join("\n", example.output()).strip());
                assertThat(run.printed().strip())
                        .as(example.command())
                        .matches("(?s)" + shown.replace("…", "\\E.*\\Q"));
            }
        }
    }

    /** A JVM cannot change its working folder, so the files get full names. */
    private Run inThisJvm(String command) {
        String[] args = WORD.matcher(command)
                .results()
                .skip(1)
                .map(MatchResult::group)
                .filter(word -> !word.startsWith("#"))
                .map(word -> FILE.matcher(word).matches() ? folder.resolve(word).toString() : word.replace("\"", ""))
                .toArray(String[]::new);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        int status = Skewer.run(args, null, printed, printed);
        return new Run(status, printed.toString(UTF_8).replace(folder + File.separator, ""));
    }

    private Run inAShell(String command) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder(
                "bash",
                "-o",
                "pipefail",
                "-c",
                "skewer() { \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + Main.class.getName() + " \"$@\"; }; "
                        + command.replace("bin/skewer", "skewer"));
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process =
                shell.directory(folder.toFile()).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String printed = process.inputReader(UTF_8)
                .lines()
                .filter(line -> !line.startsWith("Picked up"))
                .collect(Collectors.joining("\n"));
        return new Run(process.waitFor(), printed);
    }

    private void copy(String name) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file));
            }
        }
    }
}
