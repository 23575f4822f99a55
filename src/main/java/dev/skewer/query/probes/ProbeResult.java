package dev.skewer.query.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a probe found. Each kind of probe has one record, which computes its result and puts it into words. */
public interface ProbeResult {
    /** Metres, a share from 0 to 1, a count or a density; null if a ray hits nothing or nothing limits a route, and after an error. */
    @Nullable
    Double value();

    boolean ok();

    /** Why the probe has no answer; null if it has one. */
    default @Nullable String error() {
        return null;
    }

    /** For a command's table: in metres, with objects by id. */
    Words forCommand();

    /** For the window: in the user's unit, with objects by name. */
    Words forWindow(Scene scene, LengthUnit unit);

    /** The fields that this kind adds to its line of JSON output. */
    default Map<String, String> jsonFields() {
        return Map.of();
    }

    /** Its fields there that are no text: each a number, or a list of numbers, ids or lists. */
    default Map<String, Object> jsonValues() {
        return Map.of();
    }

    /** A value with its unit, and a remark on it. Either may be empty. */
    record Words(String value, String remark) {}
}
