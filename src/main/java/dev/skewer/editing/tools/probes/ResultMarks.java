package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Access;
import dev.skewer.query.probes.AccessResult;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.AreaResult;
import dev.skewer.query.probes.ClashResult;
import dev.skewer.query.probes.ClearanceResult;
import dev.skewer.query.probes.CoverageResult;
import dev.skewer.query.probes.CoverageSurvey;
import dev.skewer.query.probes.DensityResult;
import dev.skewer.query.probes.EscapeResult;
import dev.skewer.query.probes.NarrowestGap;
import dev.skewer.query.probes.ProbeResult;
import dev.skewer.query.probes.RayResult;
import dev.skewer.query.probes.RouteResult;
import dev.skewer.query.probes.SightlineResult;
import dev.skewer.query.routes.WidestPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws what one probe found: in {@code detail}, or briefly. */
final class ResultMarks {
    private static final int MAX_SPECKS = 1500;

    private final ViewState viewState;
    private final boolean detail;
    private final LengthUnit unit;
    private final Cue cue;
    private final String caption;
    private final DistanceMode distances;

    /** A {@code provisional} answer neither passes nor fails. */
    ResultMarks(
            LengthUnit unit,
            DistanceMode distances,
            Answer answer,
            boolean detail,
            boolean provisional,
            ViewState viewState) {
        this.viewState = viewState;
        this.detail = detail;
        this.distances = distances;
        this.unit = unit;
        this.cue = provisional
                ? Cue.GUIDE
                : !answer.ok() ? Cue.FAIL : answer.probe().question().isRule() ? Cue.PASS : Cue.GUIDE;
        this.caption = detail ? answer.probe().name() + ": " : "";
    }

    List<Mark> of(Answer answer) {
        ProbeResult result = answer.result();
        return switch (answer.probe().question().kind()) {
            case RAY ->
                RayMarks.ofHits(
                        unit, distances, (RayResult) result, detail, result.ok() ? Cue.RAY : Cue.FAIL, viewState);
            case SIGHTLINE -> sightline((SightlineResult) result);
            case CLEARANCE -> clearance((ClearanceResult) result);
            case COVERAGE -> coverage((CoverageResult) result);
            // AnnotationMarks draws it straight from the scene, so that it never lags behind a drag.
            case DIMENSION -> List.of();
            case CLASH -> OverlapMarks.of(((ClashResult) result).pairs(), viewState);
            case DENSITY -> density((DensityResult) result);
            case AREA -> area((AreaResult) result);
            case ROUTE -> route((RouteResult) result);
            case ACCESS -> access((AccessResult) result);
            case ESCAPE -> EscapeMarks.of((EscapeResult) result, caption, detail, cue, unit);
        };
    }

    private List<Mark> sightline(SightlineResult line) {
        String label = caption + (line.ok() ? "clear, " : "blocked at ") + unit.format(line.clear());
        List<Mark> marks = new ArrayList<>(Mark.span(line.from(), line.reached(), label, cue));
        marks.add(Mark.dashed(line.reached(), line.to(), cue));
        return marks;
    }

    private List<Mark> clearance(ClearanceResult result) {
        NarrowestGap gap = result.gap();
        return Mark.span(gap.from(), gap.to(), caption + unit.format(gap.distance()), cue);
    }

    private List<Mark> coverage(CoverageResult result) {
        List<CoverageSurvey.Sample> samples = detail ? result.samples() : List.of();
        // A fixed shuffle thins the samples evenly; taking every nth would show as stripes.
        Random thinning = new Random(0);
        return samples.stream()
                .filter(sample -> thinning.nextInt(samples.size()) < MAX_SPECKS)
                .<Mark>map(
                        sample -> new Mark.Point(sample.point(), sample.seen() ? Cue.PASS : Cue.FAIL, Mark.Glyph.SPECK))
                .toList();
    }

    private List<Mark> density(DensityResult result) {
        Vec3 at = result.question().at();
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Point(at, cue, Mark.Glyph.RING),
                new Mark.Text(at, caption + Quantity.DENSITY.format(result.density()), cue)));
        if (detail) {
            marks.add(Mark.dashed(result.camera().camera().eye(), at, cue));
        }
        return marks;
    }

    private List<Mark> area(AreaResult result) {
        List<PlanPoint> outline = new ArrayList<>(result.question().outline());
        outline.add(outline.get(0));
        return detail
                ? List.of(new Mark.Lines(
                        segments(
                                outline,
                                result.question().level(viewState.state().objects())),
                        cue,
                        Mark.Stroke.MEDIUM))
                : List.of();
    }

    private List<Mark> route(RouteResult result) {
        WidestPath widest = result.widest();
        double y = result.question().levels(viewState.state().objects()).low();
        Vec3 from = result.question().from().at(y);
        Vec3 to = result.question().to().at(y);
        List<Mark> marks = new ArrayList<>(
                List.of(new Mark.Point(from, cue, Mark.Glyph.RING), new Mark.Point(to, cue, Mark.Glyph.SQUARE)));
        marks.add(
                widest.way().isEmpty()
                        ? Mark.dashed(from, to, cue)
                        : new Mark.Lines(segments(widest.way(), y), cue, detail ? Mark.Stroke.BOLD : Mark.Stroke.THIN));
        if (widest.narrowest().isEmpty()) {
            marks.add(new Mark.Text(from.lerp(to, 0.5), caption + result.caption(unit), cue));
        } else {
            marks.addAll(Mark.span(
                    widest.narrowest().get(0).at(y),
                    widest.narrowest().get(1).at(y),
                    caption + result.caption(unit),
                    cue));
        }
        return marks;
    }

    private List<Mark> access(AccessResult result) {
        Access question = result.question();
        double y = question.heights()
                .over(question.storey(), viewState.state().objects())
                .low();
        return AccessMarks.of(result, y, caption, detail, cue, unit);
    }

    private static List<Vec3> segments(List<PlanPoint> chain, double y) {
        return IntStream.range(0, 2 * (chain.size() - 1))
                .mapToObj(end -> chain.get((end + 1) / 2).at(y))
                .toList();
    }
}
