package dev.skewer.query.routes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** The walking distance over one floor, at the world's height {@code y}, in bands from the nearest. */
public record DistanceMap(double y, List<Band> bands) {
    /** From near to far, ever darker. */
    private static final int[] COLORS = {0xf2f7c4, 0xc3e6a8, 0x86cfb0, 0x4db1c2, 0x3585bb, 0x3a55a4};

    private static final int TOO_FAR = 0xe5533d;
    private static final int NO_WAY_OUT = 0x8e1b6b;

    /**
     * Where the distance is more than {@code from} and at most {@code to}. Both are infinite where there is no way out.
     *
     * @param areas rectangles that do not overlap, each as its four corners
     */
    public record Band(double from, double to, int rgb, List<List<PlanPoint>> areas) {
        public String title(LengthUnit unit) {
            return Double.isInfinite(from)
                    ? "No way out"
                    : Double.isInfinite(to)
                            ? "Walk over " + unit.formatShort(from)
                            : "Walk up to " + unit.formatShort(to);
        }
    }

    /** Cells of one band in a row, from {@code first} up to {@code end}. */
    private record Run(int band, int first, int end) {}

    /** A round length, in steps of which the bands reach {@code range}. */
    static double stepFor(double range) {
        double decade = Math.pow(10, Math.floor(Math.log10(Math.max(1, range / COLORS.length))));
        return DoubleStream.of(1, 2, 2.5, 5, 7.5)
                .map(step -> step * decade)
                .filter(step -> step * COLORS.length >= range)
                .findFirst()
                .orElse(10 * decade);
    }

    /** {@code limit} is infinite if there is none. */
    static DistanceMap of(Survey survey, double step, double limit) {
        List<Band> bands = new ArrayList<>();
        for (int number = 0; number < COLORS.length && number * step < limit; number++) {
            bands.add(new Band(number * step, Math.min(limit, (number + 1) * step), COLORS[number], new ArrayList<>()));
        }
        int graded = bands.size();
        bands.add(new Band(limit, Double.POSITIVE_INFINITY, TOO_FAR, new ArrayList<>()));
        bands.add(new Band(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, NO_WAY_OUT, new ArrayList<>()));
        PlanGrid grid = survey.level.roadmap.grid;
        int[] cells = new int[grid.size()];
        Arrays.setAll(cells, cell -> {
            double distance = survey.distanceFrom(cell);
            return Double.isNaN(distance)
                    ? -1
                    : Double.isInfinite(distance)
                            ? graded + 1
                            : distance > limit ? graded : Math.min(graded - 1, (int) (distance / step));
        });
        addRectangles(cells, grid, bands);
        return new DistanceMap(
                survey.level.y,
                bands.stream().filter(band -> !band.areas.isEmpty()).toList());
    }

    /** Equal runs in neighbouring rows make one. The grid's last row and column are empty, which ends all runs. */
    private static void addRectangles(int[] cells, PlanGrid grid, List<Band> bands) {
        Map<Run, Integer> since = new LinkedHashMap<>();
        double half = grid.cell() / 2;
        for (int row = 0; row < grid.rows(); row++) {
            Map<Run, Integer> going = new LinkedHashMap<>();
            int start = row * grid.columns();
            for (int first = 0, column = 1; column < grid.columns(); column++) {
                if (cells[start + column] != cells[start + first]) {
                    Run run = new Run(cells[start + first], first, column);
                    going.put(run, Objects.requireNonNullElse(since.remove(run), row));
                    first = column;
                }
            }
            double bottom = grid.z(row) - half;
            since.forEach((run, firstRow) -> {
                double left = grid.x(run.first) - half;
                double right = grid.x(run.end) - half;
                double top = grid.z(firstRow) - half;
                if (run.band >= 0) {
                    bands.get(run.band)
                            .areas
                            .add(List.of(
                                    new PlanPoint(left, top),
                                    new PlanPoint(right, top),
                                    new PlanPoint(right, bottom),
                                    new PlanPoint(left, bottom)));
                }
            });
            since = going;
        }
    }
}
