package dev.skewer.query.probes;

import dev.skewer.base.UserError;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up the objects and cameras that a probe names. An exception's message becomes the probe's error. */
public final class Subjects {
    private Subjects() {}

    /** The probe is sound, but its subject is hidden or empty, or a model is missing. */
    static final class Untestable extends UserError {
        private static final long serialVersionUID = 1;

        Untestable(String message) {
            super(message);
        }
    }

    /** The object's name after those of the wholes round it, or its id if it is gone. */
    public static String nameOf(String id, Scene scene) {
        Placed placed = scene.objects().find(id);
        return placed == null ? id : scene.objects().fullName(id);
    }

    static NamedCamera camera(Scene scene, String id) {
        return scene.namedCamera(id).orElseThrow(() -> new UserError("no camera has the id \"" + id + "\""));
    }

    static Sight sight(NamedCamera camera, boolean needsDensity, @Nullable Double steepest) {
        Sight sight = new Sight(camera, Steepest.orAny(steepest));
        if (needsDensity && !sight.hasResolution()) {
            throw new UserError("the camera \"" + camera.id() + "\" has no resolution, so it has no pixel density");
        }
        return sight;
    }

    static void requirePresent(ScenePicker picker, String id) {
        if (!picker.objects().contains(id)) {
            throw new UserError("no object has the id \"" + id + "\"");
        }
    }

    static void requireDrawn(ScenePicker picker, String id) {
        requirePresent(picker, id);
        if (picker.items(picker.withDescendants(List.of(id))).isEmpty()) {
            throw new Untestable("\"" + id + "\" has nothing to measure: it is hidden, empty or scaled to 0");
        }
    }

    static Members obstacles(ScenePicker picker, String id) {
        Members members = new Members(picker, List.of(id));
        if (members.items.isEmpty()) {
            requireDrawn(picker, id);
            throw new UserError("\"" + id + "\" has nothing to measure: zones do not count for clearance");
        }
        return members;
    }
}
