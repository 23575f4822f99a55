package dev.skewer.editing.tools.map;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.CameraTypes;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import java.util.List;
import java.util.stream.Stream;

/** A kind of camera that can be suggested. */
public record CameraKind(String title, CameraSpec spec) {
    /** That of the current camera, if it has a datasheet, and then the catalogue's types. */
    static List<CameraKind> in(EditorState state, CameraTypes types) {
        return Stream.concat(
                        state
                                .currentCamera()
                                .filter(NamedCamera::hasDatasheet)
                                .map(camera -> new CameraKind("Like " + camera.name(), camera.spec()))
                                .stream(),
                        types.offeredIn(state.scene()).stream().map(type -> new CameraKind(type.name(), type.spec())))
                .toList();
    }
}
