package dev.skewer.ui.viewport.meshing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.TexturedPanels;
import dev.skewer.model.image.TextureBudget;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import dev.skewer.ui.Driver;
import dev.skewer.ui.NeedsWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.PhongMaterial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class TextureImagesTest {
    @Test
    void pastTheBudgetEarlierTexturesShrinkToo(@TempDir Path home) throws IOException {
        try (Driver driver = new Driver(home, 400, 300)) {
            TextureImages images = new TextureImages(new TextureBudget(3 * 64 * 64));
            List<PhongMaterial> materials = new ArrayList<>();
            List<Double> firstWidths = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                Material material = new Material(
                        Rgb.WHITE, new Texture("a", TexturedPanels.picture("png", 64, 64, TexturedPanels.RED)));
                materials.add(images.material(new TextureLayout(material, false, false), Rgb.WHITE));
                driver.settle();
                firstWidths.add(
                        Driver.get(() -> materials.get(0).getDiffuseMap().getWidth()));
            }

            assertThat(firstWidths).containsExactly(64.0, 64.0, 64.0, 32.0);
            assertThat(materials).allMatch(material -> material.getDiffuseMap().getWidth() == 32);
        }
    }
}
