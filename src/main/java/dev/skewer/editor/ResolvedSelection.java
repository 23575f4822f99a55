package dev.skewer.editor;

import dev.skewer.geometry.Bounds;
import dev.skewer.scene.Placed;
import java.util.HashSet;
import java.util.Set;

/**
 * What the selection amounts to, worked out once for each change so that tools and panels need not walk it.
 *
 * @param members the selected objects and all inside them
 * @param moving those of the members that a drag moves: all but the ones held by a lock
 * @param bounds world bounds of the members
 */
public record ResolvedSelection(Set<String> members, Set<String> moving, Bounds bounds) {
    public static ResolvedSelection of(Snapshot snapshot) {
        Set<String> members = new HashSet<>();
        Set<String> moving = new HashSet<>();
        Bounds bounds = Bounds.EMPTY;
        for (Placed root : snapshot.roots()) {
            snapshot.objects().walk(root.id(), placed -> {
                members.add(placed.id());
                if (!root.frozen()) {
                    moving.add(placed.id());
                }
            });
            bounds = bounds.union(Extents.of(snapshot.objects(), root));
        }
        return new ResolvedSelection(members, moving.size() == members.size() ? members : moving, bounds);
    }
}
