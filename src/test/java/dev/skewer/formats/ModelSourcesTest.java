package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ModelSourcesTest extends FileTest {
    private static String model(String source) {
        return "{\"shape\": \"model\", \"source\": \"" + source + "\"}";
    }

    private static Form.Model first(Scene scene) {
        return (Form.Model) parts(scene).get(0).object().form();
    }

    private Form.Model savedAs(Scene scene, String name, Path from) throws IOException {
        Path to = write(name, "");
        SceneFiles.save(scene, to, from, Progress.NONE);
        return first(open(to).scene());
    }

    @Test
    void copiesOfAModelShareOneMeshAcrossScenesAndImports() throws IOException {
        Path file = write("m.obj", "o part\n" + TRIANGLE_OBJ);
        ModelMesh imported = onlyMesh(open(file));
        Scene scene =
                open("s.json", sceneOf(model("m.obj") + "," + model("./m.obj"))).scene();

        assertThat(onlyMesh(open(file))).isSameAs(imported);
        assertThat(meshOf(parts(scene).get(0)))
                .isNotNull()
                .isSameAs(meshOf(parts(scene).get(1)));
    }

    @Test
    void aChangedModelOrMaterialIsReadAfresh() throws IOException {
        write("m.mtl", "newmtl a\nKd 1 0 0");
        Path file = write("m.obj", "mtllib m.mtl\nusemtl a\n" + TRIANGLE_OBJ);
        ModelMesh red = onlyMesh(open(file));
        write("m.mtl", "newmtl a\nKd 0 0 1.0");

        assertThat(red.patches().get(0).color().hex()).isEqualTo("#ff0000");
        assertThat(onlyMesh(open(file)).patches().get(0).color().hex()).isEqualTo("#0000ff");
    }

    @Test
    void savingElsewhereKeepsSourcesWorking() throws IOException {
        Loaded imported = open("models/m.obj", TRIANGLE_OBJ);
        Scene scene = open("scenes/s.json", sceneOf(model("../models/m.obj"))).scene();

        assertThat(imported.sceneFile()).isFalse();
        assertThat(savedAs(imported.scene(), "top.json", null).source()).isEqualTo("models/m.obj");
        Form.Model moved = savedAs(scene, "a/b/s.json", folder.resolve("scenes"));
        assertThat(moved.source()).isEqualTo("../../models/m.obj");
        assertThat(moved.mesh()).isNotNull();
    }

    @Test
    void sourcesWorkFromAFolderReachedByALink() throws IOException {
        Scene scene = open("models/m.obj", TRIANGLE_OBJ).scene();
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectories(folder.resolve("deep/down/here")));

        SceneFiles.save(scene, folder.resolve("link/s.json"), null, Progress.NONE);

        assertThat(first(open(folder.resolve("link/s.json")).scene()).mesh()).isNotNull();
    }

    @Test
    void aModelThatCannotBeLoadedIsAPlaceholderAndIsSavedUnchanged() throws IOException {
        write("broken.obj", "f 1 2 3");
        write("s.json", "");
        for (String source :
                new String[] {"./gone.glb", "broken.obj", "s.json", "C:/Models/a.glb", "https://example.invalid/a.glb"
                }) {
            Loaded loaded = open("s.json", sceneOf(model(source)));

            assertThat(loaded.warnings()).singleElement().asString().contains(source, "a box stands in");
            assertThat(savedAs(loaded.scene(), "again.json", folder)).isEqualTo(new Form.Model(source, null, null));
        }
    }

    @Test
    void aSourceTypedOnWindowsIsFound() throws IOException {
        write("Models/Chair.obj", TRIANGLE_OBJ);

        assertThat(area(first(open("s.json", sceneOf(model("models\\\\chair.OBJ")))
                                .scene())
                        .mesh()))
                .isEqualTo(new Vec3(0, 0, 0.5));
    }

    @Test
    void clipboardTextCarriesItsModelsToAnyFolder() throws IOException {
        write("m.obj", TRIANGLE_OBJ);
        Scene scene = open("s.json", sceneOf(model("m.obj"))).scene();

        Form.Model pasted = first(SceneText.read(SceneText.write(scene, folder)).scene());

        assertThat(Path.of(pasted.source())).isEqualTo(folder.resolve("m.obj"));
        assertThat(pasted.mesh()).isSameAs(first(scene).mesh());
    }
}
