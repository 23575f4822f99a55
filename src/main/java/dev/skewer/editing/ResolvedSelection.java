package dev.skewer.editing;

import dev.skewer.geometry.Bounds;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the selection amounts to, worked out once for each change so that tools and panels need not walk it.
 *
 * @param members the selected objects and all inside them, but for the parts of instances
 * @param held those of the members that a lock holds in place
 * @param moving those of the members that a drag carries as they are drawn: none in a component, and none that is held
 * @param instances those of the members that have parts
 * @param bounds world bounds of the members and their parts
 */
public record ResolvedSelection(
        Set<String> members,
        Set<String> held,
        Set<String> moving,
        Set<String> instances,
        long sizeWithParts,
        Bounds bounds) {
    public static ResolvedSelection of(Snapshot snapshot) {
        Hierarchy objects = snapshot.objects();
        List<String> all = new ArrayList<>();
        Set<String> held = new HashSet<>();
        Set<String> instances = new HashSet<>();
        List<Placed> roots = snapshot.roots();
        for (Placed root : roots) {
            objects.walk(root, placed -> {
                all.add(placed.id());
                if (root.frozen()) {
                    held.add(placed.id());
                }
                placed.form().component().ifPresent(of -> instances.add(placed.id()));
            });
        }
        boolean onlyLeaves = all.size() == roots.size()
                && roots.size() == snapshot.selection().size();
        Set<String> members = onlyLeaves ? snapshot.selection().idSet() : new HashSet<>(all);
        Set<String> free = held.isEmpty()
                ? members
                : members.stream().filter(id -> !held.contains(id)).collect(Collectors.toSet());
        long parts = instances.stream()
                .flatMap(id -> objects.assemblyOf(objects.get(id)).stream())
                .mapToLong(Assembly::size)
                .sum();
        return new ResolvedSelection(
                members,
                held,
                snapshot.openInstances().isEmpty() ? free : Set.of(),
                instances,
                members.size() + parts,
                Extents.of(objects, roots));
    }

    /** Whether an object or part is selected, or lies in something that is. */
    public boolean holds(String id) {
        return memberFor(id) != null;
    }

    /** Whether a drag of the selection moves this object or part. */
    public boolean moves(String id) {
        String member = memberFor(id);
        return member != null && !held.contains(member);
    }

    /** Whether a drag moves anything. */
    public boolean isMovable() {
        return held.size() < members.size();
    }

    private @Nullable String memberFor(String id) {
        if (members.contains(id)) {
            return id;
        }
        for (int slash = id.indexOf('/'); slash >= 0 && !instances.isEmpty(); slash = id.indexOf('/', slash + 1)) {
            if (instances.contains(id.substring(0, slash))) {
                return id.substring(0, slash);
            }
        }
        return null;
    }
}
