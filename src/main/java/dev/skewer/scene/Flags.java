package dev.skewer.scene;

/** How an object takes part in the scene. Its visibility and its lock pass down to its children; its role does not. */
public record Flags(boolean visible, boolean locked, Role role) {
    public static final Flags DEFAULT = new Flags(true, false);

    public Flags(boolean visible, boolean locked) {
        this(visible, locked, Role.SOLID);
    }

    public Flags withVisible(boolean visible) {
        return new Flags(visible, locked, role);
    }

    public Flags withLocked(boolean locked) {
        return new Flags(visible, locked, role);
    }

    public Flags withRole(Role role) {
        return new Flags(visible, locked, role);
    }
}
