package dev.skewer.scene;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.scene.sensor.Optics;
import org.jspecify.annotations.Nullable;

/**
 * A camera that stands in the scene, with a picture {@code aspect} times as wide as high. What its optics say decides the
 * aspect and the lens.
 *
 * @param parent the id of the object or part in whose space {@code camera} is given; null for the world
 */
public record NamedCamera(
        String id, String name, @Nullable String parent, Camera camera, double aspect, Optics optics, Extras extras) {
    public static final double DEFAULT_ASPECT = 16.0 / 9;

    public NamedCamera {
        Optics.Resolution resolution = optics.resolution();
        Optics.Angle angle = optics.angle();
        aspect = resolution == null ? aspect : resolution.aspect();
        camera = angle == null
                ? camera
                : new Camera(
                        camera.eye(), camera.target(), camera.up(), angle.lens(aspect), camera.near(), camera.far());
    }

    public NamedCamera(String id, String name, Camera camera, double aspect, Extras extras) {
        this(id, name, null, camera, aspect, Optics.NONE, extras);
    }

    public NamedCamera named(String id, String name) {
        return new NamedCamera(id, name, parent, camera, aspect, optics, extras);
    }

    public NamedCamera withParent(@Nullable String parent) {
        return new NamedCamera(id, name, parent, camera, aspect, optics, extras);
    }

    /** Another lens takes the place of the optics' angle. */
    public NamedCamera withCamera(Camera next) {
        Optics kept = next.lens().equals(camera.lens()) ? optics : new Optics(optics.resolution(), null);
        return new NamedCamera(id, name, parent, next, aspect, kept, extras);
    }

    /** It takes the place of a resolution. */
    public NamedCamera withAspect(double aspect) {
        return new NamedCamera(id, name, parent, camera, aspect, new Optics(null, optics.angle()), extras);
    }

    public NamedCamera withExtras(Extras extras) {
        return new NamedCamera(id, name, parent, camera, aspect, optics, extras);
    }

    /** The same camera with no parent, where {@code worldFromParent} puts it. One that is singular only moves it. */
    public NamedCamera in(Transform worldFromParent) {
        Transform world =
                worldFromParent.isSingular() ? Transform.translation(worldFromParent.origin()) : worldFromParent;
        return withParent(null)
                .withCamera(new Camera(
                        world.point(camera.eye()),
                        world.point(camera.target()),
                        world.direction(camera.up()),
                        camera.lens(),
                        camera.near(),
                        camera.far()));
    }
}
