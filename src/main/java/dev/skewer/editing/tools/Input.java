package dev.skewer.editing.tools;

import dev.skewer.geometry.Pixel;

/** Where the pointer is, in the viewport's logical pixels, and which modifier keys are down. Ctrl is Cmd on macOS. */
public record Input(double x, double y, boolean shift, boolean ctrl, boolean alt, boolean doubleClick) {
    public Input(double x, double y, boolean shift, boolean ctrl, boolean alt) {
        this(x, y, shift, ctrl, alt, false);
    }

    public static Input at(double x, double y) {
        return new Input(x, y, false, false, false);
    }

    public Input holding(boolean shift, boolean ctrl, boolean alt) {
        return new Input(x, y, shift, ctrl, alt);
    }

    /** Whether corners, lines and neighbours may draw the point to them. In every tool, Shift stops that. */
    public boolean attracts() {
        return !shift;
    }

    /** For where Shift is down for another purpose. */
    public Input withoutShift() {
        return holding(false, ctrl, alt);
    }

    public Pixel pixel() {
        return new Pixel(x, y);
    }
}
