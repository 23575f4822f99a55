package dev.skewer.tools.probes;

import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Clearance;
import dev.skewer.analysis.probes.ClearanceResult;
import dev.skewer.analysis.probes.Coverage;
import dev.skewer.analysis.probes.CoverageResult;
import dev.skewer.analysis.probes.DimensionResult;
import dev.skewer.analysis.probes.ProbeResult;
import dev.skewer.analysis.probes.RayResult;
import dev.skewer.analysis.probes.SightlineResult;
import dev.skewer.analysis.probes.Unanswered;
import dev.skewer.overlay.Ink;
import dev.skewer.overlay.Mark;
import dev.skewer.tools.ViewState;
import dev.skewer.units.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws what one probe found: in {@code detail}, or briefly. */
final class ResultMarks implements ProbeResult.Visitor<List<Mark>> {
    private static final int MOST_SPECKS = 1500;

    private final ViewState viewState;
    private final boolean detail;
    private final LengthUnit unit;
    private final Ink ink;
    private final String caption;

    private ResultMarks(Answer answer, boolean detail, ViewState viewState) {
        this.viewState = viewState;
        this.detail = detail;
        this.unit = viewState.options.unit.get();
        this.ink = !answer.ok() ? Ink.FAIL : answer.probe().question().isRule() ? Ink.PASS : Ink.GUIDE;
        this.caption = detail ? answer.probe().name() + ": " : "";
    }

    static List<Mark> of(Answer answer, boolean detail, ViewState viewState) {
        return answer.result().accept(new ResultMarks(answer, detail, viewState));
    }

    @Override
    public List<Mark> ray(RayResult result) {
        return RayMarks.ofHits(result, detail, result.ok() ? Ink.RAY : Ink.FAIL, viewState);
    }

    @Override
    public List<Mark> sightline(SightlineResult line) {
        String label = caption + (line.ok() ? "clear, " : "blocked at ") + unit.format(line.clear());
        List<Mark> marks = new ArrayList<>(Mark.span(line.from(), line.reached(), label, ink));
        marks.add(Mark.dashed(line.reached(), line.to(), ink));
        return marks;
    }

    @Override
    public List<Mark> clearance(ClearanceResult result) {
        Clearance gap = result.gap();
        return Mark.span(gap.from(), gap.to(), caption + unit.format(gap.distance()), ink);
    }

    @Override
    public List<Mark> coverage(CoverageResult result) {
        List<Coverage.Sample> samples = result.samples().stream()
                .filter(sample -> detail || !sample.seen())
                .toList();
        // A fixed shuffle thins the samples evenly; taking every nth would show as stripes.
        Random thinning = new Random(0);
        return samples.stream()
                .filter(sample -> thinning.nextInt(samples.size()) < MOST_SPECKS)
                .<Mark>map(
                        sample -> new Mark.Point(sample.point(), sample.seen() ? Ink.PASS : Ink.FAIL, Mark.Glyph.SPECK))
                .toList();
    }

    @Override
    public List<Mark> dimension(DimensionResult result) {
        // AnnotationMarks draws it straight from the scene, so that it never lags behind a drag.
        return List.of();
    }

    @Override
    public List<Mark> unanswered(Unanswered result) {
        return List.of();
    }
}
