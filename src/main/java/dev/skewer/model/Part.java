package dev.skewer.model;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of a component, as one instance has it. Parts are never stored: each is worked out from its id when asked for.
 *
 * @param instance the instance, stored or itself a part, whose component holds the object
 * @param local the object as it stands among that component's {@code objects}
 */
record Part(Placed instance, Hierarchy objects, Placed local) {
    /** The part with this id; null if there is none. An id may hold slashes of its own, so each is tried. */
    static @Nullable Part find(Hierarchy scene, String id) {
        return find(scene, null, id, scene.components());
    }

    private static @Nullable Part find(Hierarchy in, @Nullable Placed outer, String id, Components components) {
        for (int slash = id.indexOf('/'); slash >= 0; slash = id.indexOf('/', slash + 1)) {
            Placed stored = in.stored(id.substring(0, slash));
            Assembly assembly =
                    stored == null ? null : components.assemblyOf(stored).orElse(null);
            if (stored != null && assembly != null) {
                Placed instance = outer == null ? stored : stored.asPartOf(outer);
                Hierarchy objects = assembly.component().objects();
                String rest = id.substring(slash + 1);
                Placed local = objects.stored(rest);
                Part part =
                        local != null ? new Part(instance, objects, local) : find(objects, instance, rest, components);
                if (part != null) {
                    return part;
                }
            }
        }
        return null;
    }

    Placed placed() {
        return local.asPartOf(instance);
    }

    List<String> children() {
        return idsIn(instance, objects.childrenOf(local.id()));
    }

    static List<String> idsIn(Placed instance, Collection<String> localIds) {
        return localIds.stream().map(id -> Placed.partId(instance.id(), id)).toList();
    }
}
