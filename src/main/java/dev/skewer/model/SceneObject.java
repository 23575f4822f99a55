package dev.skewer.model;

import dev.skewer.model.fields.Extras;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One object's own fields. Its parent, children and place in the world belong to the {@link Hierarchy}. A new field goes
 * into one of the small records, so that the methods here need not change.
 */
public record SceneObject(
        String id, String name, Form form, Placement placement, Appearance appearance, Flags flags, UserData userData) {
    public SceneObject {
        // Most objects have the defaults; sharing those saves memory in a scene of a million.
        appearance = appearance.equals(Appearance.DEFAULT) ? Appearance.DEFAULT : appearance;
        flags = flags.equals(Flags.DEFAULT) ? Flags.DEFAULT : flags;
        userData = userData.equals(UserData.NONE) ? UserData.NONE : userData;
    }

    /** An object with every other field at its default. */
    public static SceneObject of(String id, Form form) {
        return new SceneObject(id, id, form, Placement.IDENTITY, Appearance.DEFAULT, Flags.DEFAULT, UserData.NONE);
    }

    /** Null for the neutral colour, or for a model's own colours. */
    public @Nullable Rgb color() {
        return appearance.color();
    }

    public Rgb colorOrNeutral() {
        return Objects.requireNonNullElse(color(), Rgb.NEUTRAL);
    }

    /** The opacity to draw with: glass and zones are see-through even if they were given none. */
    public double shownOpacity() {
        return appearance.opacity() < 1
                ? appearance.opacity()
                : switch (role()) {
                    case SOLID, DOOR -> 1;
                    case GLASS, GLASS_DOOR -> 0.35;
                    case ZONE -> 0.25;
                };
    }

    /** A material as it looks on this object: in its colour, and as see-through as it is drawn. */
    public Material shown(Material material) {
        return material.painted(color()).faded(shownOpacity());
    }

    public Role role() {
        return flags.role();
    }

    public boolean visible() {
        return flags.visible();
    }

    public boolean locked() {
        return flags.locked();
    }

    /** Its own. {@link Hierarchy#optionOf} has the one that it inherits too. */
    public @Nullable String option() {
        return flags.option();
    }

    /** Whether a click on anything inside it takes all of it: an instance, or a group that is not a folder. */
    public boolean isWhole() {
        return flags.whole() || form.component().isPresent();
    }

    public Map<String, String> notes() {
        return userData.notes();
    }

    public Extras extras() {
        return userData.extras();
    }

    public SceneObject withId(String id) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withName(String name) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withForm(Form form) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withPlacement(Placement placement) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withAppearance(Appearance appearance) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withFlags(Flags flags) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    public SceneObject withColor(@Nullable Rgb color) {
        return withAppearance(appearance.withColor(color));
    }

    public SceneObject withVisible(boolean visible) {
        return withFlags(flags.withVisible(visible));
    }

    public SceneObject withLocked(boolean locked) {
        return withFlags(flags.withLocked(locked));
    }

    public SceneObject withRole(Role role) {
        return withFlags(flags.withRole(role));
    }

    public SceneObject withWhole(boolean whole) {
        return withFlags(flags.withWhole(whole));
    }

    public SceneObject withOption(@Nullable String option) {
        return withFlags(flags.withOption(option));
    }

    public SceneObject withUserData(UserData userData) {
        return new SceneObject(id, name, form, placement, appearance, flags, userData);
    }

    /** An instance as the group that takes its place, without its parts yet; any other object as it is. */
    public SceneObject exploded() {
        return form.component().isPresent() ? withForm(Form.GROUP).withWhole(true) : this;
    }
}
