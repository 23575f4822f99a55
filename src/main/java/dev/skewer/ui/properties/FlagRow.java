package dev.skewer.ui.properties;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;

/** Yes or no; a dash when the selected objects differ. */
final class FlagRow extends Row<Boolean> {
    private final CheckBox box = new CheckBox();

    FlagRow(RowContext context, String name, Function<Snapshot, Stream<Boolean>> values, Function<Boolean, Edit> edit) {
        super(context, name, values);
        box.setOnAction(event -> context.editor().edit("Change " + name, edit.apply(box.isSelected())));
    }

    @Override
    Node control() {
        return box;
    }

    @Override
    void show(Reading<Boolean> value) {
        box.setIndeterminate(value.mixed());
        box.setSelected(value.shared().orElse(false));
    }
}
