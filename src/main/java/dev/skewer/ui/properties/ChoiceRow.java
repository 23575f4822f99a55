package dev.skewer.ui.properties;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;

/** One of a few values. */
final class ChoiceRow<T> extends Row<T> {
    private final ComboBox<String> box = new ComboBox<>();
    private final Function<T, String> title;
    private final Supplier<List<T>> offered;
    private List<T> choices = List.of();
    private boolean listing;
    private String settled = "";

    ChoiceRow(
            RowContext context,
            String name,
            Function<Snapshot, Stream<T>> values,
            List<T> choices,
            Function<T, String> title,
            Function<T, Edit> edit) {
        this(context, name, choices, title, values, chosen -> context.editor()
                .edit("Change " + name, edit.apply(chosen)));
    }

    /** A row for how other rows are read, which changes nothing in the document. */
    static <T> ChoiceRow<T> option(
            RowContext context,
            String name,
            List<T> choices,
            Function<T, String> title,
            Supplier<T> get,
            Consumer<T> set) {
        return new ChoiceRow<>(
                context, name, choices, title, snapshot -> Stream.of(get.get()), chosen -> context.editor()
                        .inTurn(() -> set.accept(chosen)));
    }

    ChoiceRow(
            RowContext context,
            String name,
            List<T> choices,
            Function<T, String> title,
            Function<Snapshot, Stream<T>> values,
            Consumer<T> chosenByUser) {
        this(context, name, () -> choices, title, values, chosenByUser);
    }

    /** The choices are asked for again each time that a value is shown, or the list opens. */
    ChoiceRow(
            RowContext context,
            String name,
            Supplier<List<T>> offered,
            Function<T, String> title,
            Function<Snapshot, Stream<T>> values,
            Consumer<T> chosenByUser) {
        super(context, name, values);
        this.title = title;
        this.offered = offered;
        box.setMaxWidth(Double.MAX_VALUE);
        box.setOnShowing(event -> list(box.getValue()));
        // The arrow keys change the value of an open list, on their way to the one that is meant.
        Runnable choose = () -> {
            int index = box.getItems().indexOf(box.getValue());
            if (!listing && !box.isShowing() && index >= 0 && !box.getValue().equals(settled)) {
                settled = box.getValue();
                chosenByUser.accept(choices.get(index));
            }
        };
        box.valueProperty().addListener((property, old, chosen) -> choose.run());
        box.showingProperty().addListener((property, old, open) -> choose.run());
        list("");
    }

    private void list(String shown) {
        listing = true;
        settled = shown;
        List<T> now = offered.get();
        if (!now.equals(choices)) {
            choices = now;
            box.getItems().setAll(now.stream().map(title).toList());
        }
        box.setValue(shown);
        listing = false;
    }

    @Override
    Node control() {
        return box;
    }

    @Override
    void show(Reading<T> value) {
        list(value.mixed() ? MIXED : value.first().map(title).orElse(""));
    }
}
