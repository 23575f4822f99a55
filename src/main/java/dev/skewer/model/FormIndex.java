package dev.skewer.model;

import java.util.function.BiFunction;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/** The ids of a hierarchy's sensors, storeys and parts of buildings, and those of its instances by the id of their component. */
record FormIndex(
        PMap<String, PSet<String>> byComponent, PSet<String> sensors, PSet<String> storeys, PSet<String> built) {
    static final FormIndex EMPTY =
            new FormIndex(HashTreePMap.empty(), HashTreePSet.empty(), HashTreePSet.empty(), HashTreePSet.empty());

    PSet<String> of(String component) {
        return byComponent.getOrDefault(component, HashTreePSet.empty());
    }

    FormIndex with(SceneObject object) {
        return changed(object, PSet::plus);
    }

    FormIndex without(SceneObject object) {
        return changed(object, PSet::minus);
    }

    /** The same index, unless the object has become another kind of thing. */
    FormIndex replacing(SceneObject old, SceneObject object) {
        boolean sameKind = object.form().kind() == old.form().kind()
                && object.form().component().equals(old.form().component());
        return sameKind ? this : without(old).with(object);
    }

    private FormIndex changed(SceneObject object, BiFunction<PSet<String>, String, PSet<String>> change) {
        if (object.form().kind().isSensor()) {
            return new FormIndex(byComponent, change.apply(sensors, object.id()), storeys, built);
        }
        if (object.form().kind() == FormKind.STOREY) {
            return new FormIndex(byComponent, sensors, change.apply(storeys, object.id()), built);
        }
        if (object.form().kind().isBuilt()) {
            return new FormIndex(byComponent, sensors, storeys, change.apply(built, object.id()));
        }
        return object.form()
                .component()
                .map(component -> {
                    PSet<String> ids = change.apply(of(component), object.id());
                    return new FormIndex(
                            ids.isEmpty() ? byComponent.minus(component) : byComponent.plus(component, ids),
                            sensors,
                            storeys,
                            built);
                })
                .orElse(this);
    }
}
