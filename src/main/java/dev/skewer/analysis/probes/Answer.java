package dev.skewer.analysis.probes;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Probe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a probe finds.
 *
 * @param value metres, or a share from 0 to 1 for coverage; null if a ray hits nothing, and after an error
 * @param ok false after an error too
 * @param detail what it takes to draw the answer
 */
public record Answer(Probe probe, @Nullable Double value, boolean ok, Detail detail) {
    /** Why the probe has no answer; null if it has one. */
    public @Nullable String error() {
        return detail instanceof Failure failure ? failure.message() : null;
    }

    /** The id of the object that blocks a sight line; null if none does, and for other probes. */
    public @Nullable String blocker() {
        return detail instanceof Sight sight ? sight.blocker() : null;
    }

    public sealed interface Detail {}

    /** The probe cannot be answered, as when it names an object that is not there. */
    public record Failure(String message) implements Detail {}

    /** A ray probe's ray, and all it hits, nearest first. */
    public record Hits(Ray ray, List<Hit<String>> hits) implements Detail {}

    /** A sight line is clear from {@code from} to {@code reached}, which is its end unless there is a blocker. */
    public record Sight(
            Vec3 from, Vec3 to, Vec3 reached, @Nullable String blocker) implements Detail {}

    /** Where a clearance is narrowest. */
    public record Closest(Clearance clearance) implements Detail {}

    /** A few thousand points on a coverage probe's target, spread evenly as the camera sees it. */
    public record Shading(List<Coverage.Sample> samples) implements Detail {}
}
