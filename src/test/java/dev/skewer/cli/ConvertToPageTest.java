package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.output.page.ClientScene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertToPageTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    private Path page() {
        return folder.resolve("out.html");
    }

    private int convert(Path scene, String... options) {
        return Skewer.run(
                Stream.concat(Stream.of("convert", scene.toString(), page().toString()), Stream.of(options))
                        .toArray(String[]::new),
                null,
                said,
                said);
    }

    private String unpacked(String id) throws IOException {
        String html = Files.readString(page());
        int start = html.indexOf('>', html.indexOf("<script id=\"" + id + "\"")) + 1;
        byte[] zipped = Base64.getDecoder().decode(html.substring(start, html.indexOf('<', start)));
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void itHoldsWhatOptionsShareOnceAndNothingHiddenOrUnchosen() throws IOException {
        assertThat(convert(ClientScene.writtenIn(folder), "--option", "b")).isZero();
        assertThat(Files.size(page())).isLessThan(2_000_000);
        assertThat(Files.readString(page())).contains("three.js authors").doesNotContain("onerror");
        assertThat(Files.readString(page()) + unpacked("data") + unpacked("meshes"))
                .doesNotContain("SECRET", "Oiled", "fence.gltf", folder.toString());
        JsonNode data = new ObjectMapper().readTree(unpacked("data"));
        assertThat(data.get("things").findValuesAsText("name")).hasSize(11).doesNotHaveDuplicates();
        assertThat(data.get("components")).hasSize(2);
        assertThat(data.get("opening").asInt()).isEqualTo(1);
    }

    @Test
    void otherOptionsCanBeLeftOutAndNotesLetIn() throws IOException {
        assertThat(convert(ClientScene.writtenIn(folder), "--one-option", "--notes", "finish"))
                .isZero();
        assertThat(unpacked("data")).contains("Red crate", "Oiled").doesNotContain("Green", "SECRET");
    }

    @Test
    void anEmptySceneAndAnUnknownNoteAreRefused() throws IOException {
        assertThat(convert(Files.writeString(
                        folder.resolve("empty.json"), "{\"format\": \"skewer-scene\", \"version\": 3}")))
                .isEqualTo(2);
        assertThat(convert(ClientScene.writtenIn(folder), "--notes", "Colour")).isEqualTo(2);
        assertThat(said.toString(UTF_8)).contains("nothing visible", "no note is titled \"Colour\"");
        assertThat(page()).doesNotExist();
    }
}
