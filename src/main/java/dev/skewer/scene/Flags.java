package dev.skewer.scene;

/** Whether an object is shown and whether it may be edited. Its ancestors can override both; see {@link Placed}. */
public record Flags(boolean visible, boolean locked) {
    public static final Flags DEFAULT = new Flags(true, false);

    public Flags withVisible(boolean visible) {
        return new Flags(visible, locked);
    }

    public Flags withLocked(boolean locked) {
        return new Flags(visible, locked);
    }
}
