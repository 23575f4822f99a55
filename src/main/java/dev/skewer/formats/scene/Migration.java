package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonStreamContext;
import dev.skewer.base.Messages;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.document.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Brings a file of an earlier version up to the current one as it is read, so that nothing else knows of versions.
 *
 * <p>Saving keeps the fields that Skewer does not know. So an earlier file may have a field of its own under a name that has since got a
 * meaning. It is kept under another name, where it has no effect.
 */
final class Migration {
    static final int CURRENT_VERSION = 3;

    /** Names that have a meaning from a version on, in the JSON objects whose pointers match. */
    private record NewFields(int since, Pattern place, List<String> names) {
        NewFields(int since, String place, String names) {
            this(
                    since,
                    Pattern.compile(place),
                    List.of(names.toLowerCase(Locale.ROOT).split(" ")));
        }
    }

    private static final String SCENE = "";
    private static final String OBJECT = "/objects/\\d+(/children/\\d+)*";
    private static final String CAMERA = "/cameras/\\d+";

    private static final List<NewFields> NEW_FIELDS = List.of(
            new NewFields(2, SCENE, "components labels plan scanners underlays"),
            new NewFields(2, OBJECT, "role opacity"),
            new NewFields(2, CAMERA, "parent resolution hfov focalLength sensorWidth visible locked"),
            new NewFields(3, SCENE, "densityBands"),
            new NewFields(3, "(/components/\\d+)?" + CAMERA, "vfov fisheye lensMm hfovRange ptz cameraType price"),
            new NewFields(3, "/probes/\\d+", "steepest"),
            new NewFields(3, SCENE, "options option prices currency"),
            new NewFields(3, "(/components/\\d+)?(" + OBJECT + "|/(cameras|scanners|probes|labels)/\\d+)", "option"),
            new NewFields(3, SCENE, "drawings links"),
            new NewFields(3, "/labels/\\d+", "outlines"),
            new NewFields(3, "/plan", "revision north"),
            new NewFields(3, "/underlays/\\d+", "upright"),
            new NewFields(3, "(/components/\\d+)?" + OBJECT, "bulges under followsStorey followsBelow"),
            new NewFields(3, "(/components/\\d+)?" + OBJECT + "/openings/\\d+", "name hinge swing exit"),
            new NewFields(3, "/probes/\\d+", "storey"));

    static final Migration NONE = new Migration(CURRENT_VERSION, new Warnings());

    private final int version;
    private final List<NewFields> newer;
    /** A file spells the same few names over and over. */
    private final Map<String, List<NewFields>> newerByName = new HashMap<>();

    private final Warnings warnings;

    Migration(int version, Warnings warnings) {
        this.version = version;
        this.newer =
                NEW_FIELDS.stream().filter(fields -> fields.since > version).toList();
        this.warnings = warnings;
    }

    /** What the field at which the parser stands is called now. */
    String nameOf(String field, JsonStreamContext context) {
        if (newer.isEmpty()) {
            return field;
        }
        for (NewFields fields : newerByName.computeIfAbsent(field, this::newerWith)) {
            if (fields.place.matcher(placeOf(context.getParent())).matches()) {
                String kept = field + " (version " + version + ")";
                warnings.add("the field " + Messages.quote(field) + " has no effect in a file of version " + version
                        + ", and is kept as " + Messages.quote(kept) + "; for it to count, write \"version\": "
                        + CURRENT_VERSION);
                return kept;
            }
        }
        return field;
    }

    /** With what the file's version could not say yet. */
    Scene completed(Scene scene) {
        return version < 3 ? scene.withObjects(FirstStoreys.givenTo(scene.objects(), scene.referencedIds())) : scene;
    }

    private List<NewFields> newerWith(String field) {
        String name = field.strip().toLowerCase(Locale.ROOT);
        return newer.stream().filter(fields -> fields.names.contains(name)).toList();
    }

    private static String placeOf(JsonStreamContext context) {
        return context.pathAsPointer().toString().replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
