package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Ray;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Stretches;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a ray probe hits.
 *
 * @param hits one for each stretch inside an object, nearest first
 */
public record RayResult(AlongRay question, Ray ray, List<Hit<String>> hits, boolean ok) implements ProbeResult {
    static RayResult of(AlongRay question, Inquiry inquiry) {
        ScenePicker picker = inquiry.picker();
        String expect = question.expect();
        if (expect != null) {
            Subjects.requirePresent(picker, expect);
        }
        inquiry.requireAllModels();
        Ray ray = Ray.of(question.origin(), question.direction());
        List<Hit<String>> hits = Stretches.of(picker, ray, picker.all(ray));
        boolean ok = expect == null
                || (!hits.isEmpty() && isExpected(picker, hits.get(0).key(), expect));
        return new RayResult(question, ray, hits, ok);
    }

    /** A group is never hit itself, so expecting it means expecting something inside it. */
    private static boolean isExpected(ScenePicker picker, String id, String expect) {
        return id.equals(expect)
                || picker.objects().pathTo(id).stream()
                        .anyMatch(
                                step -> step.id().equals(expect) && step.form().shape() == null);
    }

    @Override
    public @Nullable Double value() {
        return nearest().map(Hit::distance).orElse(null);
    }

    @Override
    public Words forCommand() {
        return new Words(
                nearest().map(hit -> Decimals.metres(hit.distance()) + " m").orElse("no hit"),
                (nearest().map(hit -> "hits " + hit.key()).orElse("") + (ok ? "" : " instead of " + question.expect()))
                        .strip());
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        String expect = question.expect();
        return new Words(
                nearest().map(hit -> unit.format(hit.distance())).orElse("no hit"),
                nearest()
                                .map(hit -> "first hits " + Subjects.nameOf(hit.key(), scene))
                                .orElse("meets nothing")
                        + (expect == null ? "" : "; must hit " + Subjects.nameOf(expect, scene)));
    }

    @Override
    public Map<String, String> jsonFields() {
        return nearest().map(hit -> Map.of("hit", hit.key())).orElse(Map.of());
    }

    private Optional<Hit<String>> nearest() {
        return hits.stream().findFirst();
    }
}
