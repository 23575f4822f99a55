package dev.skewer.editing.tools;

/** How the views draw the objects. */
public enum Technique {
    /** Triangles, unless there are more than this machine draws quickly. */
    AUTOMATIC,
    TRIANGLES,
    RAYS
}
