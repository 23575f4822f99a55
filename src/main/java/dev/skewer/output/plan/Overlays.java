package dev.skewer.output.plan;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.sensor.CameraNumbering;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.PtzReach;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Adds what cameras see, the cameras themselves, routes and escapes to a plan. */
public final class Overlays {
    private static final Ink CAMERA = Ink.of(0x4b2e9e);
    static final Ink PASSING = Ink.of(0x0b6e4f);
    static final Ink FAILING = Ink.of(0xb3261e);
    private static final int ROUND = 20;

    private final Scene scene;
    private final Storey storey;
    private final ScenePicker picker;
    /** About a millimetre on the sheet, in metres. Symbols are sized before the scale is known. */
    private final double step;

    private Overlays(Scene whole, Storey storey) {
        this.scene = StoreyFilter.applied(whole, storey);
        this.storey = storey;
        this.picker = ScenePicker.of(scene.objects());
        Vec3 size = picker.bounds().isEmpty() ? Vec3.ONE : picker.bounds().size();
        this.step = Math.max(size.x(), 1.4 * size.z()) / 260;
    }

    /** Whether a storey has anything for it. */
    public static boolean appliesTo(Scene scene, Storey storey, PlanSettings.Overlay overlay) {
        StoreyFilter here = new StoreyFilter(scene.objects(), storey);
        return switch (overlay) {
            case MAP ->
                scene.activeCameras().stream()
                        .anyMatch(camera -> camera.optics().resolution() != null);
            case CAMERAS -> scene.activeCameras().stream().anyMatch(camera -> here.holds(camera.object()));
            case ROUTES ->
                scene.probes().stream()
                        .anyMatch(probe -> Set.of(ProbeKind.ROUTE, ProbeKind.ACCESS)
                                        .contains(probe.question().kind())
                                && here.holds(probe));
            case ESCAPE ->
                scene.probes().stream()
                        .anyMatch(probe -> probe.question().kind() == ProbeKind.ESCAPE && here.holds(probe));
        };
    }

    public static Plan addTo(
            Plan plan, Scene scene, Set<PlanSettings.Overlay> wanted, LengthUnit unit, Progress progress) {

        if (wanted.isEmpty()) {
            return plan;
        }
        Overlays overlays = new Overlays(scene, plan.storey());
        Plan result = plan;
        for (PlanSettings.Overlay overlay : new TreeSet<>(wanted)) {
            List<PlanLayer> layers =
                    switch (overlay) {
                        case MAP ->
                            List.of(MapLayer.of(overlays.scene, plan.storey(), overlays.picker, unit, progress));
                        case CAMERAS -> List.of(overlays.cameras());
                        case ROUTES -> List.of(overlays.ways(unit, progress).routes());
                        case ESCAPE ->
                            overlays.ways(unit, progress)
                                    .escapes(!wanted.contains(PlanSettings.Overlay.MAP)
                                            || !appliesTo(scene, plan.storey(), PlanSettings.Overlay.MAP));
                    };
            for (PlanLayer layer : layers) {
                result = layer.figures().isEmpty() ? result : result.with(layer);
            }
        }
        return result;
    }

    /** A dot with a wedge as wide as its view; one that looks straight down or up has a ring. */
    private PlanLayer cameras() {
        Pen pen = Pen.of(CAMERA, 0.3);
        Pen dashed = Pen.of(CAMERA, 0.2).dashed(1.5);
        CameraNumbering marks = new CameraNumbering(scene.activeCameras());
        Set<PlanLayer.Key> legend = new LinkedHashSet<>(List.of(new PlanLayer.Key("Camera", CAMERA, pen)));
        List<Figure> figures = new ArrayList<>();
        List<PlanLayer.Caption> captions = new ArrayList<>();
        StoreyFilter here = new StoreyFilter(scene.objects(), storey);
        for (NamedCamera named : scene.activeCameras().stream()
                .filter(one -> here.holds(one.object()))
                .toList()) {
            PlanPoint eye = PlanPoint.of(named.camera().eye());
            PlanPoint forward = PlanPoint.of(named.camera().forward());
            // A fisheye that is tilted a little still sees all round.
            boolean upright = forward.length() < (named.optics().angle() instanceof Optics.Fisheye ? 0.5 : 0.1);
            double heading = Math.atan2(-forward.z(), forward.x());
            double half = named.camera().isOrthographic()
                    ? 0
                    : Math.toRadians(named.spec().degreesAcross() / 2);
            double[] wedge = upright
                    ? arc(eye, 3 * step, 0, Math.PI)
                    : DoubleStream.concat(
                                    DoubleStream.of(eye.x(), -eye.z()),
                                    DoubleStream.of(arc(eye, 9 * step, heading, half)))
                            .toArray();
            figures.add(Figure.Fill.of(wedge, Ink.WHITE.withOpacity(0.55)));
            figures.add(new Figure.Strokes(List.of(wedge), true, pen));
            figures.add(Figure.Fill.of(arc(eye, 1.2 * step, 0, Math.PI), CAMERA));
            captions.add(new PlanLayer.Caption(marks.caption(named), eye, CAMERA));
            List<PlanPoint> reach =
                    PtzReach.of(named, picker).stream().map(PlanPoint::of).toList();
            if (!reach.isEmpty()) {
                figures.add(new Figure.Strokes(List.of(line(reach)), true, dashed));
                legend.add(
                        new PlanLayer.Key("PTZ's reach at " + Quantity.DENSITY.format(PtzReach.DENSITY), null, dashed));
            }
        }
        return new PlanLayer("CAMERAS", figures, false, List.copyOf(legend), captions);
    }

    private WayLayers ways(LengthUnit unit, Progress progress) {
        return new WayLayers(scene, picker, step, unit, progress);
    }

    static double[] line(List<PlanPoint> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), -point.z()))
                .toArray();
    }

    static double[] arc(PlanPoint centre, double radius, double middle, double half) {
        return IntStream.rangeClosed(0, ROUND)
                .mapToDouble(side -> middle + half * (2.0 * side / ROUND - 1))
                .flatMap(angle ->
                        DoubleStream.of(centre.x() + radius * Math.cos(angle), -centre.z() + radius * Math.sin(angle)))
                .toArray();
    }
}
