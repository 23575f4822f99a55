package dev.skewer.cli;

import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/** Points and rays as the commands print them. */
final class VectorText {
    private VectorText() {}

    static String point(Vec3 point) {
        return "(" + Decimals.metres(point.x()) + ", " + Decimals.metres(point.y()) + ", " + Decimals.metres(point.z())
                + ")";
    }

    static String ray(Ray ray) {
        return "from " + point(ray.origin()) + " along (" + Decimals.fixed(ray.direction(), 6) + ")";
    }
}
