package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.marks.Mark;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.map.MapSubject;
import java.util.List;
import java.util.Optional;

/** The choices for the camera map, and the map that all views draw. */
public final class MapOptions {
    /** Whether the floors have a map. A selected area probe has its own in any case. */
    public final Signal<Boolean> shown = new Signal<>(false);

    /** Above the main floor. */
    public final Signal<Double> height = new Signal<>(MapSubject.FACE_HEIGHT);

    /** Those that were typed last, which a new scene starts with. Each scene has its own. */
    public final Signal<DensityBands> lastBands = new Signal<>(DensityBands.DEFAULT);

    /** It may be a moment behind the scene, and is then a coarse one. */
    public final Signal<Optional<MapPicture>> picture = Signal.byIdentity(Optional.empty());

    /** Where suggested cameras are, and what they still leave unseen. */
    public final Signal<List<Mark>> suggestionMarks = Signal.byIdentity(List.of());
}
