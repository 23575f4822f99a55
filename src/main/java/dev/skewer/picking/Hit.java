package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.List;

/** Where a ray meets one object. Distances are metres along the ray, and count only what lies in the ray's range. */
public interface Hit<K> {
    /** The {@link #face} of the cap on a solid that is cut. */
    String CUT_FACE = "cut";

    K key();

    /** The distance to the first surface crossing. */
    double distance();

    /** The distance to the last surface crossing; {@link #distance} if there is only one. */
    double exit();

    /** The world point at {@link #distance}. */
    Vec3 point();

    /** The outward world normal at {@link #point}, of length one. */
    Vec3 normal();

    /** The outward world normal at {@link #exit}. */
    Vec3 exitNormal();

    /** Whether the ray meets the surface from inside. */
    boolean backFace();

    /** Every distance at which the ray passes the surface, ascending. */
    List<Double> crossings();

    /** The stretches of the ray that lie inside the solid, ascending. Flat panels and open sheets have none. */
    List<Stretch> inside();

    /** The length of the ray that lies inside the solid; air in a concave mesh does not count. */
    default double thickness() {
        return inside().stream().mapToDouble(part -> part.to() - part.from()).sum();
    }

    /** The face at {@link #point}, in the object's own space: "+Z", "slope", "side", "surface", "triangle 12" or "cut". */
    String face();

    /** The number of the mesh triangle at {@link #point}; −1 on a solid or a cap. */
    int triangle();

    /** A part of a ray, between two distances. */
    record Stretch(double from, double to) {}
}
