package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A first run on a Mac with no JDK: a copy of the launcher, with stand-ins for brew, Maven and the system's Java stubs. */
class HomebrewTest {
    private static final String MAC = """
            cd "$0"
            mkdir -p path checkout/{src/main,fxml,styles,sample-scenes}
            cp -R "$1" checkout/bin
            touch checkout/pom.xml
            echo 'agrees_to() { :; }' >>checkout/bin/lib/common.sh
            echo 'use_archive() { :; }' >>checkout/bin/lib/archive.sh
            for tool in bash dirname mkdir touch rm mv ln cp readlink find ls cksum cat awk; do
                ln -s "$(command -v $tool)" path
            done
            script() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\\n%s\\n' "$2" >"$1"; chmod +x "$1"; }
            script path/java 'echo Unable to locate a Java Runtime; exit 1'
            cp path/java path/javac
            script path/mvn "touch '$0/checkout/target/launcher/skewer.jar'"
            script bottle/libexec/openjdk.jdk/Contents/Home/bin/javac 'echo javac 23'
            script bottle/libexec/openjdk.jdk/Contents/Home/bin/java 'echo the keg runs'
            script own/bin/java 'echo their own runs'
            script path/brew "case \\$1 in install) echo brew \\$*; cp -R '$0/bottle' '$0/keg';; --prefix) echo '$0/keg';; esac"
            unset JAVA_HOME
            skewer() { env OSTYPE=darwin24 PATH="$0/path" "$@" bash checkout/bin/skewer --version; }
            skewer
            skewer
            skewer JAVA_HOME="$0/own"
            rm -r path
            """;

    @Test
    void theJdkThatHomebrewInstallsIsUsedAtOnceAndLaterUnlessJavaHomeIsSet(@TempDir Path folder) throws Exception {
        Process process = new ProcessBuilder(
                        "bash",
                        "-euc",
                        MAC,
                        folder.toString(),
                        Path.of("bin").toAbsolutePath().toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(printed).isZero();
        assertThat(printed.lines().filter(line -> !line.startsWith("skewer: ")))
                .containsExactly("brew install openjdk", "the keg runs", "the keg runs", "their own runs");
    }
}
