package dev.skewer.output.ifc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.SceneObject;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Makes GlobalIds from the project's name and the ids in the scene. So they outlast edits and need nothing stored, and
 * two projects that both have a "wall-1" can be linked into one model.
 */
final class GlobalIds {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";
    private static final int LENGTH = 22;
    private static final Pattern VALID = Pattern.compile("[0-3][\\w$]{21}");

    private final String project;
    private final Hierarchy objects;
    private final Set<String> taken = new HashSet<>();

    GlobalIds(String project, Hierarchy objects) {
        this.project = project;
        this.objects = objects;
    }

    /** The one that it came with, unless it is a copy of the object that has that. */
    String of(SceneObject object) {
        String noted = object.notes().getOrDefault(IfcNotes.GLOBAL_ID, object.id());
        return keeping(objects.contains(noted) ? object.id() : noted, "object", object.id());
    }

    /** {@code own} if that is a GlobalId and free, or else one that follows from {@code key}. */
    String keeping(String own, String... key) {
        String id = VALID.matcher(own).matches() && !taken.contains(own) ? own : derived(key);
        while (!taken.add(id)) {
            id = derived(id);
        }
        return id;
    }

    String derived(String... key) {
        UUID uuid = UUID.nameUUIDFromBytes((project + '\0' + String.join("\0", key)).getBytes(UTF_8));
        long high = uuid.getMostSignificantBits();
        long low = uuid.getLeastSignificantBits();
        char[] digits = new char[LENGTH];
        for (int place = LENGTH - 1; place >= 0; place--) {
            digits[place] = DIGITS.charAt((int) (low & 63));
            low = low >>> 6 | high << 58;
            high >>>= 6;
        }
        return new String(digits);
    }
}
