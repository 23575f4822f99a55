package dev.skewer.geometry;

/**
 * A convex shape that fills a box centred on the origin.
 *
 * <p>To add one, give it a {@code ShapeTag}, teach {@code SolidIntersector} how a ray meets it, and {@code Convex} its
 * farthest point in a direction. A line in {@code SolidKind} names it for files, menus and fields.
 */
public sealed interface Solid extends Shape permits Box, Sphere, Cylinder, Ramp {
    /** The full extents, none negative. */
    Vec3 size();

    /** The same kind of solid in another size. */
    Solid withSize(Vec3 size);

    @Override
    default Bounds bounds() {
        return Bounds.around(Vec3.ZERO, size());
    }

    /** A point of this solid that lies farthest along {@code direction}. */
    Vec3 support(Vec3 direction);
}
