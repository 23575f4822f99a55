package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.app.Main;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A file past a limit is refused by that limit's name before it can fill the heap. */
class SmallHeapTest extends FileTest {
    private static String refusalIn(String heap, Path file) throws Exception {
        // Millions of rows repay the optimising compiler.
        Process info = jvm(List.of("-Xmx" + heap, "-XX:TieredStopAtLevel=4"), Main.class, "info", file)
                .start();
        List<String> said = info.inputReader()
                .lines()
                .filter(line -> !line.startsWith("Picked up"))
                .toList();
        assertThat(info.waitFor()).isEqualTo(2);
        assertThat(said).singleElement().asString().contains(file.toString());
        return said.get(0);
    }

    @Test
    void tooManyObjects() throws Exception {
        assertThat(refusalIn("64m", write("s.json", sceneOf("{},".repeat(2_000_000) + "{}"))))
                .contains("limit of 2,000,000 objects");
        assertThat(refusalIn("64m", write("l.csv", "x,y,z,width,height,depth\n" + "0,0,0,1,1,1\n".repeat(2_000_001))))
                .contains("limit of 2,000,000 objects");
    }

    @Test
    void nodesThatMultiply() throws Exception {
        StringBuilder nodes = new StringBuilder();
        for (int i = 1; i < 60; i++) {
            nodes.append("{\"children\": [").append(i).append(", ").append(i).append("]}, ");
        }
        Path file = write("m.gltf", GltfTest.SQUARE.replace("{\"name\": \"Square\"", nodes + "{\"name\": \"Square\""));

        assertThat(refusalIn("64m", file)).contains("limit of 2,000,000 objects");
    }

    @Test
    void tooManyBytes() throws Exception {
        Path file = folder.resolve("m.obj");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(2_200_000_000L);
        }

        assertThat(refusal(file)).contains("limit of 2 GB");
    }

    @Test
    void aValidFileTooBigForTheHeapSaysHowToRaiseIt() throws Exception {
        assertThat(refusalIn("32m", write("s.json", sceneOf("{},".repeat(500_000) + "{}"))))
                .contains("SKEWER_OPTS=-Xmx");
    }
}
