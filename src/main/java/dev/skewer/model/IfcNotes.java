package dev.skewer.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The titles of the notes in which an object keeps what an IFC file says of it. A property's is its set's name, a dot and its own. */
public final class IfcNotes {
    public static final String CLASS = "IFC class";
    public static final String TYPE = "IFC type";
    public static final String GLOBAL_ID = "GlobalId";

    // The size of the hole that a door or a window fills, as the file states it, in metres: "0.9 m".
    public static final String WIDTH = "Overall width";
    public static final String HEIGHT = "Overall height";

    /** The property set of notes whose titles name none. */
    public static final String OWN_SET = "Skewer notes";

    private static final List<String> FABRIC =
            List.of("IfcWall", "IfcSlab", "IfcRoof", "IfcColumn", "IfcBeam", "IfcFooting");
    private static final List<String> LOOSE =
            List.of("IfcFurni", "IfcSystemFurni", "IfcStair", "IfcRailing", "IfcSanitary", "IfcFlowTerminal");

    private IfcNotes() {}

    /** What the titles of a property set's notes begin with. */
    public static String prefixFor(String set) {
        return set.replace('.', '·') + '.';
    }

    /** The name of the property set that a note is in. */
    public static Optional<String> setOf(String title) {
        int dot = title.indexOf('.');
        return dot < 0 ? Optional.empty() : Optional.of(title.substring(0, dot));
    }

    /** Empty for an object that is no IFC element. */
    public static String classOf(SceneObject object) {
        return object.notes().getOrDefault(CLASS, "");
    }

    /** Those by which like things are counted together: of an element, none that is its alone. */
    public static Map<String, String> inCommon(SceneObject object) {
        if (classOf(object).isEmpty()) {
            return object.notes();
        }
        Map<String, String> notes = new LinkedHashMap<>(object.notes());
        notes.keySet()
                .removeIf(title -> title.equals(GLOBAL_ID)
                        || title.equals(TYPE)
                        || setOf(title).isPresent());
        return notes;
    }

    /** An element's own name often ends in a serial number. */
    public static String typeOrName(SceneObject object) {
        return object.notes().getOrDefault(TYPE, object.name());
    }

    public static boolean isWall(SceneObject object) {
        return classOf(object).startsWith("IfcWall");
    }

    public static boolean isDoor(SceneObject object) {
        return classOf(object).startsWith("IfcDoor");
    }

    public static boolean isWindow(SceneObject object) {
        return classOf(object).startsWith("IfcWindow");
    }

    /** Whether it is of the building's shell or frame. */
    public static boolean isFabric(SceneObject object) {
        return FABRIC.stream().anyMatch(classOf(object)::startsWith);
    }

    /** Whether it is of what a plan draws unfilled. */
    public static boolean isLoose(SceneObject object) {
        return LOOSE.stream().anyMatch(classOf(object)::startsWith);
    }
}
