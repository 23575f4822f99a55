package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The opaque surface at which a ray ends.
 *
 * @param id the object's; null on the ground, which only takes shadows
 * @param normal of the face, on the ray's side
 * @param shading the normal to light it by, which differs on a model that is shaded smooth
 * @param color unlit, in linear light
 */
record Surface(@Nullable String id, Vec3 normal, Vec3 shading, Vec3 color) {
    static final Surface GROUND = new Surface(null, Vec3.Y, Vec3.Y, Vec3.ONE);
}
