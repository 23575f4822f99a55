package dev.skewer.output.plan;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapSubject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What all cameras see, as a layer of a plan: that of the scene's first area probe, or else of the floors at face height. */
final class MapLayer {
    private static final double OPACITY = 0.5;
    private static final double BLIND_OPACITY = 0.1;
    private static final int STRIPES = 110;

    private final CameraMap map;
    private final double cell;

    /** Cells of one band in a row, from {@code first} up to {@code end}. */
    private record Run(Band band, int first, int end) {}

    private MapLayer(CameraMap map) {
        this.map = map;
        this.cell = map.extent().getWidth() / map.columns();
    }

    static PlanLayer of(Scene scene, Storey storey, ScenePicker picker, LengthUnit unit, Progress progress) {
        CameraMap map = scene.probes().stream()
                .flatMap(probe -> probe.area().stream())
                .findFirst()
                .map(area -> CameraMap.of(
                        MapSubject.of(area, scene), picker, scene.bands(), CameraMap.Detail.FINE, progress))
                .orElseGet(() ->
                        CameraMap.ofFloors(scene, storey, picker, MapSubject.FACE_HEIGHT, scene.bands(), progress));
        return new MapLayer(map).layer(unit);
    }

    private PlanLayer layer(LengthUnit unit) {
        Pen hatch = Pen.of(Ink.of(Band.BLIND.rgb()), 0.13);
        List<Figure> figures = new ArrayList<>();
        List<PlanLayer.Key> legend = new ArrayList<>();
        rectangles().forEach((band, areas) -> {
            Ink ink = Ink.of(band.rgb()).withOpacity(band == Band.BLIND ? BLIND_OPACITY : OPACITY);
            String title = Band.GRADED.contains(band)
                    ? "≥ " + Quantity.DENSITY.format(map.limits().of(band))
                    : band.title() + " at " + unit.formatShort(map.subject().y());
            figures.add(new Figure.Fill(areas, ink));
            legend.add(new PlanLayer.Key(
                    title + ": " + Decimals.percent(map.share(band)) + "%", ink, band == Band.BLIND ? hatch : null));
        });
        if (!figures.isEmpty()) {
            figures.add(new Figure.Strokes(stripes(), false, hatch));
        }
        return new PlanLayer("MAP", figures, true, legend);
    }

    /** Each band's cells as rectangles: equal runs in neighbouring rows make one. */
    private Map<Band, List<List<double[]>>> rectangles() {
        Map<Band, List<List<double[]>>> areas = new EnumMap<>(Band.class);
        Map<Run, Integer> open = new LinkedHashMap<>();
        for (int row = 0; row <= map.rows(); row++) {
            List<Run> runs = row < map.rows() ? runsIn(row) : List.of();
            int below = row;
            open.entrySet().removeIf(entry -> {
                Run run = entry.getKey();
                if (runs.contains(run)) {
                    return false;
                }
                areas.computeIfAbsent(run.band, band -> new ArrayList<>())
                        .add(List.of(Figure.rectangle(
                                x(run.first),
                                y(below),
                                (run.end - run.first) * cell,
                                (below - entry.getValue()) * cell)));
                return true;
            });
            runs.forEach(run -> open.putIfAbsent(run, below));
        }
        return areas;
    }

    private List<Run> runsIn(int row) {
        List<Run> runs = new ArrayList<>();
        for (int first = 0, end = 1; first < map.columns(); first = end++) {
            Band band = map.at(first, row);
            while (end < map.columns() && map.at(end, row) == band) {
                end++;
            }
            if (band != null) {
                runs.add(new Run(band, first, end));
            }
        }
        return runs;
    }

    /** Falling lines over the blind cells. A zone's hatch rises. */
    private List<double[]> stripes() {
        List<double[]> lines = new ArrayList<>();
        for (int offset = -map.rows();
                offset < map.columns();
                offset += Math.max(map.columns(), map.rows()) / STRIPES) {
            int start = -1;
            for (int row = 0; row <= map.rows(); row++) {
                int column = offset + row;
                boolean blind =
                        row < map.rows() && column >= 0 && column < map.columns() && map.at(column, row) == Band.BLIND;
                if (!blind && start >= 0) {
                    lines.add(new double[] {x(offset + start), y(start), x(column), y(row)});
                }
                start = !blind ? -1 : start < 0 ? row : start;
            }
        }
        return lines;
    }

    private double x(int column) {
        return map.extent().getMinX() + column * cell;
    }

    private double y(int row) {
        return -(map.extent().getMinY() + row * cell);
    }
}
