package dev.skewer.model;

/**
 * How an object takes part in the scene. Its visibility and its lock pass down to its children; its role does not.
 *
 * @param whole whether a group is selected as one thing, and is not just a folder
 */
public record Flags(boolean visible, boolean locked, Role role, boolean whole) {
    public static final Flags DEFAULT = new Flags(true, false);

    public Flags(boolean visible, boolean locked) {
        this(visible, locked, Role.SOLID, false);
    }

    public Flags withVisible(boolean visible) {
        return new Flags(visible, locked, role, whole);
    }

    public Flags withLocked(boolean locked) {
        return new Flags(visible, locked, role, whole);
    }

    public Flags withRole(Role role) {
        return new Flags(visible, locked, role, whole);
    }

    public Flags withWhole(boolean whole) {
        return new Flags(visible, locked, role, whole);
    }
}
