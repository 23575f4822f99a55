package dev.skewer.ui.kit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Questions and messages over one window, in its theme. None blocks the caller. */
public final class Dialogs {
    private static final int MOST_LINES = 12;

    private final Window owner;

    /** A button, and what it does. */
    public record Choice(String text, ButtonBar.ButtonData role, Runnable action) {
        public static final Choice CANCEL = new Choice("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE, () -> {});
        public static final Choice CLOSE = new Choice("Close", ButtonBar.ButtonData.CANCEL_CLOSE, () -> {});

        /** The choice that Enter makes. */
        public static Choice usual(String text, Runnable action) {
            return new Choice(text, ButtonBar.ButtonData.OK_DONE, action);
        }

        public static Choice other(String text, Runnable action) {
            return new Choice(text, ButtonBar.ButtonData.LEFT, action);
        }
    }

    public Dialogs(Window owner) {
        this.owner = owner;
    }

    public Window owner() {
        return owner;
    }

    public void tell(String heading, String message) {
        ask(heading, message, Choice.CLOSE);
    }

    /** Lists warnings, if there are any. */
    public void warn(String heading, List<String> warnings) {
        if (!warnings.isEmpty()) {
            String rest = warnings.size() > MOST_LINES ? "\n… and " + (warnings.size() - MOST_LINES) + " more" : "";
            tell(
                    heading,
                    warnings.stream().limit(MOST_LINES).map(line -> "• " + line).collect(Collectors.joining("\n"))
                            + rest);
        }
    }

    public void ask(String heading, String message, Choice... choices) {
        Label text = new Label(message);
        text.getStyleClass().add("dialog-message");
        text.setMinHeight(Label.USE_PREF_SIZE);
        show(heading, text, choices);
    }

    public void show(String heading, Node content, Choice... choices) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.WINDOW_MODAL);
        dialog.setTitle("Skewer");
        dialog.setHeaderText(heading);
        dialog.getDialogPane().setContent(content);
        Map<ButtonType, Runnable> actions = new LinkedHashMap<>();
        for (Choice choice : choices) {
            actions.put(new ButtonType(choice.text, choice.role), choice.action);
        }
        dialog.getDialogPane().getButtonTypes().setAll(actions.keySet());
        dialog.setOnHidden(event -> Platform.runLater(actions.getOrDefault(dialog.getResult(), () -> {})));
        // Some window managers open a window at 200 × 200 unless it has a minimum size.
        dialog.setOnShowing(event -> Platform.runLater(() -> holdSize(dialog.getDialogPane())));
        dialog.show();
    }

    private static void holdSize(DialogPane pane) {
        if (pane.getScene() != null && pane.getScene().getWindow() instanceof Stage stage) {
            double width = pane.prefWidth(-1);
            stage.setMinWidth(width);
            stage.setMinHeight(pane.prefHeight(width));
        }
    }
}
