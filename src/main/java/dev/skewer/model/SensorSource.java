package dev.skewer.model;

import dev.skewer.geometry.Camera;
import org.jspecify.annotations.Nullable;

/**
 * What a file said of a sensor that an object has no place for. It holds while the object keeps its id.
 *
 * @param id the sensor's id in the file, where cameras, scanners and objects may share one
 * @param part the path, within its parent instance, of the part that it was given on
 * @param view a camera's own numbers, which are written back as long as it has this {@code placement}
 */
public record SensorSource(
        String objectId,
        String id,
        @Nullable String part,
        @Nullable Camera view,
        Placement placement) {}
