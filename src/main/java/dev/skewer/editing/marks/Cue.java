package dev.skewer.editing.marks;

import dev.skewer.geometry.Axis;

/** What a mark means. The viewport chooses the colour. */
public enum Cue {
    X,
    Y,
    Z,
    /** The handle that the cursor is on. */
    HOT,
    PLAIN,
    GUIDE,
    /** What is there only to trace over. */
    FAINT,
    RAY,
    PASS,
    FAIL,
    CAMERA,
    HOVER,
    SELECTED,
    ACTIVE;

    public static Cue of(Axis axis) {
        return switch (axis) {
            case X -> X;
            case Y -> Y;
            case Z -> Z;
        };
    }
}
