package dev.skewer.model.building;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A wall as upright boxes, for formats that hold nothing else. Arcs, slanted joints and sloping tops come out inexact. */
public final class WallBlocks {
    private static final double SLIVER = 1e-6;

    /**
     * A box in the wall's own space, with its X along a segment.
     *
     * @param yaw its turn about Y, in degrees
     */
    public record Block(Vec3 center, Vec3 size, double yaw) {}

    private WallBlocks() {}

    public static List<Block> of(WallSpec wall) {
        PlanPath path = wall.path();
        Map<Integer, List<Opening>> openings =
                wall.openings().stream().collect(Collectors.groupingBy(Opening::segment));
        int[] numbers = IntStream.range(0, path.segmentCount())
                .filter(number -> path.segment(number).length() > 0)
                .toArray();
        double half = wall.thickness() / 2;
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            Job.checkCancelled();
            PlanSegment segment = path.segment(numbers[i]);
            PlanSegment before = path.segment(numbers[Math.floorMod(i - 1, numbers.length)]);
            PlanSegment after = path.segment(numbers[(i + 1) % numbers.length]);
            // Both reach to the outside of their corner, but a square one is filled by the earlier alone.
            boolean square = Math.abs(before.endDirection().dot(segment.startDirection())) < 1e-9;
            double start = !path.closed() && i == 0 ? 0 : square ? half : -reach(before, segment, half);
            double end =
                    segment.length() + (!path.closed() && i == numbers.length - 1 ? 0 : reach(segment, after, half));
            addBlocks(wall, segment, start, end, openings.getOrDefault(numbers[i], List.of()), blocks);
        }
        return blocks;
    }

    private static double reach(PlanSegment before, PlanSegment after, double half) {
        return WallFootprint.isTooSharp(before.endDirection(), after.startDirection())
                ? 0
                : Math.min(
                        half,
                        Math.abs(WallFootprint.mitre(before.endDirection(), after.startDirection(), half)
                                .dot(before.endDirection())));
    }

    private static void addBlocks(
            WallSpec wall, PlanSegment segment, double start, double end, List<Opening> openings, List<Block> blocks) {
        double[] stops = DoubleStream.concat(
                        DoubleStream.concat(
                                DoubleStream.of(start, end),
                                IntStream.range(1, segment.pieces(0))
                                        .mapToDouble(piece -> segment.length() * piece / segment.pieces(0))),
                        openings.stream().flatMapToDouble(one -> DoubleStream.of(one.start(), one.end())))
                .filter(stop -> stop >= start && stop <= end)
                .sorted()
                .toArray();

        for (int next = 1; next < stops.length; next++) {
            double middle = (stops[next - 1] + stops[next]) / 2;
            PlanPoint along = segment.directionAt(middle);
            double yaw = Math.toDegrees(Math.atan2(0.0 - along.z(), along.x()));
            Intervals solid = Intervals.of(0, wall.height());
            for (Opening opening : openings) {
                if (Math.abs(middle - opening.at()) < opening.width() / 2) {
                    solid = solid.minus(Intervals.of(opening.sill(), opening.head()));
                }
            }
            for (int top = 1; top < solid.ends().size(); top += 2) {
                double low = solid.ends().get(top - 1);
                Vec3 size = new Vec3(stops[next] - stops[next - 1], solid.ends().get(top) - low, wall.thickness());
                if (size.x() > SLIVER && size.y() > SLIVER) {
                    blocks.add(new Block(segment.at(middle).at(low + size.y() / 2), size, yaw));
                }
            }
        }
    }
}
