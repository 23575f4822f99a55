package dev.skewer.editing.tools.place;

import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.picking.Hit;
import org.jspecify.annotations.Nullable;

/**
 * What the cursor would stand a thing on.
 *
 * @param point where the middle of its base goes
 * @param normal that of the surface there
 * @param support the object that it stands on; null for the ground, or if it hangs
 */
record Footing(Vec3 point, Vec3 normal, @Nullable String support) {

    /** The cursor passes the sides of anything narrower, as it does a rack's posts. */
    private static final double NARROW = 0.3;

    private static final double STEP_OFF = 0.01;

    /** Pointing at a side means the floor in front of it; or with {@code hangs}, that very height. */
    static Footing under(Pick pick, PlacingScene scene, Prototype thing, double turn, boolean hangs) {
        for (Hit<String> hit : pick.hits()) {
            if (!scene.picker().isObstacle(hit.key()) || !SurfacePoint.isOnRealSurface(hit)) {
                continue;
            }
            Vec3 normal = SurfacePoint.of(hit, pick.ray()).normal();
            if (normal.y() > SurfacePoint.WALKABLE && !scene.isDrawnWall(hit.key())) {
                if (scene.isFloor(hit.key()) || hasHeadroom(hit.point(), scene, thing)) {
                    return new Footing(hit.point(), normal, hit.key());
                }
            } else if (normal.y() > SurfacePoint.WALKABLE) {
                // A wall's top or a sill, which is all that shows of a wall from above.
                return below(
                        hit.point()
                                .with(
                                        Axis.Y,
                                        scene.picker()
                                                        .objects()
                                                        .get(hit.key())
                                                        .bounds()
                                                        .min()
                                                        .y()
                                                + STEP_OFF),
                        scene,
                        hit.key());
            } else if (normal.y() > -SurfacePoint.WALKABLE && isBroad(hit.key(), scene)) {
                Vec3 out = normal.with(Axis.Y, 0).normalized();
                Vec3 off = hit.point().plus(out.times(STEP_OFF));
                Footing footing = hangs ? new Footing(off, Vec3.Y, null) : below(off, scene, "");
                return scene.isWall(hit.key()) ? footing : footing.moved(out.times(reach(thing, turn, out) - STEP_OFF));
            }
        }
        SurfacePoint ground = SurfacePoint.onGround(pick.projection(), pick.pixel(), scene.floor());
        // Seen level, there is no ground under the cursor.
        return ground.isWalkable() ? new Footing(ground.point(), Vec3.Y, null) : below(ground.point(), scene, "");
    }

    /** How far the thing reaches from its middle along a level {@code direction}. */
    static double reach(Prototype thing, double turn, Vec3 direction) {
        Vec3 own = Transform.rotation(Vec3.Y, -turn).direction(direction);
        return own.map(Math::abs).dot(thing.size()) / 2;
    }

    private static Footing below(Vec3 point, PlacingScene scene, String ignored) {
        return scene.picker()
                .nearest(
                        Ray.of(point, Vec3.Y.negated()),
                        id -> !id.equals(ignored) && scene.picker().isObstacle(id) && scene.isFloor(id))
                .map(hit -> new Footing(
                        hit.point(), hit.normal().times(Math.signum(hit.normal().y())), hit.key()))
                .filter(footing -> footing.normal.y() > SurfacePoint.WALKABLE)
                .orElse(new Footing(
                        point.with(
                                Axis.Y,
                                Math.min(
                                        scene.floor(),
                                        Storeys.of(scene.picker().objects())
                                                .at(point.y())
                                                .elevation())),
                        Vec3.Y,
                        null));
    }

    /** A shelf is no place for what is taller than the space above it. */
    private static boolean hasHeadroom(Vec3 point, PlacingScene scene, Prototype thing) {
        Ray up = Ray.of(point, Vec3.Y).within(1e-4, Math.max(2e-4, thing.size().y() - 1e-4));
        return scene.picker().nearest(up, scene.picker()::isObstacle).isEmpty();
    }

    private static boolean isBroad(String id, PlacingScene scene) {
        Vec3 size = scene.picker().objects().get(id).bounds().size();
        return scene.isWall(id) || (size.y() >= NARROW && Math.max(size.x(), size.z()) >= NARROW);
    }

    private Footing moved(Vec3 offset) {
        return new Footing(point.plus(offset), normal, support);
    }
}
