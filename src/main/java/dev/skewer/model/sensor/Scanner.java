package dev.skewer.model.sensor;

import dev.skewer.geometry.Transform;

/**
 * A range sensor of the scene, such as a safety scanner or a lidar, as it stands in the world.
 *
 * @param id what commands call it
 * @param object the id of its object or part
 * @param active false if it or its parent is hidden; it then sees nothing
 */
public record Scanner(String id, String name, Transform worldFromScanner, Beams beams, String object, boolean active) {
    public Scanner withBeams(Beams others) {
        return new Scanner(id, name, worldFromScanner, others, object, active);
    }
}
