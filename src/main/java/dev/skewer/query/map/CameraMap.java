package dev.skewer.query.map;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Lattice;
import dev.skewer.query.sensors.LatticeBlock;
import dev.skewer.query.sensors.Sight;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What cameras see of a level plane, as square cells that each have the {@link Band} of their middle. */
public final class CameraMap {
    /** A cell that is outside the region, or in a solid. The others hold their band's place in {@link #bands}, from 1. */
    private static final byte NONE = 0;

    private static final byte BLIND = 1;

    public enum Detail {
        /** Quick enough to follow a drag. */
        COARSE(97, 1000),
        MEDIUM(513, 10_000),
        FINE(1537, 200_000);

        /** Along the longer side. */
        private final int cells;

        /** The points that the shares are counted on. */
        private final int samples;

        Detail(int cells, int samples) {
            this.cells = cells;
            this.samples = samples;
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
    private final int[] counts;

    /** From worst to best. */
    private final List<Band> bands;

    /** By a cell's code, the density that the next better band needs. */
    private final double[] toBetter;

    private CameraMap(MapSubject subject, DensityBands limits, Detail detail) {
        this.subject = subject;
        this.limits = limits;
        this.detail = detail;
        this.bands = Stream.concat(Stream.of(Band.BLIND, Band.SEEN), limits.graded().stream())
                .toList();
        this.toBetter = Stream.concat(Stream.of(0.0, 0.0), limits.densities().stream())
                .mapToDouble(density -> density)
                .toArray();
        this.counts = new int[bands.size() + 1];
        Envelope box =
                subject.region().getArea() > 0 ? subject.region().getEnvelopeInternal() : new Envelope(0, 1, 0, 1);
        this.cell = box.maxExtent() / detail.cells;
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
        if (subject.region().getArea() > 0) {
            List<Sight> sights = subject.cameras().stream()
                    .map(camera -> new Sight(camera, subject.steepest()))
                    .toList();
            map.fill(sights, picker, share -> progress.report(0.8 * share));
            map.count(sights, picker, share -> progress.report(0.8 + 0.2 * share));
        }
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
        return code == NONE ? null : bands.get(code - 1);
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
        return Arrays.stream(counts).sum() == 0;
    }

    /** The share of the free area that is blind; or for any other band, that is seen at least so well. */
    public double share(Band band) {
        int first = bands.indexOf(band) + 1;
        int count = Arrays.stream(counts, first, band == Band.BLIND ? first + 1 : counts.length)
                .sum();
        return isEmpty() ? 0 : (double) count / Arrays.stream(counts).sum();
    }

    private int cellsOver(double length) {
        return Math.max(1, (int) Math.ceil(length / cell - 1e-6));
    }

    private void fill(List<Sight> sights, ScenePicker picker, Progress progress) {
        Vec3 first = new Vec3(extent.getMinX() + cell / 2, subject.y(), extent.getMinY() + cell / 2);
        List<LatticeBlock> blocks = new Lattice(first, Vec3.X.times(cell)).within(subject.region());
        Parallel.forEach(blocks.size(), progress, index -> {
            LatticeBlock block = blocks.get(index);
            byte[] codes = codesOf(block, sights, picker);
            for (int number = 0; number < codes.length; number++) {
                if (codes[number] != NONE) {
                    cells[block.row(number) * columns + block.column(number)] = codes[number];
                }
            }
        });
    }

    /** On points of their own, since the cells can fall in step with rows of racks. */
    private void count(List<Sight> sights, ScenePicker picker, Progress progress) {
        List<LatticeBlock> blocks =
                Lattice.sampling(subject.region(), subject.y(), detail.samples).within(subject.region());
        byte[][] codes = new byte[blocks.size()][];
        Parallel.forEach(codes.length, progress, index -> codes[index] = codesOf(blocks.get(index), sights, picker));
        for (byte[] block : codes) {
            for (byte code : block) {
                counts[code] += code == NONE ? 0 : 1;
            }
        }
    }

    /** What a cell would hold at each point of a block, by its number. */
    private byte[] codesOf(LatticeBlock block, List<Sight> sights, ScenePicker picker) {
        BitSet free = block.free(picker);
        byte[] best = new byte[free.length()];
        byte[] offered = new byte[best.length];
        free.stream().forEach(number -> best[number] = BLIND);
        for (Sight sight : sights) {
            // A camera that would do no better needs no ray.
            BitSet better = LatticeBlock.those(free, number -> {
                Vec3 point = block.point(number);
                byte code = best[number];
                while (code < toBetter.length
                        && (code == best[number]
                                ? sight.serves(point, toBetter[code])
                                : sight.resolves(point, toBetter[code]))) {
                    code++;
                }
                offered[number] = code;
                return code > best[number];
            });
            block.seenBy(sight, better, picker).stream().forEach(number -> best[number] = offered[number]);
        }
        return best;
    }
}
