package dev.skewer.analysis.probes;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.Words;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a sight line gets.
 *
 * @param clear the length that is free, from its start
 * @param blocker the id of the first object in the way; null if there is none
 */
public record SightlineResult(
        Vec3 from, Vec3 to, double clear, @Nullable String blocker) implements ProbeResult {
    /** A crossing further than this from both ends always blocks, however shallow the line is. In metres. */
    private static final double END_ZONE = 1e-3;

    static SightlineResult of(Question.Sightline question, ScenePicker picker) {
        double clear = question.from().distanceTo(question.to());
        String blocker = null;
        if (clear > 2 * TOUCH) {
            Ray ray = Ray.between(question.from(), question.to());
            for (Hit<String> hit : picker.all(ray)) {
                double blockedAt = firstCrossingBetweenEnds(hit, ray);
                if (blockedAt < clear - Threshold.ROUNDING) {
                    clear = blockedAt;
                    blocker = hit.key();
                }
            }
        }
        return new SightlineResult(question.from(), question.to(), clear, blocker);
    }

    /** Skips a surface that an end touches. That is measured across the surface, since the line may be shallow. */
    private static double firstCrossingBetweenEnds(Hit<String> hit, Ray ray) {
        for (double distance : hit.crossings()) {
            double fromEnd = Math.min(distance, ray.far() - distance);
            Vec3 normal = distance == hit.distance() ? hit.normal() : hit.exitNormal();
            if (fromEnd > END_ZONE || fromEnd * Math.abs(normal.dot(ray.direction())) > TOUCH) {
                return distance;
            }
        }
        return Double.POSITIVE_INFINITY;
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

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sightline(this);
    }
}
