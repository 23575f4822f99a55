package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.sensors.AreaSamples;
import dev.skewer.analysis.sensors.Sight;
import dev.skewer.concurrent.Parallel;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.Words;
import dev.skewer.scene.Area;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import dev.skewer.units.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** The share of an outline's free area that cameras see. */
public record AreaResult(Area question, double share) implements ProbeResult {
    /** Even at random, a share from this many free points would be within 0.005 all but once in a million times. */
    private static final int SAMPLES = 240_000;

    /** An outline that is mostly solid gets more points, up to this many. */
    private static final int MOST_SAMPLES = 2_000_000;

    private static final int BATCH = 1000;

    private record Count(int free, int seen) {}

    static AreaResult of(Area question, Scene scene, ScenePicker picker, Progress progress) {
        double density = Objects.requireNonNullElse(question.density(), 0.0);
        List<Sight> sights = camerasOf(question, scene).stream()
                .map(camera -> Subjects.sight(camera, density > 0))
                .toList();
        Count count = count(question, SAMPLES, sights, picker, progress);
        if (count.free < SAMPLES / 10) {
            count = count(question, MOST_SAMPLES, sights, picker, progress);
        }
        if (count.free == 0) {
            throw new IllegalArgumentException("all of the outline lies in solids at that height");
        }
        return new AreaResult(question, (double) count.seen / count.free);
    }

    /** Those that it names, or else all that are not hidden. */
    public static List<NamedCamera> camerasOf(Area question, Scene scene) {
        return question.cameras().isEmpty()
                ? scene.cameras().stream().filter(NamedCamera::active).toList()
                : question.cameras().stream()
                        .map(id -> Subjects.camera(scene, id))
                        .toList();
    }

    private static Count count(Area question, int samples, List<Sight> sights, ScenePicker picker, Progress progress) {
        double density = Objects.requireNonNullElse(question.density(), 0.0);
        List<Vec3> points = AreaSamples.of(question.outline(), question.y(), samples);
        AtomicInteger free = new AtomicInteger();
        AtomicInteger seen = new AtomicInteger();
        Parallel.forEach((points.size() + BATCH - 1) / BATCH, progress, batch -> {
            for (Vec3 point : points.subList(batch * BATCH, Math.min(points.size(), (batch + 1) * BATCH))) {
                if (AreaSamples.isFree(point, picker)) {
                    free.incrementAndGet();
                    if (sights.stream()
                            .anyMatch(sight -> sight.densityAt(point) >= density && sight.sees(point, picker))) {
                        seen.incrementAndGet();
                    }
                }
            }
        });
        return new Count(free.get(), seen.get());
    }

    @Override
    public Double value() {
        return share;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(share, question.atLeast());
    }

    @Override
    public Words forCommand() {
        return words(Decimals.exact(question.y()) + " m", " %");
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit.formatShort(question.y()), "%");
    }

    private Words words(String height, String percent) {
        Double density = question.density();
        Double least = question.atLeast();
        return new Words(
                Decimals.fixed(100 * share, 1) + percent,
                "seen at " + height
                        + (density == null || density == 0 ? "" : " with " + Quantity.DENSITY.format(density))
                        + (least == null ? "" : "; at least " + Decimals.fixed(100 * least, 1) + percent));
    }

    @Override
    public Map<String, String> jsonFields() {
        return Map.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.area(this);
    }
}
