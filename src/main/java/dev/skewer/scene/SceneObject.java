package dev.skewer.scene;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One object's own fields. Its parent, children and place in the world belong to the {@link Scene}.
 *
 * @param color null for the neutral colour, or for a model's own colours
 * @param notes the user's own columns from a box list, in order
 */
public record SceneObject(
        String id,
        String name,
        Form form,
        Placement placement,
        @Nullable Rgb color,
        boolean visible,
        boolean locked,
        Map<String, String> notes,
        Extras extras) {
    public SceneObject {
        notes = Extras.orderedCopy(notes);
    }

    /** An object with every other field at its default. */
    public static SceneObject of(String id, Form form) {
        return new SceneObject(id, id, form, Placement.IDENTITY, null, true, false, Map.of(), Extras.NONE);
    }

    public Rgb colorOrNeutral() {
        return color == null ? Rgb.NEUTRAL : color;
    }

    public SceneObject withId(String id) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withName(String name) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withForm(Form form) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withPlacement(Placement placement) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withColor(@Nullable Rgb color) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withVisible(boolean visible) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }

    public SceneObject withLocked(boolean locked) {
        return new SceneObject(id, name, form, placement, color, visible, locked, notes, extras);
    }
}
