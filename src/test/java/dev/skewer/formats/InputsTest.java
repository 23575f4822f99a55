package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest extends FileTest {
    private Scene scene;

    @BeforeEach
    void openAScene() throws IOException {
        write("wood.png", TexturedPanels.png(TexturedPanels.RED));
        write("bumps.png", TexturedPanels.png(TexturedPanels.BLUE));
        write("m.mtl", "newmtl m\nmap_Kd wood.png\nbump -bm 2 bumps.png");
        write("chair.obj", TexturedPanels.obj());
        write("data.stl", Base64.getDecoder().decode(GltfTest.SQUARE.replaceFirst("(?s).*base64,([^\"]*).*", "$1")));
        write("table.gltf", GltfTest.SQUARE.replaceFirst("data:[^\"]*", "data.stl"));
        scene = open("s.json", sceneOf("""
            {"shape": "model", "source": "chair.obj"}, {"shape": "model", "source": "table.gltf"},
            {"shape": "model", "source": "gone.glb", "visible": false}""")).scene();
    }

    private void export(String name) {
        SceneFiles.export(scene, folder.resolve(name), folder, Progress.NONE);
    }

    private List<String> filesNamed(String start) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith(start))
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chair.obj",
                "sub/../chair.obj",
                "link.obj",
                "hard.glb",
                "here/chair.obj",
                "library.json",
                "data.stl",
                "gone.glb"
            })
    void anExportOverAModelOrItsFilesIsRefused(String name) throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        Files.createSymbolicLink(folder.resolve("link.obj"), Path.of("chair.obj"));
        Files.createSymbolicLink(folder.resolve("library.json"), Path.of("m.mtl"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
        Files.createLink(folder.resolve("hard.glb"), folder.resolve("chair.obj"));

        assertThatThrownBy(() -> export(name)).hasMessageContaining("which the scene uses");
        assertThat(folder.resolve("chair.obj")).hasContent(TexturedPanels.obj());
        assertThat(filesNamed("chair")).containsExactly("chair.obj");
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.json", "wood.png", "bumps.png", "m.mtl"})
    void theOpenedFileAndTexturesAreInputs(String name) {
        assertThatThrownBy(() -> Inputs.of(scene, folder.resolve("s.json")).refuse(folder.resolve(name)))
                .hasMessageContaining("choose another name");
    }

    @Test
    void sideFilesTakeFreeNamesAndKeepThemNextTime() throws IOException {
        write("my_room.mtl", "theirs");
        write("my_room-2_texture1.png", "theirs");

        export("my room.obj");
        export("my room.obj");
        Files.delete(folder.resolve("my room.obj"));
        export("my room.obj");

        assertThat(filesNamed("my_"))
                .containsExactlyInAnyOrder(
                        "my_room.mtl", "my_room-2.mtl", "my_room-2_texture1.png", "my_room-2_texture1-2.png");
        assertThat(List.of("my_room.mtl", "my_room-2_texture1.png"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("theirs"));
        assertThat(meshOf(parts(open(folder.resolve("my room.obj")).scene()).get(0))
                        .patches()
                        .get(0)
                        .texture()
                        .bytes())
                .isEqualTo(TexturedPanels.png(TexturedPanels.RED));
    }

    @Test
    void anotherExportOrARenamedOneKeepsItsSideFiles() throws IOException {
        export("a b.obj");
        export("a_b.obj");
        Files.move(folder.resolve("a b.obj"), folder.resolve("kept.obj"));
        export("a b.obj");

        assertThat(folder.resolve("a_b.obj")).content().contains("mtllib a_b-2.mtl");
        assertThat(folder.resolve("a b.obj")).content().contains("mtllib a_b-3.mtl");
    }
}
