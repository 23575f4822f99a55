package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.catalogue.ParameterEdits;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples are a first look at Skewer, so all that they show off must work. */
class SamplesTest {
    private static final Path WAREHOUSE = Path.of("sample-scenes/warehouse.skewer.json");

    @TempDir
    Path folder;

    private static Scene open(Path file) {
        return SceneFiles.open(file, Progress.NONE).scene();
    }

    @ParameterizedTest
    @ValueSource(strings = {"warehouse", "room"})
    void noRayLeavesTheBuilding(String name) {
        ScenePicker picker = ScenePicker.of(
                open(Path.of("sample-scenes", name + ".skewer.json")).objects());
        Random random = new Random(1);

        for (int count = 0; count < 5000; count++) {
            Ray ray = Ray.of(
                    new Vec3(0, 2.3, 0), new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
            assertThat(picker.nearest(ray)).as("%s", ray).isPresent();
        }
    }

    @Test
    void theRackingIsWhatItsNumbersBuild() {
        Hierarchy objects = open(WAREHOUSE).objects();
        Assembly racking = objects.assemblyOf(objects.get("racking-a")).orElseThrow();

        List<Component> built = ParameterEdits.recipeOf(racking)
                .orElseThrow()
                .build(racking.component().parameters().numbers());

        assertThat(objects.components().all()).containsAll(built);
    }

    /** Also makes the README's picture of it, if {@code bin/screenshots} has named a folder for that. */
    @Test
    void theWarehousesPlanFitsItsSavedScaleWithRoomForAllText() throws IOException {
        Path pdf = folder.resolve("plan.pdf");
        ByteArrayOutputStream printed = new ByteArrayOutputStream();

        Skewer.run(new String[] {"plan", WAREHOUSE.toString(), "--out", pdf.toString()}, null, printed, printed);

        assertThat(printed.toString(StandardCharsets.UTF_8).strip()).isEqualTo("1:100 on A3, cut at 1.2 m");
        try (PDDocument plan = Loader.loadPDF(pdf.toFile())) {
            assertThat(new PDFTextStripper().getText(plan)).contains("Pallet store", "28.200", "Dock camera");
            String pictures = System.getProperty("skewer.pictures");
            if (pictures != null) {
                ImageIO.write(
                        new PDFRenderer(plan).renderImageWithDPI(0, 120),
                        "png",
                        new File(pictures, "warehouse-plan.png"));
            }
        }
    }
}
