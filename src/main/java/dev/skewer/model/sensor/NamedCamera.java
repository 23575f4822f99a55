package dev.skewer.model.sensor;

import dev.skewer.geometry.Camera;

/**
 * A camera of the scene as it stands in the world, with a picture {@code aspect} times as wide as high.
 *
 * @param id what probes and commands call it
 * @param object the id of its object or part
 * @param active false if it or its parent is hidden; it then sees nothing
 */
public record NamedCamera(String id, String name, Camera camera, CameraSpec spec, String object, boolean active) {
    public static final double DEFAULT_ASPECT = 16.0 / 9;

    public double aspect() {
        return spec.aspect();
    }

    /** For its picture. A real camera, which has a resolution, does not see through a wall that is nearer than its near plane. */
    public Camera unclipped() {
        return optics().resolution() == null
                ? camera
                : new Camera(
                        camera.eye(),
                        camera.target(),
                        camera.up(),
                        camera.lens(),
                        Math.min(camera.near(), 1e-3),
                        camera.far());
    }

    public Optics optics() {
        return spec.optics();
    }
}
