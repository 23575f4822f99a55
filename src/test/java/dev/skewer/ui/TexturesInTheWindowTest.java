package dev.skewer.ui;

import static dev.skewer.formats.TexturedPanels.BLUE;
import static dev.skewer.formats.TexturedPanels.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.tools.Technique;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.TexturedPanels;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@NeedsWindow
class TexturesInTheWindowTest {
    @TempDir
    Path folder;

    /** Each panel in a row of its own, before a green wall. */
    @ParameterizedTest
    @EnumSource(names = {"TRIANGLES", "RAYS"})
    void wrappingAndAlphaAreDrawnAsTheyArePicked(Technique technique) throws IOException {
        byte[] whole = TexturedPanels.picture("png", 16, 1, RED, BLUE);
        byte[] cut = TexturedPanels.picture("png", 16, 1, RED, 0x200000ff);
        List<String> panels = List.of(
                TexturedPanels.gltf(whole, "", 1, ""),
                TexturedPanels.gltf(whole, "", 1, "'wrapS': 33071"),
                TexturedPanels.gltf(whole, "", 1, "'wrapS': 33648"),
                TexturedPanels.gltf(cut, "", 1, ""),
                TexturedPanels.gltf(cut, "'alphaMode': 'MASK'", 1, ""),
                TexturedPanels.gltf(whole, "'alphaMode': 'BLEND'", 0.5, ""),
                TexturedPanels.gltf(whole, "'alphaMode': 'BLEND'", 0.2, "").replace("baseColorTexture", "extras"));
        StringBuilder objects = new StringBuilder("{size: [30, 30, 1], position: [0, 0, -2], color: '#00ff00'}");
        for (int row = 0; row < panels.size(); row++) {
            Files.writeString(folder.resolve(row + ".gltf"), panels.get(row));
            objects.append(", {shape: 'model', source: '%d.gltf', position: [0, %d, 0]}".formatted(row, row));
        }
        Path file = Files.writeString(
                folder.resolve("s.json"),
                "{format: 'skewer-scene', version: 1, camera: {eye: [0.5, 3.5, 10], target: [0.5, 3.5, 0]}, objects: ["
                        + objects + "]}");
        List<String> expected = List.of(
                "R B R B R B",
                "R R R B B B",
                "B R R B B R",
                "R B R B R B",
                "R G R G R G",
                "RG GB RG GB RG GB",
                "G G G G G G");

        try (Driver driver = new Driver(folder.resolve("home"))) {
            driver.run(() -> driver.window.display.grid.set(false));
            driver.run(() -> driver.window.display.technique.set(technique));
            driver.open(SceneFiles.open(file, Progress.NONE).scene());
            driver.moveTo(driver.onScreen(driver.find(".status-bar")));
            for (int attempt = 0; attempt < 10 && !drawn(driver, panels.size()).equals(expected); attempt++) {
                Driver.await("the view is drawn", driver.window.view()::isUpToDate);
                driver.settle();
            }
            assertThat(drawn(driver, panels.size())).isEqualTo(expected);
            driver.click(driver.onScreen(new Vec3(0.75, 4.5, 0)));
            assertThat(driver.state().selection().ids()).containsExactly("box");
        }
    }

    /** For each row, the strong channels in six places. */
    private static List<String> drawn(Driver driver, int rows) {
        PixelReader screen = driver.capture(driver.window.view()).getPixelReader();
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, 6)
                        .mapToObj(x -> {
                            Pixel at = Driver.get(() ->
                                    driver.viewState.projection().project(new Vec3(-0.75 + 0.5 * x, row + 0.5, 0)));
                            Color color = screen.getColor((int) at.x(), (int) at.y());
                            return (color.getRed() > 0.25 ? "R" : "")
                                    + (color.getGreen() > 0.25 ? "G" : "")
                                    + (color.getBlue() > 0.25 ? "B" : "");
                        })
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void anExportOverTheOpenedListIsRefused() throws IOException {
        String text = "x,y,z,width,height,depth\n0,0,0,1,1,1";
        Path list = Files.writeString(folder.resolve("list.csv"), text);

        try (Driver driver = new Driver(folder.resolve("home"))) {
            driver.run(() -> driver.window.documents.openAsItIs(list, ReadOptions.NONE));
            driver.chosenFiles.add(list);
            driver.command("export as a box list");
            assertThat(driver.answer("Close")).contains("list.csv", "choose another name");
        }
        assertThat(list).hasContent(text);
    }
}
