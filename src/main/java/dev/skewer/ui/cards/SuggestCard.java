package dev.skewer.ui.cards;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.map.CameraKind;
import dev.skewer.editing.tools.map.Suggesting;
import dev.skewer.model.probes.Probe;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.CardKeyboard;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** The choices for suggesting cameras, and what was found. It shows while they are previewed. */
public final class SuggestCard {
    private final Editor editor;
    private final Suggesting suggesting;
    private final Runnable focusView;
    private final Units units;

    @FXML
    private Node root;

    @FXML
    private Label title;

    @FXML
    private ChoiceBox<CameraKind> kind;

    @FXML
    private TextField height;

    @FXML
    private Label summary;

    @FXML
    private Button search;

    @FXML
    private Button cancel;

    @FXML
    private Button apply;

    SuggestCard(Editor editor, Units units, Signal<ToolKind> tool, MapOptions mapOptions, Runnable focusView) {
        this.editor = editor;
        this.units = units;
        this.suggesting = new Suggesting(editor, tool, mapOptions);
        this.focusView = focusView;
    }

    @FXML
    void initialize() {
        suggesting.kinds.follow(kinds -> Bind.choices(kind, kinds, CameraKind::title));
        kind.valueProperty().addListener((property, old, chosen) -> {
            if (root.isVisible() && chosen != null) {
                suggesting.kind.set(Optional.of(chosen));
                search();
            }
        });
        suggesting.summary.follow(summary::setText);
        suggesting.found.follow(found -> apply.setDisable(found.isEmpty()));
        suggesting.rule.listen(this::show);
        Bind.selectAllOnFirstPress(height);
        CardKeyboard.answerWith(root, () -> isHeightTyped() || apply.isDisabled() ? search : apply, cancel);
        CardKeyboard.own(root, List.of(kind, height, search, cancel, apply));
        CardKeyboard.reclaim(root, height);
    }

    void open() {
        suggesting.open();
    }

    @FXML
    void search() {
        try {
            if (isHeightTyped()) {
                suggesting.height.update(units.lengths().parse(height.getText())::applyAsDouble);
            }
            suggesting.search();
        } catch (UserError refusal) {
            editor.complain(refusal.reason());
        }
        height.setText(shownHeight());
        height.requestFocus();
    }

    @FXML
    void apply() {
        suggesting.apply();
    }

    @FXML
    void cancel() {
        suggesting.cancel();
    }

    private boolean isHeightTyped() {
        return !height.getText().equals(shownHeight());
    }

    private String shownHeight() {
        return units.lengths().format(suggesting.height.get());
    }

    private void show(Optional<Probe> rule) {
        rule.ifPresent(probe -> {
            title.setText("Cameras for “" + probe.name() + "”");
            kind.setValue(suggesting.kind.get().orElseThrow());
            height.setText(shownHeight());
        });
        root.setVisible(rule.isPresent());
        root.applyCss();
        if (rule.isPresent()) {
            height.requestFocus();
        } else if (Bind.hasKeyboard(root)) {
            focusView.run();
        }
    }
}
