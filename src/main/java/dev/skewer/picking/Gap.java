package dev.skewer.picking;

import dev.skewer.geometry.Vec3;

/**
 * The shortest way from one shape to another.
 *
 * @param from the point on the first shape; for shapes that overlap, a point in both
 * @param to the point on the second
 */
public record Gap(double distance, Vec3 from, Vec3 to) {}
