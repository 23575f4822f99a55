package dev.skewer.query.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Clearance;

/** The narrowest gap between a clearance probe's two objects. */
public record ClearanceResult(Clearance question, NarrowestGap gap) implements ProbeResult {
    static ClearanceResult of(Clearance question, Inquiry inquiry) {
        Members a = inquiry.members(question.a());
        Members b = inquiry.members(question.b());
        inquiry.requireModels(id -> a.standIns.contains(id) || b.standIns.contains(id));
        return new ClearanceResult(
                question,
                NarrowestGap.between(a, b, inquiry.progress())
                        .orElseThrow(() -> new UserError("one of the two objects has no surface")));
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
}
