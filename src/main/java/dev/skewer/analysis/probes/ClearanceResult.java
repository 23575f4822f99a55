package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.Words;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.List;
import java.util.Map;

/** The narrowest gap between a clearance probe's two objects. */
public record ClearanceResult(Question.Clearance question, Clearance gap) implements ProbeResult {
    static ClearanceResult of(Question.Clearance question, ScenePicker picker, Progress progress) {
        Subjects.requireDrawn(picker, question.a());
        Subjects.requireDrawn(picker, question.b());
        return new ClearanceResult(
                question,
                Clearance.between(picker, List.of(question.a()), List.of(question.b()), progress)
                        .orElseThrow(() -> new IllegalArgumentException("one of the two objects has no surface")));
    }

    @Override
    public Double value() {
        return gap.distance();
    }

    @Override
    public boolean ok() {
        return Threshold.meets(gap.distance(), question.atLeast());
    }

    @Override
    public Words forCommand() {
        Double least = question.atLeast();
        return new Words(
                Decimals.metres(gap.distance()) + " m",
                least == null ? "" : "at least " + Decimals.exact(least) + " m");
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        Double least = question.atLeast();
        return new Words(
                unit.format(gap.distance()),
                Subjects.nameOf(gap.a(), scene)
                        + (gap.distance() > 0 ? " to " : " touches or overlaps ")
                        + Subjects.nameOf(gap.b(), scene)
                        + (least == null ? "" : "; at least " + unit.format(least)));
    }

    @Override
    public Map<String, String> jsonFields() {
        return Map.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.clearance(this);
    }
}
