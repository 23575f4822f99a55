package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.map.MapSubject;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;

/** The choices for the camera map, and the map that all views draw. */
public final class MapOptions {
    /** Whether the floors have a map. A selected area probe has its own in any case. */
    public final Signal<Boolean> shown = new Signal<>(false);

    /** Above the main floor. */
    public final Signal<Double> height = new Signal<>(MapSubject.FACE_HEIGHT);

    /** Those that were typed last, which a new scene starts with. Each scene has its own. */
    public final Signal<DensityBands> lastBands = new Signal<>(DensityBands.DEFAULT);

    public final CameraTypes cameraTypes = new CameraTypes();

    /** It may be a moment behind the scene, and is then a coarse one. */
    public final Signal<Optional<MapPicture>> picture = Signal.byIdentity(Optional.empty());

    /** Where suggested cameras are, and what they still leave unseen. */
    public final Signal<List<Mark>> suggestionMarks = Signal.byIdentity(List.of());

    /** Where a view draws the map; empty if there is none. A plan has it no higher than its cut. */
    public Bounds boundsIn(ViewState view) {
        if (picture.get().isEmpty()) {
            return Bounds.EMPTY;
        }
        CameraMap map = picture.get().get().map();
        Envelope extent = map.extent();
        double y = view.isPlan()
                ? Math.min(map.subject().y(), view.cutOrInfinity())
                : map.subject().y();
        return new Bounds(
                new Vec3(extent.getMinX(), y, extent.getMinY()), new Vec3(extent.getMaxX(), y, extent.getMaxY()));
    }
}
