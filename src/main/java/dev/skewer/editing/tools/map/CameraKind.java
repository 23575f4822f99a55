package dev.skewer.editing.tools.map;

import dev.skewer.base.units.Quantity;
import dev.skewer.editing.EditorState;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Optics;
import java.util.List;
import java.util.stream.Stream;

/** A kind of camera that can be suggested. */
public record CameraKind(String title, CameraSpec spec) {
    private static final List<CameraKind> TYPICAL = List.of(
            typical(1920, 1080, 2.8),
            typical(2560, 1440, 2.8),
            typical(2560, 1440, 4),
            typical(3840, 2160, 2.8),
            typical(3840, 2160, 6));

    /** That of the current camera, if it has a resolution and is no parallel one, and then the typical ones. */
    static List<CameraKind> in(EditorState state) {
        return Stream.concat(
                        state
                                .currentCamera()
                                .filter(camera -> camera.optics().resolution() != null
                                        && !camera.camera().isOrthographic())
                                .map(camera -> new CameraKind("Like " + camera.name(), camera.spec()))
                                .stream(),
                        TYPICAL.stream())
                .toList();
    }

    private static CameraKind typical(int across, int down, double focalLength) {
        return new CameraKind(
                across + " × " + down + ", " + Quantity.MILLIMETRES.format(focalLength),
                CameraSpec.DEFAULT.withOptics(new Optics(
                        new Optics.Resolution(across, down),
                        new Optics.Focal(focalLength, Optics.DEFAULT_SENSOR_WIDTH))));
    }
}
