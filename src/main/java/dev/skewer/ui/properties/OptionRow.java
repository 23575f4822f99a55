package dev.skewer.ui.properties;

import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.OptionEdits;
import dev.skewer.model.document.Option;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The row that says which option the selection is in. A scene without options has none. */
final class OptionRow {
    private final RowContext context;
    private List<Option> options = List.of();
    private List<Row<?>> rows = List.of();

    OptionRow(RowContext context) {
        this.context = context;
    }

    List<Row<?>> of(Snapshot snapshot) {
        if (!snapshot.scene().options().equals(options)) {
            options = snapshot.scene().options();
            rows = options.isEmpty() ? List.of() : List.of(row());
        }
        return OptionEdits.optionsOfSelection(snapshot).findAny().isPresent() ? rows : List.of();
    }

    private Row<?> row() {
        List<Option> all = options;
        return new ChoiceRow<Optional<String>>(
                context,
                "Option",
                Stream.concat(Stream.of(Optional.<String>empty()), all.stream().map(option -> Optional.of(option.id())))
                        .toList(),
                id -> all.stream()
                        .filter(option -> id.equals(Optional.of(option.id())))
                        .map(Option::name)
                        .findFirst()
                        .orElse("All options"),
                OptionEdits::optionsOfSelection,
                id -> context.editor().editOptions("Change Option", OptionEdits.put(id.orElse(null))));
    }
}
