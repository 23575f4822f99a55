package dev.skewer.ui;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Views;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.render.Background;
import dev.skewer.query.Scenes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures, parts and the report, through the real window. */
@NeedsWindow
class HandOverTest {
    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openRacks(@TempDir Path home) {
        driver = new Driver(home);
        driver.open(Scene.of(Scenes.rackRows().add(box("crate", Vec3.ONE, v(0, 0.5, 3)), null)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private void awaitStatus(String text) {
        Label status = (Label) driver.find("#export-status");
        Driver.await("the preview", () -> status.getText().contains(text));
    }

    private void enter(String field, String text) {
        driver.click(driver.find(field));
        driver.type(text);
    }

    @Test
    void aPictureIsPreviewedAndExportedAtTheTypedSize() throws IOException {
        driver.run(Driver.action(driver.window, "Export a Picture…")::run);
        enter("#picture-width", "0");
        awaitStatus("whole numbers of pixels");
        driver.click(driver.find("#picture-height"));
        enter("#picture-width", "300");
        enter("#picture-height", "100");
        awaitStatus("300 × 100");
        assertThat(Driver.get(((ImageView) driver.find("#export-preview"))::getImage)
                        .getHeight())
                .isEqualTo(173);

        driver.chosenFiles.add(folder.resolve("p.png"));
        driver.answer("Export…");

        BufferedImage picture = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(300, 100);
        assertThat(picture.getRGB(0, 0) & 0xffffff).isEqualTo(Background.LIGHT_COLOR.packed());
    }

    @Test
    void aPictureStartsOnThe3dViewThoughThePointerLeftByThePlan() {
        driver.press(KeyCode.Y);
        driver.run(() -> driver.window.views().activate(driver.window.views().plan()));
        driver.run(Driver.action(driver.window, "Export a Picture…")::run);
        Views views = driver.window.views();
        awaitStatus("1920 × " + Math.round(1920 / views.main().viewport.get().aspect()));
        assertThat(driver.texts("#picture-camera .label")).containsExactly("The view");

        driver.run(((ChoiceBox<?>) driver.find("#picture-camera")).getSelectionModel()::selectNext);
        awaitStatus("1920 × " + Math.round(1920 / views.plan().viewport.get().aspect()));
        assertThat(driver.texts("#picture-camera .label")).containsExactly("The plan");
        driver.answer("Cancel");
    }

    @Test
    void thePartsFollowEditsAndARowSelectsItsObjects() throws IOException {
        driver.press(KeyCode.ALT, KeyCode.DIGIT4);
        TableView<?> table = (TableView<?>) driver.find("#parts");

        driver.click(driver.labelled("#parts .table-cell", "Row › Bay"));
        assertThat(driver.state().selection().ids()).containsExactly("row-1", "row-2");
        assertThat(Driver.get(table.getSelectionModel()::getSelectedIndex)).isZero();
        driver.run(() -> driver.window.editor().select(Selection.of("row-2")));
        assertThat(Driver.get(table.getSelectionModel()::isEmpty)).isTrue();
        driver.run(Driver.action(driver.window, "Delete")::run);
        assertThat(Driver.get(() -> ((PartRow) table.getItems().get(0)).quantity()))
                .isEqualTo(2);

        driver.click(driver.find("#parts-inside"));
        driver.chosenFiles.add(folder.resolve("p.csv"));
        driver.click(driver.labelled(".button", "CSV…"));
        assertThat(Files.readAllLines(folder.resolve("p.csv"))).contains("Deck,2,box,Bay,1,0.1,1,,,");

        driver.press(KeyCode.ALT, KeyCode.DIGIT1);
        driver.run(driver.window.editor()::undo);
        assertThat(Driver.get(() -> ((PartRow) table.getItems().get(0)).quantity()))
                .as("not counted while hidden")
                .isEqualTo(2);
        driver.press(KeyCode.ALT, KeyCode.DIGIT4);
        assertThat(Driver.get(() -> ((PartRow) table.getItems().get(0)).quantity()))
                .isEqualTo(4);
    }

    @Test
    void aReportIsPreviewedAndExportedUnderItsTitle() throws IOException {
        driver.run(Driver.action(driver.window, "Export a Report…")::run);
        enter("#report-title", "depot");
        awaitStatus("A PDF of");
        driver.chosenFiles.add(folder.resolve("r.pdf"));
        driver.answer("Export…");

        try (PDDocument report = Loader.loadPDF(folder.resolve("r.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(report)).contains("depot", "4 Row › Bay component");
        }
    }

    @Test
    void aWebPageIsPreviewedAndExportedUnderItsTitle() {
        driver.run(Driver.action(driver.window, "Export a Web Page…")::run);
        enter("#page-title", "depot");
        awaitStatus("One file");
        driver.chosenFiles.add(folder.resolve("p.html"));
        driver.answer("Export…");

        assertThat(folder.resolve("p.html")).content().contains("<title>depot</title>");
    }

    @Test
    void theSceneIsExportedAsIfc() {
        driver.chosenFiles.add(folder.resolve("m.ifc"));
        driver.run(Driver.action(driver.window, "Export as IFC…")::run);
        driver.settle();

        assertThat(folder.resolve("m.ifc")).content().contains("IFCMAPPEDITEM(").endsWith("END-ISO-10303-21;\n");
    }

    @Test
    void aSectionThatWasDrawnIsInTheSetWhichCanBeReordered() throws IOException {
        driver.press(KeyCode.SHIFT, KeyCode.N);
        driver.click(driver.onScreen(v(-2, 0, 3)));
        driver.click(driver.onScreen(v(2, 0, 3)));
        driver.run(Driver.action(driver.window, "Export a Report…")::run);
        driver.click(driver.find("#drawing-down"));
        enter("#drawing-name", "racks");
        enter("#report-revision", "b");
        awaitStatus("A PDF of");
        driver.chosenFiles.add(folder.resolve("set.pdf"));
        driver.answer("Export…");

        try (PDDocument pdf = Loader.loadPDF(folder.resolve("set.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("revision b", "A01 Section A 2", "A02 Plan: racks 3");
        }
        assertThat(driver.state().committed().scene().drawings())
                .map(Drawing::id)
                .startsWith("section-1", "plan");
    }

    @Test
    void aPlanIsPreviewedAndExportedAndItsSettingsAreKept() {
        driver.run(Driver.action(driver.window, "Export a Plan…")::run);
        awaitStatus(" on A3");
        driver.click(driver.find("#plan-scale .text-field"));
        driver.press(KeyCode.CONTROL, KeyCode.A);
        driver.type("2");
        awaitStatus("does not fit on A3 at 1:2; it would at");
        assertThat(Driver.get(driver.labelled(".button", "Export…")::isDisabled))
                .isTrue();
        driver.type("00");
        enter("#plan-cut", "50cm");
        enter("#plan-title", "yard");
        awaitStatus("1:200 on A3");
        driver.chosenFiles.add(folder.resolve("p.pdf"));
        driver.answer("Export…");
        assertThat(folder.resolve("p.pdf")).content(StandardCharsets.ISO_8859_1).startsWith("%PDF");
        assertThat(driver.state().committed().scene().plan())
                .isEqualTo(PlanSettings.DEFAULT
                        .withCut(0.5)
                        .withScale(PlanScale.parse("200"))
                        .withTitleBlock("yard", "", ""));
        driver.run(driver.window.editor()::undo);
        assertThat(driver.state().committed().scene().plan()).isEqualTo(PlanSettings.DEFAULT);
    }
}
