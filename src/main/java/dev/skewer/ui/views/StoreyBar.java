package dev.skewer.ui.views;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.model.storeys.Storey;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The storeys as a stack of buttons over the view. It shows only in a scene that has several. */
final class StoreyBar extends VBox {
    /** Past this many, only those round the current one are listed. */
    private static final int MAX_BUTTONS = 7;

    private final Editor editor;
    private List<Storey> shown = List.of();
    private Storey current = Storey.GROUND;

    StoreyBar(Editor editor) {
        this.editor = editor;
        getStyleClass().add("storey-bar");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        editor.states().follow(state -> follow(state.committed()));
    }

    private void follow(Snapshot snapshot) {
        List<Storey> all = snapshot.scene().storeys().all();
        // Inside a whole, the way there takes its place.
        Bind.shown(this, all.size() > 1 && snapshot.inside() == null);
        if (all.equals(shown) && snapshot.storey().equals(current)) {
            return;
        }
        shown = all;
        current = snapshot.storey();
        getChildren().clear();
        int first = Math.max(0, Math.min(all.size() - MAX_BUTTONS, all.indexOf(current) - MAX_BUTTONS / 2));
        all.stream()
                .filter(storey -> all.size() > 1)
                .skip(first)
                .limit(MAX_BUTTONS)
                .forEach(storey -> getChildren().add(0, buttonFor(storey)));
    }

    /** A click on the current one selects it, so that Properties shows its name and height. */
    private Button buttonFor(Storey storey) {
        Button button = new Button(storey.name().replace('\n', ' '));
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMaxWidth(140);
        Bind.state(button, "current", storey.equals(current));
        button.setOnAction(event -> editor.choose(before -> before.storey().equals(storey)
                ? before.with(Selection.of(Objects.requireNonNull(storey.id())))
                : StoreyEdits.goTo(storey).apply(before)));
        return button;
    }
}
