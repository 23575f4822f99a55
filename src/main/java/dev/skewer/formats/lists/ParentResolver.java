package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.text.PendingObjects;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Puts the rows of a box list under their parents, which are named by id or by name and may come later. */
final class ParentResolver {
    private final PendingObjects pending = new PendingObjects();
    private final List<PendingRow> rows = new ArrayList<>();
    private final Map<String, PendingRow> byId = new HashMap<>();
    private final Map<String, List<PendingRow>> byName = new HashMap<>();

    private final LongFunction<String> placeOfRow;

    private record PendingRow(PendingObjects.Entry entry, Vec3 toCentre, String parent, long line) {}

    ParentResolver(LongFunction<String> placeOfRow) {
        this.placeOfRow = placeOfRow;
    }

    /** {@code toCentre} runs from the point that the row gives, from which its children are measured, to its origin. */
    void add(SceneObject object, Vec3 toCentre, String parent, long line) {
        rows.add(new PendingRow(pending.entry(object, new ArrayList<>()), toCentre, parent, line));
    }

    PendingObjects pending() {
        if (rows.stream().anyMatch(row -> !row.parent().isEmpty())) {
            for (PendingRow row : rows) {
                SceneObject object = row.entry().object();
                byId.put(object.id(), row);
                byName.computeIfAbsent(object.name(), name -> new ArrayList<>(1))
                        .add(row);
            }
        }
        for (PendingRow row : rows) {
            PendingRow parent = parentOf(row);
            if (parent == null) {
                pending.addAtTop(row.entry());
            } else {
                requireWayToTop(row);
                parent.entry().children().add(measuredFromOrigin(row.entry(), parent.toCentre()));
            }
        }
        return pending;
    }

    private static PendingObjects.Entry measuredFromOrigin(PendingObjects.Entry child, Vec3 toCentre) {
        Placement placement = child.object().placement();
        return toCentre.length() == 0
                ? child
                : new PendingObjects.Entry(
                        child.object()
                                .withPlacement(placement.withPosition(
                                        Rounding.tidy(placement.position().minus(toCentre)))),
                        child.children());
    }

    private void requireWayToTop(PendingRow row) {
        try {
            int levels = 1;
            for (PendingRow above = parentOf(row); above != null; above = parentOf(above)) {
                if (above.line() == row.line()) {
                    throw new UserError("the row is its own ancestor: the parents form a cycle");
                }
                Limits.requireNesting(++levels);
            }
        } catch (IllegalArgumentException e) {
            throw UserError.at(placeOfRow.apply(row.line()), e);
        }
    }

    private @Nullable PendingRow parentOf(PendingRow row) {
        if (row.parent().isEmpty()) {
            return null;
        }
        PendingRow parent = byId.get(row.parent());
        List<PendingRow> named = parent != null ? List.of(parent) : byName.getOrDefault(row.parent(), List.of());
        if (named.size() != 1) {
            throw new UserError(
                    placeOfRow.apply(row.line()),
                    "the parent " + Messages.quote(row.parent())
                            + (named.isEmpty()
                                    ? " is no row's id or name"
                                    : " is ambiguous: several rows have that name; use an id"));
        }
        return named.get(0);
    }
}
