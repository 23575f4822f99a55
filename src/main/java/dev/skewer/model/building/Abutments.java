package dev.skewer.model.building;

import dev.skewer.model.planar.HalfPlane;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Stops the open end of a wall flush with the faces of the walls that it ends in or on. */
public final class Abutments {
    /** Walls that are this close touch. */
    public static final double TOUCH = 1e-5;

    /** An end that meets a face at a smaller sine than this runs along it. */
    private static final double LEAST_SINE = 0.02;

    private final WallEnd end;
    private final List<Polygon> hosts;
    private final List<PlanSegment> faces;

    /** Where a line along the wall runs into a face, as the distance back from the end. */
    private record Entry(PlanSegment face, double back) {}

    private Abutments(WallEnd end, List<Polygon> hosts) {
        this.end = end;
        this.hosts = hosts;
        this.faces = hosts.stream()
                .flatMap(PlanShapes::edgesOf)
                .map(edge -> new PlanSegment(PlanShapes.point(edge[0]), PlanShapes.point(edge[1])))
                .filter(face -> Math.abs(face.direction().left().dot(end.back())) > LEAST_SINE)
                .toList();
    }

    /**
     * The joint of one end.
     *
     * @param others the convex pieces of the walls near the end
     * @param length that of the wall, which must not be cut away whole
     */
    public static Joint of(WallEnd end, List<Polygon> others, double length) {
        Geometry edge = PlanShapes.FACTORY.createLineString(new Coordinate[] {
            PlanShapes.coordinate(end.at(0, end.half())), PlanShapes.coordinate(end.at(0, -end.half()))
        });
        if (others.stream().noneMatch(other -> other.isWithinDistance(edge, TOUCH))) {
            return Joint.NONE;
        }
        return new Abutments(end, others).joint(length);
    }

    private Joint joint(double length) {
        boolean inside = isInHost(end.at(0, 0));
        Entry middle = entries(0)
                .filter(entry -> inside ? entry.back > -TOUCH : entry.back < TOUCH && isNear(entry))
                .min(Comparator.comparingDouble(entry -> Math.abs(entry.back)))
                .filter(entry -> entry.back < length - TOUCH)
                .orElse(null);
        if (middle == null) {
            return Joint.NONE;
        }
        double sine = Math.abs(middle.face.direction().left().dot(end.back()));
        double spread = 3 * end.half() / sine;
        double[] stops = DoubleStream.concat(
                        DoubleStream.of(-end.half(), end.half()),
                        faces.stream()
                                .flatMap(face -> Stream.concat(
                                        Stream.of(face.from(), face.to()),
                                        faces.stream().flatMap(other -> crossing(face, other).stream())))
                                .filter(corner -> Math.abs(end.line(0).along(corner) - middle.back) < spread)
                                .mapToDouble(end.line(0)::beside)
                                .filter(beside -> Math.abs(beside) < end.half() - TOUCH))
                .sorted()
                .toArray();
        List<List<HalfPlane>> regions = new ArrayList<>();
        DoubleSummaryStatistics backs = new DoubleSummaryStatistics();
        PlanPoint left = end.back().left();
        PlanSegment square = new PlanSegment(end.at(0, 0), end.at(0, 1));
        PlanSegment last = null;
        for (int next = 1; next < stops.length; next++) {
            if (stops[next] - stops[next - 1] < TOUCH) {
                continue;
            }
            // What passes the other wall by keeps its square end.
            PlanSegment face = entries((stops[next - 1] + stops[next]) / 2)
                    .filter(entry -> Math.abs(entry.back - middle.back) < spread)
                    .min(Comparator.comparingDouble(entry -> Math.abs(entry.back - middle.back)))
                    .map(Entry::face)
                    .orElse(square);
            backs.accept(backOf(face, stops[next - 1]));
            backs.accept(backOf(face, stops[next]));
            if (last == null || Math.max(Math.abs(last.beside(face.from())), Math.abs(last.beside(face.to()))) > 1e-9) {
                List<HalfPlane> region =
                        new ArrayList<>(List.of(HalfPlane.through(face.from(), face.to(), end.back())));
                if (last != null) {
                    regions.get(regions.size() - 1).add(new HalfPlane(end.at(0, stops[next - 1]), left.times(-1)));
                    region.add(new HalfPlane(end.at(0, stops[next - 1]), left));
                }
                regions.add(region);
                last = face;
            }
        }
        return Math.max(backs.getMax(), -backs.getMin()) < 1e-9
                ? Joint.NONE
                // An arc strays from its last direction, so it is given more than a straight wall needs.
                : new Joint(Math.max(0, -backs.getMin()), 2 * Math.max(0, backs.getMax()), regions);
    }

    private static Optional<PlanPoint> crossing(PlanSegment one, PlanSegment other) {
        return one.crossing(other, one.from(), 1e-6)
                .filter(point -> one.distanceTo(point) < TOUCH && other.distanceTo(point) < TOUCH);
    }

    /** Whether an entry ahead of the end leads into a wall that the end touches, and not across a room. */
    private boolean isNear(Entry entry) {
        double sine = Math.abs(entry.face.direction().left().dot(end.back()));
        return -entry.back * sine < end.half() + TOUCH;
    }

    private Stream<Entry> entries(double toTheLeft) {
        return faces.stream()
                .map(face -> new Entry(face, backOf(face, toTheLeft)))
                .filter(entry -> entry.face.distanceTo(end.at(entry.back, toTheLeft)) < 1e-8)
                .filter(entry -> isInHost(end.at(entry.back - TOUCH, toTheLeft))
                        && !isInHost(end.at(entry.back + TOUCH, toTheLeft)));
    }

    private double backOf(PlanSegment face, double toTheLeft) {
        return -face.beside(end.at(0, toTheLeft)) / face.direction().left().dot(end.back());
    }

    private boolean isInHost(PlanPoint point) {
        return hosts.stream()
                .anyMatch(host -> SimplePointInAreaLocator.containsPointInPolygon(PlanShapes.coordinate(point), host));
    }
}
