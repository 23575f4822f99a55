package dev.skewer.tools;

/** The tools, of which one is in hand. */
public enum ToolKind {
    SELECT("Click to select; click again for the next object along the ray. Drag for a marquee."),
    MOVE("Drag a handle, or drag the selection over surfaces. Ctrl snaps."),
    ROTATE("Drag a ring to turn the selection. Ctrl snaps."),
    RESIZE("Drag a handle to push or pull that face; the opposite one stays. Ctrl snaps."),
    DRAW("Drag a footprint on the ground or on any surface, then click to set the height."),
    MEASURE("Drag between two surface points. Corners and edges attract; Ctrl turns that off.");

    private final String hint;

    ToolKind(String hint) {
        this.hint = hint;
    }

    /** Whether a click with this tool selects. */
    public boolean selects() {
        return this != DRAW && this != MEASURE;
    }

    public String hint() {
        return hint;
    }
}
