package dev.skewer.scene.sensor;

import dev.skewer.geometry.Camera;

/**
 * A camera of the scene as it stands in the world, with a picture {@code aspect} times as wide as high.
 *
 * @param id what probes and commands call it
 * @param object the id of its object or part
 * @param active false if the user has hidden it, which takes it out of "all cameras"
 */
public record NamedCamera(String id, String name, Camera camera, Imager imager, String object, boolean active) {
    public static final double DEFAULT_ASPECT = 16.0 / 9;

    public double aspect() {
        return imager.aspect();
    }

    public Optics optics() {
        return imager.optics();
    }
}
