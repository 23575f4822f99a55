package dev.skewer.ui.export;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Units;
import dev.skewer.formats.Formats;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.NoteTitles;
import dev.skewer.model.document.Scene;
import dev.skewer.output.page.PageSettings;
import dev.skewer.output.page.WebPage;
import dev.skewer.query.ScenePicker;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;

/** Asks what a web page is to say, and shows how it opens. */
public final class PageCard {
    private final Editor editor;
    private final Scene scene;
    private final ScenePicker picker;
    private final LengthUnit unit;
    private final String name;

    private NotesMenu chosenNotes;

    @FXML
    private TextField title;

    @FXML
    private CheckBox allOptions;

    @FXML
    private MenuButton notes;

    @FXML
    private ImageView picture;

    @FXML
    private Label status;

    private PageCard(Editor editor, Units units, String name) {
        this.editor = editor;
        this.scene = editor.state().committed().scene();
        this.picker = editor.state().committedPicker();
        this.unit = units.get();
        this.name = name;
    }

    public static void open(Editor editor, Units units, Dialogs dialogs, Exports exports) {
        PageCard card = new PageCard(editor, units, exports.sceneName());
        dialogs.show(
                "Export a Web Page",
                Fxml.load("export-page", card),
                Dialogs.Choice.usual("Export…", () -> card.export(exports)),
                Dialogs.Choice.CANCEL);
    }

    @FXML
    void initialize() {
        title.setText(name);
        Bind.selectAllOnFirstPress(title);
        Bind.shown(allOptions, scene.options().size() > 1);
        chosenNotes = new NotesMenu(notes, () -> {});
        chosenNotes.offer(progress -> NoteTitles.in(scene.withAllOptions().objects()), editor.threads());
        new ExportPreview(editor.threads(), picture, status)
                .draw(progress -> new ExportPreview.Drawn(
                        WebPage.picture(scene, picker, new Warnings(), progress),
                        "One file that opens in a browser, also on a phone, and needs no network"));
    }

    private void export(Exports exports) {
        PageSettings settings = new PageSettings(
                title.getText().isBlank() ? name : title.getText().strip(),
                unit,
                chosenNotes.chosen(),
                allOptions.isSelected());
        exports.exportTo(
                "Web page", Formats.PAGE, "", (file, progress) -> WebPage.write(scene, settings, file, progress));
    }
}
