package dev.skewer.model;

import dev.skewer.base.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boxes that are drawn where a model is missing. They keep its place in the editor, and are never handed over. */
public final class StandIns {
    private StandIns() {}

    /** The object itself, or those of its parts, for which a box stands in. */
    public static List<String> of(Hierarchy objects, @Nullable Placed placed) {
        if (placed == null
                || objects.assemblyOf(placed).filter(Assembly::lacksModels).isEmpty()) {
            return placed != null && placed.isStandIn() ? List.of(placed.id()) : List.of();
        }
        List<String> parts = new ArrayList<>();
        objects.assemblyOf(placed).orElseThrow().forEachPart(placed, part -> {
            if (part.isStandIn()) {
                parts.add(part.id());
            }
        });
        return parts;
    }

    /** Visits every object. */
    public static void requireNone(Hierarchy objects) {
        List<String> ids = new ArrayList<>();
        objects.forEach(placed -> ids.addAll(of(objects, placed)));
        requireNone(objects, ids);
    }

    /** Refuses, with the files that they lack, unless there are none of these {@code standIns}. */
    public static void requireNone(Hierarchy objects, Collection<String> standIns) {
        List<String> files = standIns.stream()
                .map(id -> objects.get(id).form())
                .filter(form -> form.shape() != null)
                .flatMap(form -> form.missingSource().stream())
                .map(source -> '"' + source + '"')
                .distinct()
                .sorted()
                .toList();
        if (!files.isEmpty()) {
            throw new UserError((files.size() == 1 ? "the model " : "the models ")
                    + String.join(", ", files.subList(0, Math.min(5, files.size())))
                    + (files.size() > 5 ? " and " + (files.size() - 5) + " more" : "")
                    + " cannot be loaded, and a box must not pass for " + (files.size() == 1 ? "it" : "one")
                    + "; restore the file, relink it, or hide the object");
        }
    }
}
