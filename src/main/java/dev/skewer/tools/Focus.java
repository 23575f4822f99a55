package dev.skewer.tools;

import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Scene;
import java.util.Optional;

/** A probe or a named camera, by id. The two kinds may share an id. */
public record Focus(String id, boolean isCamera) {
    public Optional<Probe> probeIn(Scene scene) {
        return scene.probes().stream()
                .filter(probe -> !isCamera && probe.id().equals(id))
                .findFirst();
    }

    public Optional<NamedCamera> cameraIn(Scene scene) {
        return scene.namedCamera(id).filter(camera -> isCamera);
    }
}
