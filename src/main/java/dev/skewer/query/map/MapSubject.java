package dev.skewer.query.map;

import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.probes.AreaResult;
import java.util.List;
import org.locationtech.jts.geom.Geometry;

/**
 * What a map is of: a region of the level plane at {@code y}, and the cameras that count.
 *
 * @param region its x and y are the world's x and z
 * @param steepest a camera counts only where it looks down no more steeply, in degrees
 */
public record MapSubject(Geometry region, double y, List<NamedCamera> cameras, double steepest) {
    public static final double FACE_HEIGHT = 1.6;

    /** The floors, {@code height} above their storey's, and all cameras that are not hidden. */
    public static MapSubject of(Floors floors, double height, Scene scene) {
        return new MapSubject(
                floors.outline(),
                Rounding.tidy(floors.storey().elevation() + height),
                scene.activeCameras(),
                Steepest.ANY);
    }

    /** An area probe's own outline, height and cameras. A camera that is gone sees nothing. */
    public static MapSubject of(Area area, Scene scene) {
        return new MapSubject(
                PlanShapes.polygon(area.outline(), List.of()),
                area.level(scene.objects()),
                area.cameras().isEmpty()
                        ? AreaResult.camerasOf(area, scene)
                        : area.cameras().stream()
                                .flatMap(id -> scene.namedCamera(id).stream())
                                .toList(),
                Steepest.orAny(area.steepest()));
    }

    public MapSubject within(Geometry other) {
        return new MapSubject(other, y, cameras, steepest);
    }
}
