package dev.skewer.query.probes;

import dev.skewer.model.probes.Probe;
import org.jspecify.annotations.Nullable;

/** A probe, and what it found. */
public record Answer(Probe probe, ProbeResult result) {
    /** See {@link ProbeResult#value}. */
    public @Nullable Double value() {
        return result.value();
    }

    /** False after an error too. */
    public boolean ok() {
        return result.ok();
    }

    /** Why the probe has no answer; null if it has one. */
    public @Nullable String error() {
        return result.error();
    }
}
