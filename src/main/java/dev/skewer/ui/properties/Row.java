package dev.skewer.ui.properties;

import dev.skewer.editing.Snapshot;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;

/**
 * One line of the property sheet: a value read from each thing that is selected, and the control that edits them all.
 *
 * @param <T> the kind of value
 */
abstract class Row<T> implements PropertySheet.Item {
    /** What the selected things hold: nothing, one value among them, or several. */
    record Reading<T>(Optional<T> first, boolean mixed) {
        Optional<T> shared() {
            return first.filter(value -> !mixed);
        }
    }

    static final String MIXED = "Mixed";

    final RowContext context;
    private final String name;
    private final Function<Snapshot, Stream<T>> values;
    private Reading<T> reading = new Reading<>(Optional.empty(), false);
    private @Nullable Label label;

    Row(RowContext context, String name, Function<Snapshot, Stream<T>> values) {
        this.context = context;
        this.name = name;
        this.values = values;
    }

    abstract Node control();

    abstract void show(Reading<T> value);

    /** Called when other things are selected. */
    void subjectChanged() {}

    /** Called with the label that the sheet puts beside the control. */
    void adopt(Label label) {
        if (this.label != null) {
            // A control holds on to each label that is for it, and that to all of an earlier sheet.
            this.label.setLabelFor(null);
        }
        this.label = label;
        label.setLabelFor(control());
        label.disableProperty().bind(control().disabledProperty());
    }

    /** Also before its first value is read, which keys wait for. */
    final void takeKeyboard() {
        control().setDisable(false);
        control().requestFocus();
    }

    /** Reads the values, on any thread, and returns what shows them on the JavaFX thread. */
    final Runnable read(Snapshot snapshot) {
        Optional<T> first = values.apply(snapshot).findFirst();
        Reading<T> next = new Reading<>(
                first, first.isPresent() && !values.apply(snapshot).allMatch(first.get()::equals));
        return () -> {
            reading = next;
            control().setDisable(first.isEmpty());
            show(next);
        };
    }

    final PropertyEditor<Object> editor() {
        if (control().getId() == null) {
            introduce();
        }
        return new PropertyEditor<>() {
            @Override
            public Node getEditor() {
                return control();
            }

            @Override
            public @Nullable Object getValue() {
                return Row.this.getValue();
            }

            @Override
            public void setValue(@Nullable Object ignored) {
                control().setDisable(reading.first.isEmpty());
                show(reading);
            }
        };
    }

    private void introduce() {
        control().setId("field-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        control().setAccessibleText(name);
        control().parentProperty().addListener((property, old, parent) -> {
            // The sheet makes each label itself, and adds it just before the control.
            if (parent != null) {
                parent.getChildrenUnmodifiable().stream()
                        .filter(node ->
                                node instanceof Label made && made.getText().equals(name))
                        .forEach(made -> adopt((Label) made));
            }
        });
    }

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final @Nullable Object getValue() {
        return reading.shared().orElse(null);
    }

    @Override
    public final void setValue(Object value) {
        throw new UnsupportedOperationException("a row's control changes the document through the editor");
    }

    @Override
    public final Class<?> getType() {
        return Object.class;
    }

    @Override
    public final String getCategory() {
        return "";
    }

    @Override
    public final String getDescription() {
        return "";
    }

    @Override
    public final Optional<ObservableValue<?>> getObservableValue() {
        return Optional.empty();
    }
}
