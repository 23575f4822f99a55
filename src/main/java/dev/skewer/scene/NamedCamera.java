package dev.skewer.scene;

import dev.skewer.geometry.Camera;

/** A camera that stands in the scene, with a picture {@code aspect} times as wide as high. */
public record NamedCamera(String id, String name, Camera camera, double aspect, Extras extras) {
    public static final double DEFAULT_ASPECT = 16.0 / 9;

    public NamedCamera withCamera(Camera camera) {
        return new NamedCamera(id, name, camera, aspect, extras);
    }

    public NamedCamera withExtras(Extras extras) {
        return new NamedCamera(id, name, camera, aspect, extras);
    }
}
