package dev.skewer.editing;

import dev.skewer.query.ScenePicker;

/** A snapshot with what is worked out from it off the interface's thread: its resolved selection and its picker. */
record IndexedSnapshot(Snapshot snapshot, ResolvedSelection selected, ScenePicker picker) {
    static IndexedSnapshot of(Snapshot snapshot) {
        return new IndexedSnapshot(snapshot, ResolvedSelection.of(snapshot), ScenePicker.of(snapshot.objects()));
    }

    /** The cost follows what changed. */
    @SuppressWarnings("ReferenceEquality") // Views redraw for a new resolved selection, so an unchanged one is kept.
    IndexedSnapshot updatedTo(Snapshot next) {
        boolean unchanged = next.objects() == snapshot.objects()
                && next.selection().ids().equals(snapshot.selection().ids());
        return new IndexedSnapshot(
                next, unchanged ? selected : ResolvedSelection.of(next), picker.update(next.objects()));
    }

    IndexedSnapshot withPicker(ScenePicker other) {
        return new IndexedSnapshot(snapshot, selected, other.update(snapshot.objects()));
    }
}
