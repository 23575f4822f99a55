package dev.skewer.scene;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.sensor.Beams;
import org.jspecify.annotations.Nullable;

/**
 * A range sensor, such as a safety scanner or a lidar.
 *
 * @param parent the id of the object or part in whose space it stands; null for the world
 * @param rotation in degrees, as an object's
 */
public record Scanner(
        String id, String name, @Nullable String parent, Vec3 position, Vec3 rotation, Beams beams, Extras extras) {
    public Scanner withParent(@Nullable String parent) {
        return new Scanner(id, name, parent, position, rotation, beams, extras);
    }

    /** The same scanner with no parent, where {@code worldFromParent} puts it. */
    public Scanner in(Transform worldFromParent) {
        Placement.Parts world = Placement.of(worldFromParent.times(Transform.of(position, rotation, Vec3.ONE)))
                .parts();
        return new Scanner(id, name, null, world.position(), world.rotation(), beams, extras);
    }
}
