package dev.skewer.overlay;

import dev.skewer.geometry.Axis;

/** What a mark means. The viewport chooses the colour. */
public enum Ink {
    X,
    Y,
    Z,
    /** The handle that the cursor is on. */
    HOT,
    PLAIN,
    GUIDE,
    RAY,
    PASS,
    FAIL,
    CAMERA,
    HOVER,
    SELECTED,
    ACTIVE;

    public static Ink of(Axis axis) {
        return switch (axis) {
            case X -> X;
            case Y -> Y;
            case Z -> Z;
        };
    }
}
