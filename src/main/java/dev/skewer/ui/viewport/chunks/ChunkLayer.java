package dev.skewer.ui.viewport.chunks;

/** The sets of chunks that a view draws differently. */
public enum ChunkLayer {
    /** What a drag would move, so that the drag is one transform on one group. */
    MOVABLE,
    /** The rest of the whole that the user has gone into. */
    ENTERED,
    /** All else. It is dimmed while the user is inside a whole. */
    FIXED
}
