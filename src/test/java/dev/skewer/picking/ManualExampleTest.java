package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualExampleTest {
    @Test
    void theLibraryExampleRunsWithOnlyJomlAndPrintsWhatThePageSays(@TempDir Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        String page = Files.readString(Path.of("docs", "picking.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        home(Picker.class) + File.pathSeparator + home(Matrix4d.class),
                        source.toString())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor())
                .as(Files.readString(folder.resolve("errors")))
                .isZero();
        assertThat(output.strip()).isEqualToNormalizingNewlines(block(page, "text"));
    }

    private static String block(String page, String language) {
        int start = page.indexOf("```" + language) + 3 + language.length();
        return page.substring(start, page.indexOf("```", start)).strip();
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
