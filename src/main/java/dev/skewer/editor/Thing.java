package dev.skewer.editor;

import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Scene;
import java.util.Optional;

/** A named camera or a probe, by id: a thing that can be selected and is not an object. Two kinds may share an id. */
public record Thing(Kind kind, String id) {
    public enum Kind {
        CAMERA,
        PROBE
    }

    public static Thing of(NamedCamera camera) {
        return new Thing(Kind.CAMERA, camera.id());
    }

    public static Thing of(Probe probe) {
        return new Thing(Kind.PROBE, probe.id());
    }

    public Optional<Probe> probeIn(Scene scene) {
        return scene.probes().stream().filter(probe -> equals(of(probe))).findFirst();
    }

    public Optional<NamedCamera> cameraIn(Scene scene) {
        return scene.namedCamera(id).filter(camera -> kind == Kind.CAMERA);
    }

    boolean isIn(Scene scene) {
        return switch (kind) {
            case CAMERA -> cameraIn(scene).isPresent();
            case PROBE -> probeIn(scene).isPresent();
        };
    }

    /** The camera that this is, or that this probe asks about. */
    public Optional<NamedCamera> cameraConcerned(Scene scene) {
        return switch (kind) {
            case CAMERA -> cameraIn(scene);
            case PROBE ->
                probeIn(scene).flatMap(probe -> scene.cameras().stream()
                        .filter(camera -> probe.question().cameras().contains(camera.id()))
                        .findFirst());
        };
    }
}
