package dev.skewer.ui.views;

import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.model.Hierarchy;
import dev.skewer.ui.kit.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows which whole the user is in, and the way there; a click on a step goes back to it. Hidden at the top level. */
final class Trail extends HBox {
    private final Editor editor;
    private List<Step> shown = List.of();
    private final Label sharing = new Label();

    private record Step(@Nullable String id, String name) {}

    Trail(Editor editor) {
        this.editor = editor;
        getStyleClass().add("trail");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        sharing.getStyleClass().add("sharing");
        editor.states().follow(state -> follow(state.committed()));
    }

    private void follow(Snapshot snapshot) {
        String inside = snapshot.inside();
        setVisible(inside != null);
        if (inside == null) {
            return;
        }
        Hierarchy objects = snapshot.objects();
        List<Step> steps = new ArrayList<>(List.of(new Step(null, "Scene")));
        Stream.concat(objects.wholesAround(inside).stream(), Stream.of(objects.get(inside)))
                .forEach(whole -> steps.add(new Step(whole.id(), whole.name().replace('\n', ' '))));
        if (!steps.equals(shown)) {
            shown = steps;
            getChildren().clear();
            steps.forEach(this::add);
            getChildren().add(sharing);
        }
        long copies = snapshot.openInstances().stream()
                .reduce((outer, inner) -> inner)
                .flatMap(instance -> instance.object().form().component())
                .map(objects.instanceCounts()::get)
                .orElse(1L);
        sharing.setText(
                (copies > 1 ? "Changes apply to all " + Decimals.count(copies) + ".  " : "") + "Esc comes out.");
    }

    private void add(Step step) {
        if (!getChildren().isEmpty()) {
            getChildren().add(Icons.of("chevron-right"));
        }
        Button button = new Button(step.name);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnAction(event -> editor.choose(Selecting.goInside(step.id)));
        getChildren().add(button);
    }
}
