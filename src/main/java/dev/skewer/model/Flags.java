package dev.skewer.model;

import org.jspecify.annotations.Nullable;

/**
 * How an object takes part in the scene. Its visibility, its lock and its option pass down to its children; its role does not.
 *
 * @param whole whether a group is selected as one thing, and is not just a folder
 * @param option the id of the only option in which it exists; null if it is in all that its parent is in
 */
public record Flags(
        boolean visible,
        boolean locked,
        Role role,
        boolean whole,
        @Nullable String option) {
    public static final Flags DEFAULT = new Flags(true, false);

    public Flags(boolean visible, boolean locked) {
        this(visible, locked, Role.SOLID, false, null);
    }

    public Flags withVisible(boolean visible) {
        return new Flags(visible, locked, role, whole, option);
    }

    public Flags withLocked(boolean locked) {
        return new Flags(visible, locked, role, whole, option);
    }

    public Flags withRole(Role role) {
        return new Flags(visible, locked, role, whole, option);
    }

    public Flags withWhole(boolean whole) {
        return new Flags(visible, locked, role, whole, option);
    }

    public Flags withOption(@Nullable String option) {
        return new Flags(visible, locked, role, whole, option);
    }
}
