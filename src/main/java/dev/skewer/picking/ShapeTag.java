package dev.skewer.picking;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;

/** The type of a shape as one byte, so that a ray test need not fetch the shape itself. */
final class ShapeTag {
    static final byte BOX = 0;
    static final byte RAMP = 1;
    static final byte CYLINDER = 2;
    static final byte SPHERE = 3;
    static final byte MESH = 4;
    static final byte INSTANCE = 5;

    private ShapeTag() {}

    static byte of(Shape shape) {
        if (shape instanceof Box) {
            return BOX;
        }
        if (shape instanceof Ramp) {
            return RAMP;
        }
        if (shape instanceof Cylinder) {
            return CYLINDER;
        }
        return shape instanceof Sphere ? SPHERE : MESH;
    }
}
