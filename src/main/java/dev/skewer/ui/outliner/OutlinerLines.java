package dev.skewer.ui.outliner;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The lines that the outliner lists, worked out in the background. They hold ids only; cells look up the rest. */
record OutlinerLines(List<Line> lines, Map<String, Integer> indexOf) {
    static final OutlinerLines EMPTY = new OutlinerLines(List.of(), Map.of());

    record Line(String id, int depth, boolean expandable, boolean expanded) {}

    /** The tree with the {@code expanded} objects open; or, given a query, every match with the objects that hold it. */
    static OutlinerLines of(Hierarchy objects, Set<String> expanded, String query, Progress progress) {
        List<Line> lines = new ArrayList<>();
        String sought = query.strip().toLowerCase(Locale.ROOT);
        list(objects, objects.childrenOf(null), 0, expanded, sought, lines, progress);
        Map<String, Integer> indexOf = new HashMap<>(2 * lines.size());
        for (int index = 0; index < lines.size(); index++) {
            indexOf.put(lines.get(index).id, index);
        }
        return new OutlinerLines(lines, indexOf);
    }

    /** By its name, its id or a note. "rating=60" asks for a note with the first in its title and the second in its text. */
    static boolean matches(Placed placed, String query) {
        String sought = query.strip().toLowerCase(Locale.ROOT);
        if (has(placed.name(), sought) || placed.id().equalsIgnoreCase(sought)) {
            return true;
        }
        int equals = sought.indexOf('=');
        String title = sought.substring(0, Math.max(0, equals)).strip();
        String text = sought.substring(equals + 1).strip();
        return placed.object().notes().entrySet().stream()
                .anyMatch(note ->
                        (has(note.getKey(), title) && has(note.getValue(), text)) || has(note.getKey(), sought));
    }

    private static boolean has(String text, String sought) {
        return text.toLowerCase(Locale.ROOT).contains(sought);
    }

    private static void list(
            Hierarchy objects,
            Collection<String> ids,
            int depth,
            Set<String> expanded,
            String sought,
            List<Line> lines,
            Progress progress) {
        for (String id : ids) {
            progress.report(Progress.UNKNOWN);
            // A search passes over parts: it would find the same one in every instance.
            boolean withParts = sought.isEmpty()
                    && !objects.components().isEmpty()
                    && objects.assemblyOf(objects.get(id))
                            .filter(assembly -> assembly.size() > 0)
                            .isPresent();
            boolean expandable = withParts || !objects.childrenOf(id).isEmpty();
            boolean open = expandable && (!sought.isEmpty() || expanded.contains(id));
            lines.add(new Line(id, depth, expandable && sought.isEmpty(), open));
            int withoutChildren = lines.size();
            if (open) {
                list(
                        objects,
                        withParts ? objects.partsOf(id) : List.of(),
                        depth + 1,
                        expanded,
                        sought,
                        lines,
                        progress);
                list(objects, objects.childrenOf(id), depth + 1, expanded, sought, lines, progress);
            }
            if (!sought.isEmpty() && lines.size() == withoutChildren && !matches(objects.get(id), sought)) {
                lines.remove(lines.size() - 1);
            }
        }
    }
}
