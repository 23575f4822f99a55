package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.sensors.SensorMarks;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.probes.RayResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Draws rays. */
final class RayMarks {
    private static final double NORMAL_PIXELS = 34;

    private static final double OVERSHOOT = 1.2;
    private static final int MAX_LABELLED_HITS = 12;

    private RayMarks() {}

    /** The ray, bold where it runs inside an object. In {@code detail}, with each entry and exit, its normal and its distance. */
    static List<Mark> ofHits(
            LengthUnit unit, DistanceMode distances, RayResult found, boolean detail, Cue cue, ViewState viewState) {
        Ray ray = found.ray();
        AlongRay.Pin pin = found.question().pinnedFrom();
        ScreenProjection projection = viewState.projection();
        double end = reachOf(ray, found.hits(), projection);
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Arrow(ray.origin(), ray.at(end), cue, Mark.Stroke.THIN),
                new Mark.Point(ray.origin(), cue, Mark.Glyph.SQUARE)));
        DistanceMode mode = pin == null ? DistanceMode.EYE : distances;
        DoubleUnaryOperator measured = pin == null
                ? DoubleUnaryOperator.identity()
                : distance -> mode.of(
                        distance,
                        new ScreenProjection(pin.camera(), pin.viewport(), projection.method())
                                .ray(new Pixel(pin.x(), pin.y())),
                        pin.camera());

        for (Hit<String> hit :
                found.hits().stream().limit(detail ? MAX_LABELLED_HITS : 1).toList()) {
            hit.inside()
                    .forEach(stretch ->
                            marks.add(Mark.line(ray.at(stretch.from()), ray.at(stretch.to()), cue, Mark.Stroke.BOLD)));
            marks.add(new Mark.Point(hit.point(), cue, Mark.Glyph.DOT));
            marks.add(new Mark.Text(
                    hit.point(), (detail ? "in " : "") + unit.format(measured.applyAsDouble(hit.distance())), cue));
            if (detail) {
                marks.add(normal(hit.point(), hit.normal(), projection));
            }
            if (detail && hit.exit() > hit.distance()) {
                marks.add(new Mark.Point(ray.at(hit.exit()), cue, Mark.Glyph.RING));
                marks.add(normal(ray.at(hit.exit()), hit.exitNormal(), projection));
                marks.add(new Mark.Text(
                        ray.at(hit.exit()), "out " + unit.format(measured.applyAsDouble(hit.exit())), cue));
            }
        }
        if (detail && pin != null) {
            double depth = Math.max(pin.camera().near(), 0.25 * end);
            marks.add(new Mark.Lines(
                    SensorMarks.frustum(pin.camera(), pin.viewport().aspect(), depth), Cue.CAMERA, Mark.Stroke.THIN));
            marks.add(new Mark.Text(ray.origin(), mode.title(), Cue.CAMERA));
        }
        return marks;
    }

    static List<Mark> ofDiagnosis(EngineDiagnosis diagnosis, ScenePicker picker, ScreenProjection projection) {
        double end = reachOf(diagnosis.correct(), picker.all(diagnosis.correct()), projection);
        List<Mark> marks = new ArrayList<>(labelled(diagnosis.correct(), end, "Right ray", Cue.PASS));
        marks.addAll(labelled(diagnosis.engine(), end, "Engine's ray", diagnosis.agrees() ? Cue.PASS : Cue.FAIL));
        return marks;
    }

    private static List<Mark> labelled(Ray ray, double end, String label, Cue cue) {
        return List.of(
                new Mark.Arrow(ray.origin(), ray.at(end), cue, Mark.Stroke.MEDIUM),
                new Mark.Point(ray.at(end), cue, Mark.Glyph.DOT),
                new Mark.Text(ray.at(end), label, cue));
    }

    private static double reachOf(Ray ray, List<Hit<String>> hits, ScreenProjection projection) {
        return OVERSHOOT
                * hits.stream()
                        .mapToDouble(Hit::exit)
                        .max()
                        .orElse(2 * ray.origin().distanceTo(projection.camera().target()));
    }

    private static Mark normal(Vec3 point, Vec3 normal, ScreenProjection projection) {
        return new Mark.Arrow(
                point,
                point.plus(normal.times(NORMAL_PIXELS * projection.metresPerPixel(point))),
                Cue.GUIDE,
                Mark.Stroke.THIN);
    }
}
