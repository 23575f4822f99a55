package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Sightline;
import dev.skewer.query.ScenePicker;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a sight line gets.
 *
 * @param clear the length that is free, from its start
 * @param blocker the id of the first object in the way; null if there is none
 */
public record SightlineResult(
        Vec3 from, Vec3 to, double clear, @Nullable String blocker) implements ProbeResult {

    static SightlineResult of(Sightline question, Inquiry inquiry) {
        Vec3 from = question.from();
        Vec3 to = question.to();
        ScenePicker picker = inquiry.picker();
        Optional<LineOfSight.Block> first = LineOfSight.firstBlock(picker, from, to);
        // A line that a real object blocks is blocked whatever else is missing.
        if (first.isEmpty() || picker.standIns().contains(first.get().id())) {
            inquiry.requireModels(picker::blocksSight);
        }
        return first.map(block -> new SightlineResult(from, to, block.distance(), block.id()))
                .orElseGet(() -> new SightlineResult(from, to, from.distanceTo(to), null));
    }

    /** The point where it is blocked, or else its end. */
    public Vec3 reached() {
        return blocker == null ? to : from.lerp(to, clear / from.distanceTo(to));
    }

    @Override
    public Double value() {
        return clear;
    }

    @Override
    public boolean ok() {
        return blocker == null;
    }

    @Override
    public Words forCommand() {
        return new Words(Decimals.metres(clear) + " m", blocker == null ? "" : "blocked by " + blocker);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return new Words(
                unit.format(clear),
                blocker == null
                        ? "clear"
                        : "blocked by " + Subjects.nameOf(blocker, scene) + " at " + unit.format(reached()));
    }

    @Override
    public Map<String, String> jsonFields() {
        return blocker == null ? Map.of() : Map.of("blocker", blocker);
    }
}
