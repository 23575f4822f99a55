package dev.skewer.ui.properties;

import dev.skewer.editor.Edit;
import dev.skewer.editor.Snapshot;
import dev.skewer.scene.Refusal;
import dev.skewer.ui.kit.Bind;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A value that is typed. Enter or leaving the field applies it, Esc takes it back, and a bad one changes nothing. */
class TextRow<T> extends Row<T> {
    final TextField field = new TextField();
    private final Function<T, String> format;
    private final Function<String, Edit> edit;
    private String shown = "";
    private boolean refused;

    /** {@code edit} may throw a {@link Refusal}, at once or when applied. */
    TextRow(
            RowContext context,
            String name,
            Function<Snapshot, Stream<T>> values,
            Function<T, String> format,
            Function<String, Edit> edit) {
        super(context, name, values);
        this.format = format;
        this.edit = edit;
        field.setPrefColumnCount(6);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        field.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                // After the click that focused it has placed the caret, so that typing replaces the value.
                Platform.runLater(field::selectAll);
            } else if (!refused && field.getScene() != null && field.getScene().getFocusOwner() != field) {
                apply(() -> {});
            }
        });
        field.textProperty().addListener((property, old, text) -> setRefusal(""));
    }

    @Override
    Node control() {
        return field;
    }

    @Override
    void show(Reading<T> value) {
        boolean typing = isEdited() && field.isFocused();
        String text = value.shared().map(format).orElse("");
        boolean stillRefused = refused && text.equals(shown);
        shown = text;
        field.setPromptText(value.mixed() ? MIXED : "");
        if (!typing && !stillRefused && !field.getText().equals(text)) {
            field.setText(text);
            if (field.isFocused()) {
                field.selectAll();
            }
        }
    }

    private boolean isEdited() {
        return !field.getText().equals(shown);
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            apply(context.done());
        } else if (event.getCode() == KeyCode.ESCAPE) {
            field.setText(shown);
            context.done().run();
        } else if (event.getCode() == KeyCode.Z && event.isShortcutDown() && !isEdited()) {
            // With nothing typed there is nothing for the field to undo, so the document does.
            Event.fireEvent(field.getParent(), event.copyFor(field.getParent(), field.getParent()));
        } else {
            return;
        }
        event.consume();
    }

    private void apply(Runnable ifAccepted) {
        if (!isEdited()) {
            ifAccepted.run();
            return;
        }
        String typed = field.getText();
        Consumer<String> refuse = reason -> {
            field.setText(typed);
            setRefusal(getName() + ": " + reason);
        };
        try {
            Edit change = edit.apply(typed);
            field.setText(shown);
            context.editor().edit("Change " + getName(), change, refuse);
            context.editor().afterEdits(() -> {
                if (!refused && field.getScene() != null && field.getScene().getFocusOwner() == field) {
                    ifAccepted.run();
                }
            });
        } catch (Refusal refusal) {
            refuse.accept(refusal.reason());
        }
    }

    private void setRefusal(String reason) {
        if (refused || !reason.isEmpty()) {
            refused = !reason.isEmpty();
            Bind.state(field, "invalid", refused);
            context.problem().set(reason);
        }
    }
}
