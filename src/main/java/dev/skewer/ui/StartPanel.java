package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.formats.Samples;
import dev.skewer.formats.Settings;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Icons;
import java.nio.file.Path;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Ways to begin. They take the place of the empty properties while the scene is a sample or new, and untouched. */
public final class StartPanel {
    private static final int MAX_RECENT = 5;

    private final Editor editor;
    private final Documents documents;
    private final Settings settings;
    private final Runnable focusView;

    @FXML
    private Node root;

    @FXML
    private VBox ways;

    @FXML
    private VBox recent;

    @FXML
    private VBox samples;

    private StartPanel(Editor editor, Documents documents, Settings settings, Runnable focusView) {
        this.editor = editor;
        this.documents = documents;
        this.settings = settings;
        this.focusView = focusView;
    }

    /** Lays it over the one panel that {@code slot} holds. */
    static void offerIn(StackPane slot, Editor editor, Documents documents, Settings settings, Runnable focusView) {
        StartPanel panel = new StartPanel(editor, documents, settings, focusView);
        Node under = slot.getChildren().get(0);
        slot.getChildren().add(Fxml.load("start", panel));
        under.visibleProperty().bind(panel.root.visibleProperty().not());
    }

    @FXML
    void initialize() {
        ways.getChildren()
                .addAll(
                        link("Start from a drawing…", "file-cad", documents::startFromDrawing),
                        link("Start empty", "file-outline", documents::newScene),
                        link("Open a file…", "folder-open-outline", documents::chooseAndOpen));
        Samples.all().forEach(sample -> samples.getChildren()
                .add(link(sample.title(), "cube-outline", () -> documents.openSample(sample))));
        Signal<Boolean> offered = new Signal<>(isUntouched());
        Signal.onAny(() -> offered.set(isUntouched()), editor.states(), documents.document);
        offered.follow(on -> {
            root.setVisible(on);
            if (on) {
                listRecent();
            }
        });
    }

    private boolean isUntouched() {
        EditorState state = editor.state();
        return documents.document.get().folder() == null
                && !state.hasUnsavedChanges()
                && state.selection().isEmpty();
    }

    private void listRecent() {
        List<Path> files = settings.recentFiles().stream().limit(MAX_RECENT).toList();
        Bind.shown(recent, !files.isEmpty());
        recent.getChildren().remove(1, recent.getChildren().size());
        for (Path file : files) {
            Button link = link(String.valueOf(file.getFileName()), "history", () -> documents.open(file));
            link.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            link.setTooltip(new Tooltip(file.toString()));
            recent.getChildren().add(link);
        }
    }

    private Button link(String text, String icon, Runnable action) {
        Button link = new Button(text, Icons.of(icon));
        link.setMnemonicParsing(false);
        link.setMaxWidth(Double.MAX_VALUE);
        link.setOnAction(event -> {
            focusView.run();
            editor.inTurn(action);
        });
        return link;
    }
}
