package dev.skewer.ui.properties;

import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sizes of what is selected. Three rows ask, and a group's takes a walk through all that it holds, so that is kept. */
final class Sizes {
    private record Known(WeakReference<@Nullable Hierarchy> objects, Map<String, Optional<Vec3>> ofGroups) {}

    private volatile Known known = new Known(new WeakReference<>(null), Map.of());

    /** Any thread may ask. */
    Stream<Vec3> in(Snapshot snapshot) {
        Hierarchy objects = snapshot.objects();
        return snapshot.selected().stream()
                .flatMap(placed -> (placed.form().kind().isHolder()
                                ? ofGroup(objects, placed)
                                : Sizing.sizeOf(objects, placed))
                        .stream());
    }

    private Optional<Vec3> ofGroup(Hierarchy objects, Placed group) {
        Known last = known;
        if (!last.objects.refersTo(objects)) {
            last = new Known(new WeakReference<>(objects), new ConcurrentHashMap<>());
            known = last;
        }
        return last.ofGroups.computeIfAbsent(group.id(), id -> Sizing.sizeOf(objects, group));
    }
}
