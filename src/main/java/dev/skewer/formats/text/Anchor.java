package dev.skewer.formats.text;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;

/** The point of a box that a position gives. */
public enum Anchor {
    CENTRE("Centres"),
    BASE("The middle of each base"),
    /** The one with the least coordinates, in the file's own axes. */
    CORNER("Corners (the least x, y and z)");

    private final String title;

    Anchor(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** From this point to the centre of a box of {@code size}, in the world's axes, for a file whose {@code up} axis is given. */
    public Vec3 toCentre(Vec3 size, Axis up) {
        return size.times(
                switch (this) {
                    case CENTRE -> Vec3.ZERO;
                    case BASE -> new Vec3(0, 0.5, 0);
                    case CORNER -> new Vec3(0.5, 0.5, up == Axis.Z ? -0.5 : 0.5);
                });
    }
}
