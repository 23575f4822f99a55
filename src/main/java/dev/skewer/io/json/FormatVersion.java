package dev.skewer.io.json;

import dev.skewer.scene.Extras;
import dev.skewer.scene.Flags;
import dev.skewer.scene.FormKind;
import dev.skewer.scene.Role;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.Sensors;
import dev.skewer.scene.document.PlanSettings;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.ProbeKind;
import dev.skewer.scene.sensor.Optics;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The versions of the scene file, and what becomes of a version 1 file's own fields whose names version 2 has taken.
 *
 * <p>Such a field is unknown, and so kept. In a version 2 file it stands inside {@code version1Fields}, where it cannot be
 * misread, and it comes out again when the scene next needs only version 1.
 */
enum FormatVersion {
    ONE(1),
    TWO(2);

    static final List<String> NEW_IN_OBJECTS = List.of("role", "opacity");
    static final List<String> NEW_IN_SCENES = List.of("components", "labels", "plan", "scanners", "underlays");
    static final List<String> NEW_IN_CAMERAS =
            List.of("parent", "resolution", "hfov", "focalLength", "sensorWidth", "visible", "locked");

    private static final String HOLDER = "version1Fields";

    final int number;

    FormatVersion(int number) {
        this.number = number;
    }

    /** The earliest that holds the scene, so that an earlier Skewer opens all that it can read correctly. */
    static FormatVersion neededFor(Scene scene) {
        AtomicBoolean second = new AtomicBoolean();
        scene.objects().forEach(placed -> {
            SceneObject object = placed.object();
            if (!ONE.has(object.form().kind())
                    || object.role() != Role.SOLID
                    || object.appearance().opacity() < 1
                    || Sensors.imagerOf(object)
                            .filter(imager -> placed.parent() != null
                                    || !imager.optics().equals(Optics.NONE)
                                    || !object.flags().equals(Flags.DEFAULT))
                            .isPresent()) {
                second.set(true);
            }
        });

        boolean annotations = !scene.labels().isEmpty()
                || scene.probes().stream()
                        .anyMatch(probe -> !ONE.has(probe.question().kind()));
        return second.get()
                        || annotations
                        || !scene.plan().equals(PlanSettings.DEFAULT)
                        || !scene.underlays().isEmpty()
                        || !scene.objects().components().isEmpty()
                ? TWO
                : ONE;
    }

    boolean has(ProbeKind kind) {
        return switch (kind) {
            case RAY, SIGHTLINE, CLEARANCE, COVERAGE -> true;
            case DIMENSION, CLASH, DENSITY, AREA, ROUTE -> this == TWO;
        };
    }

    boolean has(FormKind kind) {
        return switch (kind) {
            case PRIMITIVE, MODEL, CAMERA, GROUP -> true;
            case WALL, SLAB, INSTANCE, SCANNER -> this == TWO;
        };
    }

    /** Unknown fields as a file of this version holds them, given the names that version 2 has {@code taken} there. */
    Extras toFile(Extras unknown, List<String> taken) {
        if (this == ONE || unknown.fields().isEmpty()) {
            return unknown;
        }
        Map<String, String> fields = new LinkedHashMap<>();
        JsonLine held = JsonLine.spaced();
        unknown.fields().forEach((name, json) -> {
            if (name.equals(HOLDER) || isAmong(name, taken)) {
                fields.put(HOLDER, held.raw(name, json).toString());
            } else {
                fields.put(name, json);
            }
        });
        return new Extras(fields);
    }

    /** Undoes {@link #toFile}. */
    Extras fromFile(Extras unknown) throws IOException {
        if (this == ONE || unknown.fields().isEmpty()) {
            return unknown;
        }
        Map<String, String> fields = new LinkedHashMap<>();
        for (Map.Entry<String, String> field : unknown.fields().entrySet()) {
            if (field.getKey().equals(HOLDER)) {
                JsonInput held = JsonInput.of(field.getValue());
                held.expectObject();
                for (String name = held.nextField(); name != null; name = held.nextField()) {
                    fields.put(name, held.raw());
                }
            } else {
                fields.put(field.getKey(), field.getValue());
            }
        }
        return new Extras(fields);
    }

    private static boolean isAmong(String name, List<String> names) {
        return names.stream().anyMatch(name.strip()::equalsIgnoreCase);
    }
}
