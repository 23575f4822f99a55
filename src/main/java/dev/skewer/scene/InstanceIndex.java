package dev.skewer.scene;

import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/** The ids of a hierarchy's instances, by the id of their component. */
record InstanceIndex(PMap<String, PSet<String>> byComponent) {
    static final InstanceIndex EMPTY = new InstanceIndex(HashTreePMap.empty());

    PSet<String> of(String component) {
        return byComponent.getOrDefault(component, HashTreePSet.empty());
    }

    InstanceIndex with(SceneObject object) {
        return object.form()
                .component()
                .map(id -> set(id, of(id).plus(object.id())))
                .orElse(this);
    }

    InstanceIndex without(SceneObject object) {
        return object.form()
                .component()
                .map(id -> set(id, of(id).minus(object.id())))
                .orElse(this);
    }

    private InstanceIndex set(String component, PSet<String> ids) {
        return new InstanceIndex(ids.isEmpty() ? byComponent.minus(component) : byComponent.plus(component, ids));
    }
}
