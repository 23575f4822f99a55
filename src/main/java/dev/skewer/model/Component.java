package dev.skewer.model;

import org.jspecify.annotations.Nullable;

/**
 * A definition that instances share.
 *
 * @param objects in the component's own space. Instances among them refer to the scene's {@link Components}
 * @param parameters the numbers that its objects were generated from; null if they were made or changed by hand
 * @param joined whether its parts are meant to run into each other, as a leg does into a seat, which is then no overlap
 */
public record Component(
        String id,
        String name,
        Hierarchy objects,
        UserData userData,
        @Nullable Parameters parameters,
        boolean joined) {
    public static Component of(String id, String name, Hierarchy objects) {
        return new Component(id, name, objects, UserData.NONE, null, false);
    }

    /** Whether it is generated, as a thing of this kind. */
    public boolean isOfKind(String kind) {
        return parameters != null && parameters.kind().equals(kind);
    }

    public Component withId(String id) {
        return new Component(id, name, objects, userData, parameters, joined);
    }

    public Component withName(String name) {
        return new Component(id, name, objects, userData, parameters, joined);
    }

    public Component withObjects(Hierarchy objects) {
        return new Component(id, name, objects, userData, parameters, joined);
    }

    public Component withParameters(@Nullable Parameters parameters) {
        return new Component(id, name, objects, userData, parameters, joined);
    }

    public Component withUserData(UserData userData) {
        return new Component(id, name, objects, userData, parameters, joined);
    }

    public String stem() {
        return stemOf(name);
    }

    /** Without the number that tells a component from another of its name: "Rack" for "Rack #2". */
    public static String stemOf(String name) {
        return name.replaceFirst(" #\\d+$", "");
    }
}
