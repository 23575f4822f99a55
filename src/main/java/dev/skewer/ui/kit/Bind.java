package dev.skewer.ui.kit;

import dev.skewer.base.jobs.Signal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Keeps controls and signals in step. */
public final class Bind {
    private Bind() {}

    public static <T> void both(Property<T> property, Signal<T> signal) {
        signal.follow(property::setValue);
        property.addListener((changed, old, value) -> {
            if (value != null) {
                signal.set(value);
            }
        });
    }

    public static <T> void choices(ChoiceBox<T> box, List<T> choices, Function<T, String> title) {
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : title.apply(choice);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("a choice box is not typed in");
            }
        });
        box.getItems().setAll(choices);
    }

    /** Shows a node, or takes it out of the layout. */
    public static void shown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Unlike {@link Node#isFocusWithin}, which also counts the cell that a list inside it would give the keyboard to. */
    public static boolean hasKeyboard(Node node) {
        return node.getScene() != null
                && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node::equals);
    }

    public static void state(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    public static <R> void text(TableColumn<R, String> column, Function<R, String> text) {
        column(column, row -> new ReadOnlyStringWrapper(row == null ? "" : text.apply(row)));
    }

    /** A column that can be neither sorted nor moved. */
    public static <R> void column(TableColumn<R, String> column, Function<R, ObservableValue<String>> text) {
        column.setCellValueFactory(cell -> text.apply(cell.getValue()));
        column.setSortable(false);
        column.setReorderable(false);
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** So that typing replaces the value. The field would place its caret instead, and a slip would select a part. */
    public static void selectAllOnFirstPress(TextField field) {
        AtomicBoolean pressTookFocus = new AtomicBoolean();
        field.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pressTookFocus.set(!hasKeyboard(field)));
        for (EventType<MouseEvent> type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED)) {
            field.addEventFilter(type, event -> {
                if (pressTookFocus.get()) {
                    event.consume();
                    field.requestFocus();
                    field.selectAll();
                }
            });
        }
    }
}
