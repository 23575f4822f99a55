package dev.skewer.editing.tools;

import dev.skewer.base.OperatingSystem;

/** The tools, of which one is in hand. */
public enum ToolKind {
    SELECT(
            "Click to select; click again for the next object along the ray. Drag it to move it, or beside it for a marquee."),
    MOVE("Drag a handle, drag the selection over surfaces, or take it by a corner to another. Ctrl snaps."),
    ROTATE("Drag a ring to turn the selection. Ctrl snaps."),
    RESIZE("Drag a handle to push or pull that face; the opposite one stays. Ctrl snaps."),
    DRAW("Drag a footprint on the ground or on any surface, then click to set the height. Ctrl snaps."),
    WALL("Click the first corner of a wall. Points and lines attract; Shift frees it. Ctrl snaps."),
    DOOR("Point at a wall and click to cut a door. In a drawing's doorway it takes that width. Ctrl snaps."),
    WINDOW("Point at a wall and click to cut a window. Ctrl snaps."),
    GAP("Point at a wall and click to cut a gap. Ctrl snaps."),
    FLOOR("Click inside a closed outline, of walls or of a drawing's lines, to give it a floor."),
    CEILING("Click inside a closed outline, of walls or of a drawing's lines, to give it a ceiling."),
    RAISE("Click inside a closed outline, of walls or of a drawing's lines, to raise it to a solid."),
    HOLE("Drag a rectangle on a floor to cut it out, or click the corners of any outline."),
    PLACE("Click to place it; T turns it, Esc puts it down. Walls and neighbours attract; Shift frees it. Ctrl snaps."),
    FILL(
            "Click in a room or on a slab, drag a rectangle, or Shift+click the first corner of any outline. Esc cancels."),
    SCALE_UNDERLAY("Click two points of a drawing or a scan, far apart, then type their true distance."),
    MOVE_UNDERLAY("Click a point of a drawing or a scan, and then where that point is to go."),
    CAMERA("Click a wall, a ceiling or a thing to mount a camera, then click what it should look at."),
    SCANNER("Click a thing, a wall or the floor to mount a safety scanner, then click the way it faces."),
    LIDAR("Click a thing, a wall or the floor to mount a lidar, then click the way it faces."),
    ROUTE("Click the floor where a load starts, and then where it is to go."),
    ACCESS("Click where the truck starts. It must get to every bay of the selected kinds, or else of all racking."),
    ESCAPE("Click each door that is an exit. Click the floor for this storey's longest walk to one."),
    AREA(
            "Click in a room or on a slab that cameras should see, drag a rectangle, or Shift+click the first corner of any outline."),
    DIMENSION("Click two points, then where the line goes. Shift+click goes on from the last dimension, in a chain."),
    SECTION(
            "Click the two ends of a section's line, from left to right as it is to be seen. Click an end to move one."),
    LABEL("Click a room or a thing to label it, then type the text."),
    MEASURE("Drag between two surface points. Corners and edges attract; Shift frees it. Ctrl snaps.");

    private final String hint;

    ToolKind(String hint) {
        this.hint = hint;
    }

    /** Whether a click with this tool selects. */
    public boolean selects() {
        return this == SELECT || this == MOVE || this == ROTATE || this == RESIZE;
    }

    /** Whether it shows copies of something before they are placed. */
    public boolean places() {
        return this == PLACE || this == FILL;
    }

    /** Whether it cuts an opening in a wall. */
    public boolean cutsOpenings() {
        return this == DOOR || this == WINDOW || this == GAP;
    }

    public String hint() {
        return OperatingSystem.nameKeys(hint);
    }
}
