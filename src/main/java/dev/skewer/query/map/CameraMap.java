package dev.skewer.query.map;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.AreaSamples;
import dev.skewer.query.sensors.Sight;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;

/**
 * What cameras see of a level plane, as square cells that each have a {@link Band}. Rays are cast from a wide lattice of
 * cells, and then only where neighbours differ, so an edge is sharp and an even area costs little.
 */
public final class CameraMap {
    /** A cell that is outside the region, or in a solid. The others hold their band's place in {@link #BANDS}, from 1. */
    private static final byte NONE = 0;

    private static final int BATCH = 100;
    private static final List<Band> BANDS = List.of(Band.values());

    public enum Detail {
        /** Quick enough to follow a drag. */
        COARSE(48, 2, 1000),
        MEDIUM(128, 4, 10_000),
        FINE(384, 4, 200_000);

        /** The lattice's steps along the longer side, and the cells in a step. */
        private final int steps;

        private final int stride;

        /** The points that the shares are counted on. */
        private final int samples;

        Detail(int steps, int stride, int samples) {
            this.samples = samples;
            this.steps = steps;
            this.stride = stride;
        }
    }

    private final MapSubject subject;
    private final DensityBands limits;
    private final Detail detail;
    private final Envelope extent;
    private final double cell;
    private final int columns;
    private final int rows;
    private final byte[] cells;
    private final int[] counts = new int[BANDS.size() + 1];

    private CameraMap(MapSubject subject, DensityBands limits, Detail detail) {
        this.subject = subject;
        this.limits = limits;
        this.detail = detail;
        Envelope box =
                subject.region().getArea() > 0 ? subject.region().getEnvelopeInternal() : new Envelope(0, 1, 0, 1);
        this.cell = box.maxExtent() / (detail.steps * detail.stride + 1);
        this.columns = cellsOver(box.getWidth());
        this.rows = cellsOver(box.getHeight());
        this.extent =
                new Envelope(box.getMinX(), box.getMinX() + columns * cell, box.getMinY(), box.getMinY() + rows * cell);
        this.cells = new byte[columns * rows];
    }

    /** The floors at {@code height} above the main one, in full detail. */
    public static CameraMap ofFloors(
            Scene scene, Storey storey, ScenePicker picker, double height, DensityBands limits, Progress progress) {
        return of(
                MapSubject.of(Floors.of(scene, storey, picker), height, scene), picker, limits, Detail.FINE, progress);
    }

    public static CameraMap of(
            MapSubject subject, ScenePicker picker, DensityBands limits, Detail detail, Progress progress) {
        CameraMap map = new CameraMap(subject, limits, detail);
        Sampler sampler = map.new Sampler(picker);
        map.fill(sampler, progress);
        map.count(sampler, progress);
        return map;
    }

    public MapSubject subject() {
        return subject;
    }

    public DensityBands limits() {
        return limits;
    }

    public Detail detail() {
        return detail;
    }

    /** What the cells cover; its x and y are the world's x and z. Row 0 is at the least z, which is the top of a plan. */
    public Envelope extent() {
        return extent.copy();
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Null outside the region, and in solids and glass. */
    public @Nullable Band at(int column, int row) {
        byte code = cells[row * columns + column];
        return code == NONE ? null : BANDS.get(code - 1);
    }

    public Optional<Band> at(PlanPoint point) {
        double column = (point.x() - extent.getMinX()) / cell;
        double row = (point.z() - extent.getMinY()) / cell;
        return column >= 0 && column < columns && row >= 0 && row < rows
                ? Optional.ofNullable(at((int) column, (int) row))
                : Optional.empty();
    }

    /** Whether none of the region is free. */
    public boolean isEmpty() {
        return counts[NONE] == detail.samples;
    }

    /** The share of the free area that is blind; or for any other band, that is seen at least so well. */
    public double share(Band band) {
        int first = BANDS.indexOf(band) + 1;
        int count = Arrays.stream(counts, first, band == Band.BLIND ? first + 1 : counts.length)
                .sum();
        return isEmpty() ? 0 : (double) count / (detail.samples - counts[NONE]);
    }

    /** Whole strides and one more cell, so that the lattice has a point at each end. */
    private int cellsOver(double length) {
        return Math.max(1, (int) Math.ceil((length / cell - 1 - 1e-6) / detail.stride)) * detail.stride + 1;
    }

    private void fill(Sampler sampler, Progress progress) {
        for (int stride = detail.stride; stride >= 1; stride /= 2) {
            int step = stride;
            Parallel.forEach((rows - 1) / step + 1, progress, line -> {
                int row = line * step;
                for (int column = 0; column < columns; column += step) {
                    if (step == detail.stride) {
                        cells[row * columns + column] = sampler.at(column, row);
                    } else if ((column | row) % (2 * step) != 0) {
                        int agreed = agreedRound(column, row, 2 * step);
                        cells[row * columns + column] = agreed < 0 ? sampler.at(column, row) : (byte) agreed;
                    }
                }
            });
        }
    }

    /** On evenly spread points of their own, since a lattice can fall in step with rows of racks. */
    private void count(Sampler sampler, Progress progress) {
        byte[] codes = new byte[detail.samples];
        Parallel.forEachRange(codes.length, BATCH, progress, (from, to) -> {
            for (int index = from; index < to; index++) {
                codes[index] = sampler.at(new PlanPoint(
                        extent.getMinX() + AreaSamples.u(index) * extent.getWidth(),
                        extent.getMinY() + AreaSamples.v(index) * extent.getHeight()));
            }
        });
        for (byte code : codes) {
            counts[code]++;
        }
    }

    /** What the corners of the wider lattice's squares that touch a cell all hold, or −1 if they differ. */
    private int agreedRound(int column, int row, int wide) {
        int left = Math.max(0, column - 1) / wide * wide;
        int top = Math.max(0, row - 1) / wide * wide;
        byte first = cells[top * columns + left];
        for (int down = top; down <= Math.min(rows - 1, row + wide); down += wide) {
            for (int across = left; across <= Math.min(columns - 1, column + wide); across += wide) {
                if (cells[down * columns + across] != first) {
                    return -1;
                }
            }
        }
        return first;
    }

    private final class Sampler {
        private final ScenePicker picker;
        private final List<Sight> sights =
                subject.cameras().stream().map(Sight::new).toList();
        private final IndexedPointInAreaLocator region = new IndexedPointInAreaLocator(subject.region());

        Sampler(ScenePicker picker) {
            this.picker = picker;
        }

        byte at(int column, int row) {
            return at(new PlanPoint(extent.getMinX() + (column + 0.5) * cell, extent.getMinY() + (row + 0.5) * cell));
        }

        byte at(PlanPoint spot) {
            Vec3 point = spot.at(subject.y());
            if (region.locate(PlanShapes.coordinate(spot)) == Location.EXTERIOR || !AreaSamples.isFree(point, picker)) {
                return NONE;
            }
            Band best = Band.BLIND;
            for (Sight sight : sights) {
                if (sight.frames(point)) {
                    Band band = limits.bandOf(sight.densityAt(point));
                    // A camera that would do no better needs no ray.
                    best = band.compareTo(best) > 0 && sight.sees(point, picker) ? band : best;
                }
            }
            return (byte) (BANDS.indexOf(best) + 1);
        }
    }
}
