package dev.skewer.tools;

import dev.skewer.analysis.map.MapPicture;
import dev.skewer.analysis.map.MapSubject;
import dev.skewer.concurrent.Signal;
import dev.skewer.overlay.Mark;
import dev.skewer.scene.sensor.DensityBands;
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
