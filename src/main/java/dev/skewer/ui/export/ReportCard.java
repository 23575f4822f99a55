package dev.skewer.ui.export;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.model.NoteTitles;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.output.report.Report;
import dev.skewer.output.report.ReportSource;
import dev.skewer.query.ScenePicker;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;

/** Asks what a report is to hold, and shows its first pages. */
public final class ReportCard {
    private static final int MAX_PAGES = 8;
    private static final int PAGE_HEIGHT = 400;
    private static final int GAP = 16;
    private static final int PICTURE_WIDTH = 240;

    private final Editor editor;
    private final Scene scene;
    private final ScenePicker picker;
    private final LengthUnit unit;

    private final String name;

    private final DrawingList drawings;
    private final BooleanProperty readable = new SimpleBooleanProperty(true);

    private NotesMenu chosenNotes;

    @FXML
    private HBox sides;

    @FXML
    private TextField revision;

    @FXML
    private TextField north;

    @FXML
    private TextField title;

    @FXML
    private CheckBox inside;

    @FXML
    private MenuButton notes;

    @FXML
    private ImageView picture;

    @FXML
    private Label status;

    private ReportCard(Editor editor, Units units, String name) {
        this.editor = editor;
        this.scene = editor.state().committed().scene();
        this.picker = editor.state().committedPicker();
        this.unit = units.get();

        this.drawings = new DrawingList(scene, unit == LengthUnit.FEET);
        this.name = scene.plan().title().isBlank() ? name : scene.plan().title();
    }

    /** {@code name} is the document's. */
    public static void open(Editor editor, ViewState view, Units units, String name, Dialogs dialogs, Exports exports) {
        ReportCard card = new ReportCard(editor, units, name);
        dialogs.show(
                "Export a Report",
                Fxml.load("export-report", card),
                Dialogs.Choice.usual("Export…", () -> card.export(exports)).enabledWhile(card.readable),
                Dialogs.Choice.other("Keep Settings", card::keep).enabledWhile(card.readable),
                Dialogs.Choice.CANCEL);
    }

    @FXML
    void initialize() {
        sides.getChildren().add(Fxml.load("drawing-list", drawings));
        revision.setText(scene.plan().revision());
        north.setText(Quantity.ANGLE.format(scene.plan().north()));
        Bind.selectAllOnFirstPress(north);
        title.setText(name);
        Bind.selectAllOnFirstPress(title);
        ExportPreview preview = new ExportPreview(editor.threads(), picture, status);
        title.textProperty().addListener(changed -> draw(preview));
        revision.textProperty().addListener(changed -> draw(preview));
        north.textProperty().addListener(changed -> draw(preview));
        drawings.drawings.listen(changed -> draw(preview));
        inside.selectedProperty().addListener(changed -> draw(preview));
        chosenNotes = new NotesMenu(notes, () -> draw(preview));
        chosenNotes.offer(progress -> NoteTitles.in(scene.objects()), editor.threads());
        draw(preview);
    }

    /** Throws if north cannot be read. */
    private PlanSettings settings() {
        PlanSettings saved = scene.plan();
        // An angle that is shown rounded must not come back changed.
        boolean same = north.getText().equals(Quantity.ANGLE.format(saved.north()));
        return saved.withRevision(revision.getText().strip())
                .withNorth(
                        same
                                ? saved.north()
                                : Quantity.ANGLE.parse(north.getText()).applyAsDouble(saved.north()));
    }

    private void keep() {
        PlanSettings settings = settings();
        List<Drawing> chosen = drawings.drawings.get();
        if (!settings.equals(scene.plan()) || !chosen.equals(scene.drawings())) {
            editor.edit(
                    "Change the Drawings",
                    before -> before.with(before.scene().withPlan(settings).withDrawings(chosen)));
        }
    }

    private ReportSource source(int pictureWidth) {
        return new ReportSource(
                title.getText().isBlank() ? name : title.getText().strip(),
                LocalDate.now(ZoneId.systemDefault()),
                scene.withPlan(settings()).withDrawings(drawings.drawings.get()),
                picker,
                unit,
                inside.isSelected(),
                chosenNotes.chosen(),
                pictureWidth);
    }

    private void draw(ExportPreview preview) {
        ReportSource source;
        try {
            source = source(PICTURE_WIDTH);
        } catch (UserError unreadable) {
            readable.set(false);
            preview.refuse("North: " + unreadable.reason());
            return;
        }
        readable.set(true);
        preview.draw(progress -> {
            Report.Proof proof = Report.proof(source, MAX_PAGES, PAGE_HEIGHT, progress);
            return new ExportPreview.Drawn(
                    inTwoRows(proof.pages()), "A PDF of " + Decimals.count(proof.pageCount(), "page"));
        });
    }

    private static BufferedImage inTwoRows(List<BufferedImage> pages) {
        int split = pages.size() <= 3 ? pages.size() : pages.size() / 2;
        List<List<BufferedImage>> rows = Stream.of(pages.subList(0, split), pages.subList(split, pages.size()))
                .filter(row -> !row.isEmpty())
                .toList();
        int width = rows.stream()
                .mapToInt(row ->
                        row.stream().mapToInt(page -> page.getWidth() + GAP).sum())
                .max()
                .orElseThrow();
        BufferedImage all =
                new BufferedImage(width - GAP, rows.size() * (PAGE_HEIGHT + GAP) - GAP, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = all.createGraphics();
        graphics.setColor(Color.GRAY);
        for (int row = 0; row < rows.size(); row++) {
            int x = 0;
            int y = row * (PAGE_HEIGHT + GAP);
            for (BufferedImage page : rows.get(row)) {
                graphics.drawImage(page, x, y, null);
                graphics.drawRect(x, y, page.getWidth() - 1, page.getHeight() - 1);
                x += page.getWidth() + GAP;
            }
        }
        graphics.dispose();
        return all;
    }

    private void export(Exports exports) {
        ReportSource source = source(ReportSource.PRINT_WIDTH);
        keep();
        exports.exportTo("PDF report", "pdf", "-report", (file, progress) -> Report.write(source, file, progress));
    }
}
