package dev.skewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page of messages quotes only messages that exist. */
class TroubleshootingTest {
    @Test
    void eachQuotedMessageIsInTheSource() throws IOException {
        StringBuilder source = new StringBuilder();
        for (String folder : List.of("src/main/java", "bin")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    source.append(Files.readString(file));
                }
            }
        }
        List<String> quoted = Files.readAllLines(Path.of("docs/troubleshooting.md")).stream()
                .filter(line -> line.startsWith("| `"))
                .flatMap(line -> Pattern.compile("`([^`…]+)…?`")
                        .matcher(line.substring(0, line.indexOf('|', 1)))
                        .results())
                .map(found -> found.group(1))
                .toList();
        assertThat(quoted).hasSizeGreaterThan(20);
        assertThat(quoted.stream().filter(message -> source.indexOf(message) < 0))
                .isEmpty();
    }
}
