package dev.skewer.output.plan;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.probes.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** A dimension in the drawing's metres, as points with z = 0. It measures from {@code from} to {@code to}, and is drawn from {@code start} to {@code end}. */
record DimensionLine(Vec3 from, Vec3 to, Vec3 start, Vec3 end, double length) {
    /** From what is measured to a line that was given no place, and from one such line to the next. In millimetres. */
    private static final double SPACING = 8;

    private static final double SAME = 5e-4;

    /** The scene's dimensions that show from above, and the overall ones round {@code extent} that they do not already give. */
    static List<DimensionLine> arranged(
            List<Dimension.Line> given, Extent extent, boolean overall, Envelope drawn, PlanScale scale) {
        Envelope main = extent.bounds();
        double step = SPACING / scale.millimetres();
        Vec3 middle = main.isNull() ? Vec3.ZERO : new Vec3(main.centre().x, main.centre().y, 0);
        List<DimensionLine> lines = new ArrayList<>();
        List<DimensionLine> unplaced = new ArrayList<>();
        for (Dimension.Line line : given) {
            DimensionLine flat = new DimensionLine(
                    flat(line.from()), flat(line.to()), flat(line.start()), flat(line.end()), line.length());
            if (flat.start.distanceTo(flat.end) > SAME) {
                (flat.from.distanceTo(flat.start) > SAME ? lines : unplaced).add(flat);
            }
        }
        unplaced.sort(Comparator.comparingDouble(DimensionLine::length));
        for (DimensionLine line : unplaced) {
            Vec3 away = line.up().times(line.start.minus(middle).dot(line.up()) < 0 ? -step : step);
            DimensionLine moved = line.movedBy(away);
            while (lines.stream().anyMatch(moved.crowds(0.9 * step))) {
                moved = moved.movedBy(away);
            }
            lines.add(moved);
        }
        if (overall && !main.isNull()) {
            Envelope taken = new Envelope(drawn);
            lines.forEach(line -> line.addTo(taken));
            double y = nearerSide(main.getMinY(), main.getMaxY(), taken.getMinY(), taken.getMaxY(), step);
            double x = -nearerSide(-main.getMaxX(), -main.getMinX(), -taken.getMaxX(), -taken.getMinX(), step);
            Stream.of(
                            extent.across(point(main.getMinX(), y), point(main.getMaxX(), y)),
                            extent.across(point(x, main.getMinY()), point(x, main.getMaxY())))
                    .filter(line -> line.length > SAME && lines.stream().noneMatch(line::repeats))
                    .toList()
                    .forEach(lines::add);
        }
        return lines;
    }

    /** Along it, so that its text reads from the bottom or the right of the sheet. */
    Vec3 along() {
        Vec3 along = end.minus(start).normalized();
        return along.x() < -1e-6 || (along.x() < 1e-6 && along.y() < 0) ? along.negated() : along;
    }

    /** Towards the top of its text. */
    Vec3 up() {
        return Vec3.Z.cross(along());
    }

    void addTo(Envelope bounds) {
        Stream.of(from, to, start, end).forEach(point -> bounds.expandToInclude(point.x(), point.y()));
    }

    /** Just outside what is taken, on the side where that is nearer; the high side if they are alike. */
    private static double nearerSide(double low, double high, double takenLow, double takenHigh, double step) {
        return takenHigh - high <= low - takenLow + SAME ? takenHigh + step : takenLow - step;
    }

    private DimensionLine movedBy(Vec3 offset) {
        return new DimensionLine(from, to, start.plus(offset), end.plus(offset), length);
    }

    private Predicate<DimensionLine> crowds(double distance) {
        return other -> isParallelTo(other)
                && Math.abs(other.start.minus(start).dot(up())) < distance
                && Math.abs(other.start.plus(other.end).minus(start).minus(end).dot(along()))
                        < start.distanceTo(end) + other.start.distanceTo(other.end) - SAME;
    }

    private boolean repeats(DimensionLine other) {
        return isParallelTo(other) && Math.abs(length - other.length) < SAME;
    }

    private boolean isParallelTo(DimensionLine other) {
        return along().dot(other.along()) > 0.9999;
    }

    private static Vec3 flat(Vec3 world) {
        return point(world.x(), -world.z());
    }

    private static Vec3 point(double x, double y) {
        return new Vec3(x, y, 0);
    }
}
