package dev.skewer.ui.views;

import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.OptionEdits;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The options as a row of buttons over the view. It shows only in a scene that has some. */
final class OptionBar extends VBox {
    private static final int BUTTONS_IN_A_ROW = 4;

    private final Editor editor;
    private final CheckBox onlyHere = new CheckBox("Add to this option only");
    private List<Option> shown = List.of();
    private @Nullable String current;

    OptionBar(Editor editor) {
        this.editor = editor;
        getStyleClass().add("option-bar");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        onlyHere.setFocusTraversable(false);
        Bind.both(onlyHere.selectedProperty(), editor.addsToOption());
        Bind.shown(this, false);
        editor.states().follow(state -> follow(state.committed().scene()));
    }

    private void follow(Scene scene) {
        if (scene.options().equals(shown) && Objects.equals(scene.option(), current)) {
            return;
        }
        shown = scene.options();
        current = scene.option();
        Bind.shown(this, !shown.isEmpty());
        getChildren().clear();
        for (int first = 0; first < shown.size(); first += BUTTONS_IN_A_ROW) {
            getChildren()
                    .add(new HBox(shown.stream()
                            .skip(first)
                            .limit(BUTTONS_IN_A_ROW)
                            .map(this::buttonFor)
                            .toArray(Button[]::new)));
        }
        getChildren().add(onlyHere);
    }

    private Button buttonFor(Option option) {
        Button button = new Button(option.name().replace('\n', ' '));
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMaxWidth(160);
        Bind.state(button, "current", option.id().equals(current));
        button.setOnAction(event -> editor.editOptions("Switch Option", OptionEdits.switchTo(option.id())));
        return button;
    }
}
