package dev.skewer.editing;

import dev.skewer.model.Change;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** A snapshot with what is worked out from it off the interface's thread: its resolved selection, its picker, and the ids of its walls. */
record IndexedSnapshot(Snapshot snapshot, ResolvedSelection selected, ScenePicker picker, PSet<String> walls) {
    static IndexedSnapshot of(Snapshot snapshot) {
        return new IndexedSnapshot(
                snapshot,
                ResolvedSelection.of(snapshot),
                ScenePicker.of(snapshot.objects()),
                wallsIn(snapshot.objects()));
    }

    /** The cost follows what changed. */
    @SuppressWarnings("ReferenceEquality") // Views redraw for a new resolved selection, so an unchanged one is kept.
    IndexedSnapshot updatedTo(Snapshot next) {
        boolean unchanged = next.objects() == snapshot.objects()
                && next.selection().ids().equals(snapshot.selection().ids());
        return new IndexedSnapshot(
                next,
                unchanged ? selected : ResolvedSelection.of(next),
                picker.update(next.objects()),
                wallsAfter(next.objects()));
    }

    IndexedSnapshot withPicker(ScenePicker other) {
        return new IndexedSnapshot(snapshot, selected, other.update(snapshot.objects()), walls);
    }

    private static PSet<String> wallsIn(Hierarchy objects) {
        List<String> ids = new ArrayList<>();
        objects.forEach(placed -> placed.form().asWall().ifPresent(wall -> ids.add(placed.id())));
        return HashTreePSet.from(ids);
    }

    /** A wall can become nothing but an instance, so walls change only with the structure. */
    private PSet<String> wallsAfter(Hierarchy next) {
        PSet<String> ids = walls;
        for (Change change : next.sharesStructureWith(snapshot.objects())
                ? List.<Change>of()
                : next.changesSince(snapshot.objects())) {
            Placed after = change.after();
            ids = after != null && after.form().asWall().isPresent() ? ids.plus(change.id()) : ids.minus(change.id());
        }
        return ids;
    }
}
