package dev.skewer.query.map;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Sight;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One camera that has a point in its picture.
 *
 * @param density 0 if the camera has no resolution
 * @param blocker what hides the point; null if it is seen
 */
public record Sighting(
        NamedCamera camera,
        double distance,
        double density,
        @Nullable Hit<String> blocker,
        boolean tooSteep) {
    /** Those that see it come first, the sharpest foremost. */
    public static List<Sighting> of(Vec3 point, List<NamedCamera> cameras, double steepest, ScenePicker picker) {
        return cameras.stream()
                .map(camera -> new Sight(camera, steepest))
                .filter(sight -> sight.frames(point))
                .map(sight -> new Sighting(
                        sight.camera(),
                        point.distanceTo(sight.camera().camera().eye()),
                        sight.densityAt(point),
                        sight.blockerOf(point, picker).orElse(null),
                        sight.isTooSteep(point)))
                .sorted(Comparator.comparing((Sighting sighting) -> sighting.blocker != null || sighting.tooSteep)
                        .thenComparingDouble(sighting -> -sighting.density))
                .toList();
    }
}
