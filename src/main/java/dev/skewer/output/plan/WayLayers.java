package dev.skewer.output.plan;

import static dev.skewer.output.plan.Overlays.FAILING;
import static dev.skewer.output.plan.Overlays.PASSING;
import static dev.skewer.output.plan.Overlays.arc;
import static dev.skewer.output.plan.Overlays.line;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.AccessResult;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.EscapeResult;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.probes.RouteResult;
import dev.skewer.query.routes.BayAccess;
import dev.skewer.query.routes.DistanceMap;
import dev.skewer.query.routes.LongestWalk;
import dev.skewer.query.routes.WidestPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Routes, bays that a truck cannot get to, and escapes, as layers of a plan. */
final class WayLayers {
    private static final double MAP_OPACITY = 0.6;
    private static final int MAX_CAPTIONS = 12;

    private final Scene scene;
    private final ScenePicker picker;
    private final LengthUnit unit;
    private final Progress progress;

    /** About a millimetre on the sheet, in metres. */
    private final double step;

    private final List<Figure> figures = new ArrayList<>();
    private final List<PlanLayer.Caption> captions = new ArrayList<>();
    private final Set<PlanLayer.Key> legend = new LinkedHashSet<>();

    /** It draws one overlay. The scene has only the plan's own probes. */
    WayLayers(Scene scene, ScenePicker picker, double step, LengthUnit unit, Progress progress) {
        this.scene = scene;
        this.picker = picker;
        this.step = step;
        this.unit = unit;
        this.progress = progress;
    }

    PlanLayer routes() {
        answers(ProbeKind.ROUTE).forEach(answer -> addRoute(answer.probe().name(), (RouteResult) answer.result()));
        answers(ProbeKind.ACCESS).forEach(answer -> addAccess(answer.probe().name(), (AccessResult) answer.result()));
        return new PlanLayer("ROUTES", figures, false, List.copyOf(legend), captions);
    }

    /** Every rule's longest walk, and the first rule's map. Over another map, its colours would match neither legend. */
    List<PlanLayer> escapes(boolean withMap) {
        List<Answer> answers = answers(ProbeKind.ESCAPE);
        answers.forEach(answer -> addEscape(answer.probe().name(), (EscapeResult) answer.result()));
        return Stream.concat(
                        answers.stream()
                                .limit(withMap ? 1 : 0)
                                .map(answer -> mapOf(((EscapeResult) answer.result())
                                        .walk()
                                        .maps()
                                        .get(0))),
                        Stream.of(new PlanLayer("ESCAPE", figures, false, List.copyOf(legend), captions)))
                .toList();
    }

    private List<Answer> answers(ProbeKind kind) {
        List<Probe> probes = scene.probes().stream()
                .filter(probe -> probe.question().kind() == kind)
                .toList();
        return Probes.answers(scene, picker, probes, progress).stream()
                .filter(answer -> answer.error() == null)
                .toList();
    }

    private void addRoute(String name, RouteResult route) {
        WidestPath widest = route.widest();
        Ink ink = route.ok() && widest.width() > 0 ? PASSING : FAILING;
        List<PlanPoint> ends = List.of(route.question().from(), route.question().to());
        figures.add(Figure.line(
                Pen.of(ink, 0.4).dashed(widest.way().isEmpty() ? 0.6 : 2.5),
                line(widest.way().isEmpty() ? ends : widest.way())));
        ends.forEach(end -> addDot(end, 0.9, ink));
        String caption = name + ": " + route.caption(unit);
        if (widest.narrowest().isEmpty()) {
            captions.add(new PlanLayer.Caption(caption, ends.get(1), ink));
        } else {
            addSpan(widest.narrowest(), caption, ink);
        }
        legend.add(new PlanLayer.Key("Route", null, Pen.of(PASSING, 0.4).dashed(2.5)));
    }

    private void addAccess(String name, AccessResult access) {
        Ink ink = access.ok() ? PASSING : FAILING;
        PlanPoint start = access.question().from();
        figures.add(new Figure.Strokes(
                List.of(arc(start, access.question().width() / 2, 0, Math.PI)), true, Pen.of(ink, 0.4)));
        captions.add(new PlanLayer.Caption(name + ": " + access.caption(), start, ink));
        Ink tint = FAILING.withOpacity(0.45);
        for (BayAccess.Unreached one : access.unreached()) {
            figures.add(Figure.Fill.of(line(one.bay().corners()), tint));
            legend.add(new PlanLayer.Key("Bay not reached", tint, null));
        }
        access.causes().stream()
                .map(AccessResult.Cause::first)
                .filter(stop -> !stop.across().isEmpty())
                .limit(MAX_CAPTIONS)
                .forEach(stop -> addSpan(stop.across(), AccessResult.captionOf(stop, unit::format), ink));
    }

    private void addEscape(String name, EscapeResult escape) {
        LongestWalk walk = escape.walk();
        Ink ink = escape.ok() ? PASSING : FAILING;
        if (walk.way().size() > 1) {
            figures.add(Figure.line(
                    Pen.of(ink, 0.6),
                    line(walk.way().stream().map(PlanPoint::of).toList())));
            legend.add(new PlanLayer.Key("Longest walk", null, Pen.of(ink, 0.6)));
        }
        addDot(PlanPoint.of(walk.farthest()), 1.2, ink);
        captions.add(new PlanLayer.Caption(name + ": " + escape.caption(unit), PlanPoint.of(walk.farthest()), ink));
        double floor = walk.maps().get(0).y();
        walk.exits()
                .forEach(exit -> addExit(
                        exit, exit.y() < floor ? "Exit below" : exit.y() > floor ? "Exit above" : "Exit", PASSING));
        walk.closedExits().forEach(exit -> addExit(exit, "Exit, not usable", FAILING));
    }

    private void addExit(Vec3 at, String text, Ink ink) {
        PlanLayer.Caption caption = new PlanLayer.Caption(text, PlanPoint.of(at), ink);
        if (!captions.contains(caption)) {
            figures.add(Figure.Fill.of(Figure.rectangle(at.x() - step, -at.z() - step, 2 * step, 2 * step), ink));
            captions.add(caption);
        }
    }

    private PlanLayer mapOf(DistanceMap map) {
        List<Figure> fills = new ArrayList<>();
        List<PlanLayer.Key> keys = new ArrayList<>();
        for (DistanceMap.Band band : map.bands()) {
            Ink ink = Ink.of(band.rgb()).withOpacity(MAP_OPACITY);
            fills.add(new Figure.Fill(
                    band.areas().stream().map(area -> List.of(line(area))).toList(), ink));
            keys.add(new PlanLayer.Key(band.title(unit), ink, null));
        }
        return new PlanLayer("ESCAPE-MAP", fills, true, keys);
    }

    private void addSpan(List<PlanPoint> ends, String caption, Ink ink) {
        figures.add(Figure.line(Pen.of(ink, 0.6), line(ends)));
        captions.add(
                new PlanLayer.Caption(caption, ends.get(0).plus(ends.get(1)).times(0.5), ink));
    }

    private void addDot(PlanPoint at, double millimetres, Ink ink) {
        figures.add(Figure.Fill.of(arc(at, millimetres * step, 0, Math.PI), ink));
    }
}
