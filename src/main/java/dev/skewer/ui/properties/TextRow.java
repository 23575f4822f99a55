package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import dev.skewer.ui.kit.Bind;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * A value that is typed. Enter, leaving the field or any other command applies it, Esc takes it back, and a bad one changes
 * nothing. While it holds what the user typed, no refresh touches it.
 */
class TextRow<T> extends Row<T> {
    private enum State {
        SHOWING,
        TYPED,
        REFUSED
    }

    /** Turns what was typed into a step of the history, and then calls {@code made} or {@code refused}. */
    interface Commit {
        void run(String step, String text, Runnable made, Consumer<String> refused);
    }

    final TextField field = new TextField();

    private final Function<T, String> format;
    private final Commit commit;
    private final Runnable applyTyped = this::applyInPlace;
    private State state = State.SHOWING;
    private String shown = "";
    private boolean refreshing;

    /** {@code edit} may throw a {@link UserError}, at once or when applied. */
    TextRow(
            RowContext context,
            String name,
            Function<Snapshot, Stream<T>> values,
            Function<T, String> format,
            Function<String, Edit> edit) {
        this(context, name, values, format, (step, text, made, refused) -> context.editor()
                .edit(step, edit.apply(text), made, refused));
    }

    TextRow(
            RowContext context,
            String name,
            Function<Snapshot, Stream<T>> values,
            Function<T, String> format,
            Commit commit) {
        super(context, name, values);
        this.format = format;
        this.commit = commit;
        field.setPrefColumnCount(6);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        Bind.selectAllOnFirstPress(field);
        field.focusedProperty().addListener((property, was, focused) -> {
            // Turning to another program is no reason to apply half a value.
            if (!focused && !Bind.hasKeyboard(field)) {
                applyTyped.run();
            }
        });
        field.textProperty().addListener((property, old, text) -> {
            if (!refreshing) {
                typed();
            }
        });
    }

    @Override
    Node control() {
        return field;
    }

    @Override
    void show(Reading<T> value) {
        String text = value.shared().map(format).orElse("");
        boolean keepsText = state == State.TYPED || (state == State.REFUSED && text.equals(shown));
        shown = text;
        field.setPromptText(value.mixed() ? MIXED : "");
        if (!keepsText) {
            revert();
        }
    }

    @Override
    void subjectChanged() {
        if (state == State.REFUSED) {
            revert();
        }
    }

    private void typed() {
        setState(State.TYPED, "");
        context.editor().draft().typed(applyTyped);
    }

    private void revert() {
        setState(State.SHOWING, "");
        if (!field.getText().equals(shown)) {
            refreshing = true;
            field.setText(shown);
            refreshing = false;
            if (Bind.hasKeyboard(field)) {
                field.selectAll();
            }
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            state = state == State.REFUSED ? State.TYPED : state;
            apply(context.done());
        } else if (event.getCode() == KeyCode.ESCAPE) {
            revert();
            context.done().run();
        } else if (event.isShortcutDown()
                && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)
                && state == State.SHOWING) {
            // With nothing typed there is nothing for the field to undo, so the document does.
            Event.fireEvent(field.getParent(), event.copyFor(field.getParent(), field.getParent()));
        } else {
            return;
        }
        event.consume();
    }

    private void applyInPlace() {
        apply(() -> {});
    }

    private void apply(Runnable ifAccepted) {
        if (state != State.TYPED) {
            ifAccepted.run();
            return;
        }
        state = State.SHOWING;
        // The field shows a rounded value, which must not replace the exact one.
        if (field.getText().equals(shown)) {
            ifAccepted.run();
            return;
        }
        Consumer<String> refuse = reason -> setState(State.REFUSED, getName() + ": " + reason);
        try {
            commit.run("Change " + getName(), field.getText(), ifAccepted, refuse);
        } catch (UserError refusal) {
            refuse.accept(refusal.reason());
        }
    }

    private void setState(State next, String problem) {
        if (state == State.REFUSED || next == State.REFUSED) {
            Bind.state(field, "invalid", next == State.REFUSED);
            context.editor().draft().problem.set(problem);
        }
        state = next;
    }
}
