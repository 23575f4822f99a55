package dev.skewer.editing;

import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Keeps stored objects and parts from sharing an id. An object that has left an instance keeps an id such as "rack/beam", which
 * a later edit may give to a part. The stored object then takes another.
 */
final class DistinctIds {
    private DistinctIds() {}

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static Snapshot of(Snapshot after, Snapshot before) {
        Hierarchy objects = after.objects();
        Components components = objects.components();
        if (components.isEmpty()
                || (components == before.objects().components() && objects.sharesStructureWith(before.objects()))) {
            return after;
        }
        for (String id : components.changedSince(before.objects().components())) {
            Hierarchy parts = components.get(id).objects();
            Map<String, String> newIds = newIds(parts.withComponents(components));
            if (!newIds.isEmpty()) {
                components = components.with(components.get(id).withObjects(renamed(parts, newIds)));
                objects = objects.withComponents(components);
            }
        }
        Map<String, String> newIds = newIds(objects);
        if (newIds.isEmpty()) {
            return objects == after.objects() ? after : after.with(objects);
        }
        UnaryOperator<String> follow = id -> newIds.getOrDefault(id, id);
        return after.with(after.scene().redirected(follow).withObjects(renamed(objects, newIds)))
                .with(after.selection().renamed(follow));
    }

    private static Map<String, String> newIds(Hierarchy objects) {
        Map<String, String> newIds = new LinkedHashMap<>();
        if (!objects.componentsInUse().isEmpty()) {
            objects.forEach(placed -> {
                if (objects.hidesPart(placed.id())) {
                    String id = placed.id().replace('/', '-');
                    while (objects.contains(id) || newIds.containsValue(id)) {
                        id += "-2";
                    }
                    newIds.put(placed.id(), id);
                }
            });
        }
        return newIds;
    }

    private static Hierarchy renamed(Hierarchy objects, Map<String, String> newIds) {
        Hierarchy result = objects;
        for (Map.Entry<String, String> entry : newIds.entrySet()) {
            result = result.rename(entry.getKey(), entry.getValue());
        }
        return result;
    }
}
