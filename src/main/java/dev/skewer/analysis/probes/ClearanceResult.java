package dev.skewer.analysis.probes;

import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.Words;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Question;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;

/** The narrowest gap between a clearance probe's two objects. */
public record ClearanceResult(Question.Clearance question, Clearance gap) implements ProbeResult {
    static ClearanceResult of(Question.Clearance question, Members a, Members b, Progress progress) {
        return new ClearanceResult(
                question,
                Clearance.between(a, b, progress)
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
    public <R> R accept(Visitor<R> visitor) {
        return visitor.clearance(this);
    }
}
