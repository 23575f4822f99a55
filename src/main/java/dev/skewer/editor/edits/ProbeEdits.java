package dev.skewer.editor.edits;

import dev.skewer.editor.Edit;
import dev.skewer.geometry.Camera;
import dev.skewer.scene.Extras;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import java.util.List;
import java.util.stream.Stream;

/** Edits to the scene's probes and named cameras. */
public final class ProbeEdits {
    private ProbeEdits() {}

    /** Adds a probe named {@code stem} and a number. */
    public static Edit ask(String stem, Question question) {
        return before -> {
            Namer.Label label = namer(before.scene()).numbered(stem);
            Probe probe = new Probe(label.id(), label.name(), question, Extras.NONE);
            return before.with(before.scene().withProbes(plus(before.scene().probes(), probe)));
        };
    }

    public static Edit addCamera(Camera camera, double aspect) {
        return before -> {
            Namer.Label label = namer(before.scene()).numbered("Camera");
            NamedCamera named = new NamedCamera(label.id(), label.name(), camera, aspect, Extras.NONE);
            return before.with(before.scene().withCameras(plus(before.scene().cameras(), named)));
        };
    }

    public static Edit replace(Probe probe) {
        return before -> before.with(before.scene()
                .withProbes(before.scene().probes().stream()
                        .map(old -> old.id().equals(probe.id()) ? probe : old)
                        .toList()));
    }

    public static Edit replace(NamedCamera camera) {
        return before -> before.with(before.scene()
                .withCameras(before.scene().cameras().stream()
                        .map(old -> old.id().equals(camera.id()) ? camera : old)
                        .toList()));
    }

    public static Edit removeProbe(String id) {
        return before -> before.with(before.scene()
                .withProbes(before.scene().probes().stream()
                        .filter(probe -> !probe.id().equals(id))
                        .toList()));
    }

    public static Edit removeCamera(String id) {
        return before -> before.with(before.scene()
                .withCameras(before.scene().cameras().stream()
                        .filter(camera -> !camera.id().equals(id))
                        .toList()));
    }

    private static Namer namer(Scene scene) {
        return new Namer(id -> scene.objects().contains(id)
                || scene.namedCamera(id).isPresent()
                || scene.probes().stream().anyMatch(probe -> probe.id().equals(id)));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
