package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The types of camera that can be mounted. */
public final class CameraTypes {
    /** Those that the user has read from spreadsheets. */
    public final Signal<List<CameraType>> own = new Signal<>(List.of());

    /** What the camera tool mounts, until another tool is taken. */
    public final Signal<Optional<CameraType>> inHand = new Signal<>(Optional.empty());

    /** The user's, the scene's and then the typical ones. Of several with one name, the first counts. */
    public List<CameraType> offeredIn(Scene scene) {
        Map<String, CameraType> byName = new LinkedHashMap<>();
        Stream.of(own.get(), CameraType.among(scene.cameras()), CameraType.TYPICAL)
                .flatMap(List::stream)
                .forEach(type -> byName.putIfAbsent(type.name(), type));
        return List.copyOf(byName.values());
    }
}
