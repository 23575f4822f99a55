package dev.skewer.query.routes;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Occurrences;
import dev.skewer.model.Placed;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.MinimumDiameter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * The walking line of a stair between two floors. It is read from the treads' faces, so it is the same for a built stair, the catalogue's steps and a mesh from an IFC file.
 *
 * @param parts the ids of the stair and all in it
 * @param treads the middle of each, from the lowest; at least two
 * @param width that of the narrowest
 * @param outerTreads the lowest and the highest, on the plan
 */
public record Stairway(String id, Set<String> parts, List<Vec3> treads, double width, List<Geometry> outerTreads) {
    /** Faces this close in height are of one tread. */
    private static final double ONE_TREAD = 0.06;

    /** In m². The top of a post or a stringer is smaller. */
    private static final double MIN_TREAD = 0.05;

    private static final double MAX_RISER = 0.45;

    /** The edge of a floor often comes this much too low over a step or two, and stops nobody. */
    private static final double STOOP = 0.3;

    private record Tread(Vec3 middle, List<Walkable.Face> faces) {
        Geometry hull() {
            return PlanShapes.hullOf(faces.stream().flatMap(face -> face.corners().stream()));
        }
    }

    public static List<Stairway> allIn(ScenePicker picker) {
        Hierarchy objects = picker.objects();
        List<Storey> storeys = Storeys.of(objects).all();
        Set<String> taken = new HashSet<>();
        List<Stairway> stairways = new ArrayList<>();
        for (Placed stair : Occurrences.of(objects, placed -> isStair(placed, objects))) {
            if (taken.contains(stair.id())) {
                continue;
            }
            Set<String> parts = picker.withDescendants(List.of(stair.id()));
            taken.addAll(parts);
            List<Tread> treads = treadsOf(parts, picker);
            // One stair may run through several storeys, and is left at each.
            for (int start = 0, end = 1; end <= treads.size(); end++) {
                double y = treads.get(end - 1).middle.y();
                boolean broken = end == treads.size() || treads.get(end).middle.y() - y > MAX_RISER;
                if (broken || storeys.stream().anyMatch(storey -> Math.abs(storey.elevation() - y) < ONE_TREAD)) {
                    if (end - start >= 2) {
                        stairways.add(of(stair.id(), parts, treads.subList(start, end)));
                    }
                    start = end;
                }
            }
        }
        return stairways;
    }

    private static boolean isStair(Placed placed, Hierarchy objects) {
        return placed.form().asStair().isPresent()
                || IfcNotes.classOf(placed.object()).startsWith("IfcStair")
                || placed.form()
                        .component()
                        .map(id -> objects.components().get(id).parameters())
                        .filter(parameters -> parameters.kind().equals("stairs"))
                        .isPresent();
    }

    private static List<Tread> treadsOf(Set<String> parts, ScenePicker picker) {
        Hierarchy objects = picker.objects();
        List<Walkable.Face> faces = picker.items(parts).stream()
                .filter(item -> picker.isObstacle(item.key()))
                .filter(item -> !Set.of("IfcRailing", "IfcMember")
                        .contains(Walkable.ifcClassOf(objects.get(item.key()), objects)))
                .flatMap(item -> Walkable.facesOf(item).stream())
                .sorted(Comparator.comparingDouble(face -> face.middle().y()))
                .toList();
        List<Tread> treads = new ArrayList<>();
        for (int start = 0, end = 1; start < faces.size(); start = end++) {
            while (end < faces.size()
                    && faces.get(end).middle().y() - faces.get(start).middle().y() < ONE_TREAD) {
                end++;
            }
            List<Walkable.Face> own = faces.subList(start, end);
            double area = own.stream().mapToDouble(Walkable.Face::area).sum();
            if (area >= MIN_TREAD) {
                treads.add(new Tread(
                        own.stream()
                                .map(face -> face.middle().times(face.area() / area))
                                .reduce(Vec3.ZERO, Vec3::plus),
                        own));
            }
        }
        return treads;
    }

    private static Stairway of(String id, Set<String> parts, List<Tread> treads) {
        double width = Double.POSITIVE_INFINITY;
        for (int number = 0; number < treads.size(); number++) {
            Vec3 along = treads.get(Math.min(treads.size() - 1, number + 1))
                    .middle
                    .minus(treads.get(Math.max(0, number - 1)).middle);
            PlanPoint across = PlanPoint.of(along).normalized().left();
            // The line runs aslant from a tread to the middle of a landing, so a tread's own length counts too.
            List<PlanPoint> corners = treads.get(number).faces.stream()
                    .flatMap(face -> face.corners().stream())
                    .map(PlanPoint::of)
                    .toList();
            width = Math.min(
                    width, Math.max(extentOf(corners, across), extentOf(corners, longestSideOf(treads.get(number)))));
        }
        return new Stairway(
                id,
                parts,
                treads.stream().map(Tread::middle).toList(),
                width,
                List.of(treads.get(0).hull(), treads.get(treads.size() - 1).hull()));
    }

    /** The direction of the longer side of the smallest rectangle round it. */
    private static PlanPoint longestSideOf(Tread tread) {
        Coordinate[] base =
                new MinimumDiameter(tread.hull()).getSupportingSegment().getCoordinates();
        return PlanShapes.point(base[1]).minus(PlanShapes.point(base[0])).normalized();
    }

    private static double extentOf(List<PlanPoint> corners, PlanPoint direction) {
        DoubleSummaryStatistics along =
                corners.stream().mapToDouble(direction::dot).summaryStatistics();
        return along.getMax() - along.getMin();
    }

    /** The two lowest treads or the two highest, the outer one first. */
    List<Vec3> end(boolean top) {
        int last = treads.size() - 1;
        return top ? List.of(treads.get(last), treads.get(last - 1)) : treads.subList(0, 2);
    }

    /** Where one stands on the floor at that end: under the first tread by a riser, or on the last. */
    Vec3 floorAt(boolean top) {
        Vec3 outer = end(top).get(0);
        return top ? outer : outer.with(Axis.Y, 2 * outer.y() - treads.get(1).y());
    }

    /** The two ends of the edge by which one steps on or off at that end, on its floor. */
    public List<Vec3> threshold(boolean top) {
        List<Vec3> end = end(top);
        PlanPoint outwards = PlanPoint.of(end.get(0).minus(end.get(1)));
        Vec3 middle = floorAt(top).plus(outwards.times(0.5).at(0));
        Vec3 half = outwards.normalized().left().times(width / 2).at(0);
        return List.of(middle.minus(half), middle.plus(half));
    }

    /** What lies on the walking line, or hangs too low over it. {@code heights} count from each tread. */
    Optional<String> blocker(Route.Heights heights, ScenePicker picker) {
        Predicate<String> blocks = other -> !parts.contains(other)
                && picker.objects().get(other).object().role().blocksRoutes();
        Vec3 knee = Vec3.Y.times(Math.max(heights.low(), Math.min(MAX_RISER, heights.high() / 2)));
        Vec3 head = Vec3.Y.times(Math.max(heights.high() - STOOP, (knee.y() + heights.high()) / 2));
        // The last tread may lie under the edge of the floor.
        return IntStream.range(0, treads.size() - 1)
                .boxed()
                .flatMap(number -> Stream.of(
                                treads.get(number).plus(head),
                                treads.get(number + 1).plus(knee))
                        .map(to -> Ray.between(treads.get(number).plus(knee), to)))
                .flatMap(ray -> picker.index().nearest(ray, blocks).stream())
                .map(Hit::key)
                .findFirst();
    }
}
