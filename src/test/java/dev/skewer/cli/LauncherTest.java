package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launchers' scripts, with a stand-in for java that prints its arguments. */
class LauncherTest {
    private static final Set<String> COMMANDS = Skewer.commands(
                    new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()))
            .keySet();

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Files.writeString(folder.resolve("java"), "#!/bin/sh\necho \"$@\"\n")
                .toFile()
                .setExecutable(true);
        Files.writeString(folder.resolve("skewer.jar"), "one");
    }

    /** The work that makes an archive is left out, since it would outlive the test. */
    private String run(String script) throws Exception {
        ProcessBuilder shell = new ProcessBuilder(
                "bash",
                "-euc",
                "source bin/lib/java.sh; in_background() { :; }; java=$0/java jar=$0/skewer.jar archives=$0/archives; "
                        + script,
                folder.toString());
        shell.environment().put("DISPLAY", ":1");
        Process process = shell.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }

    @Test
    void noCommandIsTakenForTheWindow() throws Exception {
        for (String command : COMMANDS) {
            assertThat(run("exec_skewer " + command)).doesNotContain("window");
        }
        assertThat(Path.of("bin/lib/java.cmd")).content().contains(String.join(" ", COMMANDS));
        assertThat(run("exec_skewer --unit mm rack.obj")).contains("window.options");
    }

    @Test
    void oneWindowAtATimeRecordsItsClasses() throws Exception {
        assertThat(run("exec_skewer")).contains("DumpLoadedClassList");
        assertThat(run("exec_skewer")).doesNotContain("DumpLoadedClassList");
    }

    @Test
    void anArchiveServesOnlyItsOwnKindAndItsOwnJar() throws Exception {
        run("mkdir $archives; touch $archives/window-$(archive_key).jsa");

        assertThat(run("exec_skewer")).contains("SharedArchiveFile");
        assertThat(run("exec_skewer info")).doesNotContain("SharedArchiveFile");
        Files.writeString(folder.resolve("skewer.jar"), "another");
        assertThat(run("exec_skewer")).doesNotContain("SharedArchiveFile");
    }

    @Test
    void aFolderThatCannotBeMadeGoesUnmentioned() throws Exception {
        Files.writeString(folder.resolve("archives"), "a file is in the way");

        assertThat(run("exec_skewer"))
                .hasLineCount(1)
                .doesNotContain("archives")
                .contains("-jar");
    }
}
