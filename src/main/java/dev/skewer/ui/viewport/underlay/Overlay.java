package dev.skewer.ui.viewport.underlay;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/**
 * Something flat and level that the SubScene draws among the objects.
 *
 * @param viewOrder that of its node among the underlays
 */
public record Overlay(double height, double viewOrder) {
    static Overlay at(double elevation, Transform bias, double viewOrder) {
        return new Overlay(bias.point(Vec3.Y.times(elevation)).y(), viewOrder);
    }
}
