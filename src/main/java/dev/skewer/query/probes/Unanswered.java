package dev.skewer.query.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The probe cannot be answered.
 *
 * @param sound whether the scene is the cause, with a missing model or a hidden subject. Otherwise the probe is at fault
 *     itself, as when it names an object that is not there
 */
public record Unanswered(String error, boolean sound) implements ProbeResult {
    @Override
    public @Nullable Double value() {
        return null;
    }

    @Override
    public boolean ok() {
        return false;
    }

    @Override
    public Words forCommand() {
        return new Words("", error);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return new Words("", error);
    }

    @Override
    public Map<String, String> jsonFields() {
        return Map.of("error", error);
    }
}
