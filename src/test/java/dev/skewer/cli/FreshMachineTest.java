package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A first run on a Linux with no GTK, with stand-ins for apt and the library cache. */
class FreshMachineTest {
    private static final String LINUX = """
            source "$1"
            cd "$0"
            OSTYPE=linux-gnu
            echo libc.so.6 >libraries
            agrees_to() { :; }
            ldconfig() { cat libraries; }
            apt-get() { [[ $1 != install ]] || echo libgtk-3.so.0 libXtst.so.6 >>libraries; }
            export -f apt-get
            sudo() { "$@"; }
            export -f sudo
            require gtk
            echo ready
            """;

    @Test
    void aLibraryThatWasJustInstalledIsFound(@TempDir Path folder) throws Exception {
        String scripts = Path.of("bin/lib/common.sh").toAbsolutePath().toString();
        Process process = new ProcessBuilder("bash", "-euc", LINUX, folder.toString(), scripts)
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(printed.lines()).containsExactly("skewer: missing: gtk", "ready");
    }
}
