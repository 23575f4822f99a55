package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;

/** Turns an instance into a group that stores its parts. They keep their ids, so probes still find them. */
public final class Explosion {
    private Explosion() {}

    /** Opens one level: instances among the parts stay instances. */
    public static Hierarchy of(Hierarchy objects, String id) {
        Placed instance = objects.get(id);
        Hierarchy exploded = objects.update(id, SceneObject::exploded);
        for (Placed local : objects.assemblyOf(instance).orElseThrow().objects()) {
            Placed part = local.asPartOf(instance);
            exploded = exploded.add(part.object(), part.parent());
        }
        return exploded;
    }
}
