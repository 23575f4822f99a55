package dev.skewer.model.sensor;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;

/**
 * A camera of the scene as it stands in the world, with a picture {@code aspect} times as wide as high.
 *
 * @param camera of a lens with a {@linkplain CameraSpec#curve curve}, it has the place and the aim, but only the middle of the picture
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

    /** Whether it is equipment, and does more than take the report's pictures. */
    public boolean hasDatasheet() {
        return optics().resolution() != null && !camera.isOrthographic();
    }

    /** A direction of its {@link LensCurve}, in the world. */
    public Vec3 inWorld(Vec3 direction) {
        return camera.right()
                .times(direction.x())
                .plus(camera.screenUp().times(direction.y()))
                .plus(camera.forward().times(direction.z()));
    }
}
