package dev.skewer.output.plan;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapSubject;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** What cameras see, as a layer of a plan: the map of each area probe, or else of the floors at face height. */
final class MapLayer {
    private static final double OPACITY = 0.5;
    private static final double BLIND_OPACITY = 0.1;
    private static final int STRIPES = 110;
    private static final Pen HATCH = Pen.of(Ink.of(Band.BLIND.rgb()), 0.13);

    private final Scene scene;
    private final ScenePicker picker;
    private final LengthUnit unit;
    private final List<CameraMap> maps = new ArrayList<>();
    private final List<Figure> outlines = new ArrayList<>();
    private final Set<PlanLayer.Key> outlineKeys = new LinkedHashSet<>();
    private final List<PlanLayer.Caption> captions = new ArrayList<>();

    private MapLayer(Scene scene, ScenePicker picker, LengthUnit unit) {
        this.scene = scene;
        this.picker = picker;
        this.unit = unit;
    }

    /** {@code scene} has only the storey's probes. */
    static PlanLayer of(Scene scene, Storey storey, ScenePicker picker, LengthUnit unit, Progress progress) {
        MapLayer layer = new MapLayer(scene, picker, unit);
        List<Probe> areas = scene.probes().stream()
                .filter(probe -> probe.area().isPresent())
                .toList();
        if (areas.isEmpty()) {
            layer.maps.add(CameraMap.ofFloors(scene, storey, picker, MapSubject.FACE_HEIGHT, scene.bands(), progress));
        } else {
            layer.addMaps(areas, progress);
            Probes.answers(scene, picker, areas, progress).forEach(layer::addOutline);
        }
        return layer.drawn(storey, areas.size() <= 1);
    }

    /** Each has its own height and cameras, so where two overlap, the smaller one's map is drawn. */
    private void addMaps(List<Probe> areas, Progress progress) {
        List<MapSubject> subjects = areas.stream()
                .map(probe -> MapSubject.of(probe.area().orElseThrow(), scene))
                .sorted(Comparator.comparingDouble(subject -> subject.region().getArea()))
                .toList();
        double longest = subjects.stream().mapToDouble(MapLayer::lengthOf).max().orElseThrow();
        Geometry taken = PlanShapes.FACTORY.createPolygon();
        for (MapSubject subject : subjects) {
            Geometry own = OverlayNGRobust.overlay(subject.region(), taken, OverlayNG.DIFFERENCE);
            taken = OverlayNGRobust.overlay(subject.region(), taken, OverlayNG.UNION);
            CameraMap.Detail detail = 3 * lengthOf(subject) < longest ? CameraMap.Detail.MEDIUM : CameraMap.Detail.FINE;
            maps.add(CameraMap.of(subject.within(own), picker, scene.bands(), detail, progress));
        }
    }

    private static double lengthOf(MapSubject subject) {
        return subject.region().getEnvelopeInternal().maxExtent();
    }

    private void addOutline(Answer answer) {
        Area area = answer.probe().area().orElseThrow();
        Ink ink = !answer.ok() ? Overlays.FAILING : area.isRule() ? Overlays.PASSING : Ink.BLACK;
        // The dashes tell a failure in grey too.
        Pen pen = answer.ok() ? Pen.of(ink, 0.35) : Pen.of(ink, 0.35).dashed(2);
        outlines.add(new Figure.Strokes(List.of(Overlays.line(area.outline())), true, pen));
        outlineKeys.add(new PlanLayer.Key(
                !answer.ok() ? "Area that fails" : area.isRule() ? "Area that passes" : "Area", null, pen));
        Double density = area.density();
        String found = answer.error() != null
                ? "no answer"
                : answer.result().forWindow(scene, unit).value()
                        + (density == null || density == 0 ? " seen" : " at " + Quantity.DENSITY.format(density))
                        + Steepest.phrase(Steepest.orAny(area.steepest()));
        Point middle = PlanShapes.polygon(area.outline(), List.of()).getInteriorPoint();
        captions.add(new PlanLayer.Caption(
                answer.probe().name() + ": " + found, new PlanPoint(middle.getX(), middle.getY()), ink));
    }

    /** Shares are given for a {@code single} map. Of several, they would mix what different rules count. */
    private PlanLayer drawn(Storey storey, boolean single) {
        double spacing =
                maps.stream().mapToDouble(map -> map.extent().maxExtent()).max().orElseThrow() / STRIPES;
        Map<Band, List<List<double[]>>> areas = new EnumMap<>(Band.class);
        List<double[]> stripes = new ArrayList<>();
        for (CameraMap map : maps) {
            MapShapes shapes = new MapShapes(map);
            shapes.rectangles().forEach((band, found) -> areas.computeIfAbsent(band, none -> new ArrayList<>())
                    .addAll(found));
            stripes.addAll(shapes.stripes(spacing));
        }
        String heights = maps.stream()
                .map(map -> unit.formatShort(Rounding.tidy(map.subject().y() - storey.elevation())))
                .distinct()
                .collect(Collectors.joining(", "));
        List<Figure> figures = new ArrayList<>();
        List<PlanLayer.Key> legend = new ArrayList<>();
        areas.forEach((band, found) -> {
            Ink ink = Ink.of(band.rgb()).withOpacity(band == Band.BLIND ? BLIND_OPACITY : OPACITY);
            String title = band.title()
                    + (band.isGraded()
                            ? " ≥ " + Quantity.DENSITY.format(scene.bands().of(band))
                            : " at " + heights);
            figures.add(new Figure.Fill(found, ink));
            legend.add(new PlanLayer.Key(
                    title + (single ? ": " + Decimals.percent(maps.get(0).share(band)) + "%" : ""),
                    ink,
                    band == Band.BLIND ? HATCH : null));
        });
        if (!figures.isEmpty()) {
            figures.add(new Figure.Strokes(stripes, false, HATCH));
            legend.add(new PlanLayer.Key(scene.bands().title(), null, null));
        }
        figures.addAll(outlines);
        legend.addAll(outlineKeys);
        return new PlanLayer("MAP", figures, true, legend, captions);
    }
}
