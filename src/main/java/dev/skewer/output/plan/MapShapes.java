package dev.skewer.output.plan;

import dev.skewer.model.sensor.Band;
import dev.skewer.output.sheet.Figure;
import dev.skewer.query.map.CameraMap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A map's cells as shapes for a sheet. */
final class MapShapes {
    private final CameraMap map;
    private final double cell;

    /** Cells of one band in a row, from {@code first} up to {@code end}. */
    private record Run(Band band, int first, int end) {}

    MapShapes(CameraMap map) {
        this.map = map;
        this.cell = map.extent().getWidth() / map.columns();
    }

    /** Each band's cells as rectangles: equal runs in neighbouring rows make one. */
    Map<Band, List<List<double[]>>> rectangles() {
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

    /** Falling lines over the blind cells, {@code spacing} metres apart. A zone's hatch rises. */
    List<double[]> stripes(double spacing) {
        List<double[]> lines = new ArrayList<>();
        for (int offset = -map.rows(); offset < map.columns(); offset += Math.max(1, (int) (spacing / cell))) {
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
