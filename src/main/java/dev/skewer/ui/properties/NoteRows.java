package dev.skewer.ui.properties;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.NoteEdits;
import dev.skewer.model.Component;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Link;
import dev.skewer.model.storeys.Exit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A row for each note of the active object and of its component, and one that adds another. */
final class NoteRows {
    private final RowContext context;

    /** A row keeps what is typed in it only while it is the same row. */
    private final Map<List<String>, Row<?>> made = new HashMap<>();

    NoteRows(RowContext context) {
        this.context = context;
    }

    List<Row<?>> of(Snapshot snapshot, Placed active, boolean allFields) {
        List<Row<?>> rows = new ArrayList<>();
        snapshot.objects().assemblyOf(active).ifPresent(assembly -> {
            Component component = assembly.component();
            component.userData().notes().keySet().forEach(title -> rows.add(ofComponent(component.id(), title)));
        });
        Optional<Link> link = snapshot.scene().linkOf(active.id());
        boolean door = IfcNotes.isDoor(active.object());
        if (door) {
            rows.add(made.computeIfAbsent(
                    List.of("", "", Exit.NOTE),
                    key -> new FlagRow(
                            context,
                            Exit.NOTE,
                            now -> now.selected().stream().map(placed -> Exit.isMarked(placed.object())),
                            NoteEdits::setExit)));
        }
        active.object().notes().keySet().stream()
                .filter(title -> !(door && title.equals(Exit.NOTE)))
                .filter(title ->
                        link.filter(file -> file.gives(active.object(), title)).isEmpty())
                .forEach(title -> rows.add(ofObjects(title)));
        if (!active.form().kind().isSensor() && (allFields || !rows.isEmpty())) {
            rows.add(made.computeIfAbsent(List.of(), key -> adding()));
        }
        return rows;
    }

    private Row<?> ofObjects(String title) {
        return row(
                List.of(title),
                title,
                snapshot -> snapshot.selected().stream()
                        .map(placed -> placed.object().notes().getOrDefault(title, "")),
                text -> NoteEdits.set(title, text));
    }

    private Row<?> ofComponent(String id, String title) {
        return row(
                List.of(id, title),
                title + " (all)",
                snapshot -> snapshot.objects().components().find(id).stream()
                        .map(component -> component.userData().notes().getOrDefault(title, "")),
                text -> NoteEdits.setOnComponent(id, title, text));
    }

    private Row<?> row(
            List<String> key, String name, Function<Snapshot, Stream<String>> values, Function<String, Edit> edit) {
        // A field holds one line, and a long title would squeeze every field.
        String label = name.length() > 16 ? name.substring(0, 15) + "…" : name;
        return made.computeIfAbsent(
                key, unused -> new TextRow<>(context, label, values, text -> text.replace('\n', ' '), edit));
    }

    private Row<?> adding() {
        return new TextRow<String>(context, "New note", snapshot -> Stream.of(""), text -> text, NoteEdits::add) {
            @Override
            void show(Reading<String> value) {
                super.show(value);
                field.setPromptText("Title: text");
            }
        };
    }
}
