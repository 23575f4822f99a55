package dev.skewer.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/**
 * Questions and messages, as cards over one window. None blocks the caller.
 *
 * <p>They are not windows of their own, because JavaFX races with some window managers over a new window's size and place.
 */
public final class Dialogs {
    private static final int MAX_LINES = 12;

    private final Window owner;

    /** A button, and what it does. */
    public record Choice(String text, ButtonBar.ButtonData role, Runnable action, ObservableValue<Boolean> enabled) {
        public static final Choice CANCEL = leaving("Cancel");
        public static final Choice CLOSE = leaving("Close");

        private Choice(String text, ButtonBar.ButtonData role, Runnable action) {
            this(text, role, action, new SimpleBooleanProperty(true));
        }

        public Choice enabledWhile(ObservableValue<Boolean> condition) {
            return new Choice(text, role, action, condition);
        }

        /** The choice that Enter makes. */
        public static Choice usual(String text, Runnable action) {
            return new Choice(text, ButtonBar.ButtonData.OK_DONE, action);
        }

        public static Choice other(String text, Runnable action) {
            return new Choice(text, ButtonBar.ButtonData.LEFT, action);
        }

        /** The choice that Esc makes; it does nothing. */
        public static Choice leaving(String text) {
            return new Choice(text, ButtonBar.ButtonData.CANCEL_CLOSE, () -> {});
        }
    }

    /** The root of the window's scene must be a StackPane. */
    public Dialogs(Window owner) {
        this.owner = owner;
    }

    public boolean isAsking() {
        return owner.getScene().getRoot().getChildrenUnmodifiable().stream().anyMatch(Node::isDisable);
    }

    public void tell(String heading, String message) {
        ask(heading, message, Choice.CLOSE);
    }

    /** Lists warnings, if there are any. */
    public void warn(String heading, List<String> warnings) {
        if (!warnings.isEmpty()) {
            String rest = warnings.size() > MAX_LINES ? "\n\n… and " + (warnings.size() - MAX_LINES) + " more" : "";
            tell(heading, warnings.stream().limit(MAX_LINES).collect(Collectors.joining("\n\n")) + rest);
        }
    }

    public void ask(String heading, String message, Choice... choices) {
        Label text = new Label(message);
        text.getStyleClass().add("dialog-message");
        text.setMinHeight(Label.USE_PREF_SIZE);
        show(heading, text, choices);
    }

    /** Asks for another name, which is not blank. {@code noun} is what bears it. */
    public void rename(String noun, String old, Consumer<String> apply) {
        TextField name = new TextField(old);
        name.setId(noun + "-name");
        name.setAccessibleText("The " + noun + "'s name");
        name.setPrefColumnCount(28);
        show(
                "Rename " + old,
                name,
                Choice.usual("Rename", () -> apply.accept(name.getText().strip()))
                        .enabledWhile(name.textProperty().map(text -> !text.isBlank())),
                Choice.CANCEL);
        name.requestFocus();
        name.selectAll();
    }

    public void show(String heading, Node content, Choice... choices) {
        DialogCard card = new DialogCard((StackPane) owner.getScene().getRoot());
        Fxml.load("dialog", card);
        card.open(heading, content, List.of(choices));
    }
}
