package dev.skewer.editing.tools.fill;

import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.Intervals.Span;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.Floors;
import dev.skewer.query.routes.Obstacles;
import dev.skewer.query.routes.Stairway;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** An area and what stands in it, in the axes of rows that run along X. It tells where a strip between two values of Z is clear. */
final class Site {
    /** Less than the depth at which two objects overlap, so that what is flush with something is clear of it. */
    static final double SLACK = 1e-7;

    /** What lies between these heights over the floor is in the way in an aisle. */
    private static final Route.Heights WALKING = new Route.Heights(0.05, 2);

    private static final double WIDEST_COLUMN = 1.5;
    private static final double MIN_THICKNESS = 1e-9;

    /** The area's bounds. */
    final Bounds extent;

    final List<Bounds> columns = new ArrayList<>();

    /** With the feet and heads of stairs, which are ways in too. */
    final List<Bounds> doors = new ArrayList<>();

    private final Transform ownFromWorld;
    private final double margin;
    private final List<Edge> outline;
    private final Optional<List<Edge>> ground;
    private final List<Edge> besideCopies;
    private final List<Edge> inAisles;
    private final Map<Span, Intervals> insides = new HashMap<>();
    private final Map<Span, Intervals> rooms = new HashMap<>();
    private final Map<Span, Intervals> ways = new HashMap<>();

    /** From its lower Z to its higher. */
    private record Edge(Vec3 low, Vec3 high) {
        double xAt(double z) {
            return low.x() + (high.x() - low.x()) * (z - low.z()) / (high.z() - low.z());
        }
    }

    /** Aisles and the ways between them may lie up to {@code margin} outside the area, where there is floor. */
    Site(PlacingOptions.Area area, double turn, double height, double margin, ScenePicker picker) {
        this.ownFromWorld = Transform.rotation(Vec3.Y, -turn);
        this.margin = margin;
        this.outline = edgesOf(area.outline());
        this.extent = boundsOf(outline.stream());
        this.ground = groundOf(area, picker).map(this::edgesOf);
        Envelope window = new Envelope(area.outline().getEnvelopeInternal());
        window.expandBy(2 * margin);
        this.besideCopies = new Obstacles(picker, new Route.Heights(area.y(), area.y() + height))
                .in(window).stream()
                        .map(edge -> edge(edge.line().p0, edge.line().p1))
                        .toList();
        Map<String, List<Edge>> byObject = new HashMap<>();
        new Obstacles(picker, new Route.Heights(area.y() + WALKING.low(), area.y() + WALKING.high()))
                .in(window)
                .forEach(edge -> byObject.computeIfAbsent(edge.object(), id -> new ArrayList<>())
                        .add(edge(edge.line().p0, edge.line().p1)));
        this.inAisles = byObject.values().stream().flatMap(List::stream).toList();
        byObject.forEach((id, edges) -> {
            Bounds bounds = boundsOf(edges.stream());
            if (Math.max(bounds.size().x(), bounds.size().z()) <= WIDEST_COLUMN
                    && picker.objects().get(id).bounds().max().y() >= area.y() + WALKING.high()) {
                columns.add(bounds);
            }
        });
        picker.near(PlanShapes.boundsOver(window, area.y() + WALKING.low(), area.y() + 0.3))
                .forEach(id -> addDoors(picker.objects().get(id), area.y()));
        for (Stairway stairway : Stairway.allIn(picker)) {
            Stream.of(stairway.threshold(false), stairway.threshold(true))
                    .filter(ends -> Math.abs(ends.get(0).y() - area.y()) < 0.3)
                    .forEach(ends -> doors.add(Bounds.EMPTY
                            .including(ownFromWorld.point(ends.get(0)))
                            .including(ownFromWorld.point(ends.get(1)))));
        }
    }

    /** Empty where the scene has no floor, and so nothing to fall off. */
    private static Optional<Geometry> groundOf(PlacingOptions.Area area, ScenePicker picker) {
        Scene scene = Scene.of(picker.objects());
        Storey storey = scene.storeys().at(area.y());
        if (Math.abs(area.y() - storey.elevation()) > Storey.THICKEST_FLOOR) {
            return Optional.of(area.outline());
        }
        Geometry floors = Floors.of(scene, storey, picker).outline();
        return floors.intersects(area.outline().getInteriorPoint())
                ? Optional.of(floors.union(area.outline()))
                : Optional.empty();
    }

    private void addDoors(Placed placed, double floor) {
        if (placed.object().role().opens() && placed.form().mesh() != null) {
            doors.add(ownFromWorld
                    .times(placed.worldFromLocal())
                    .apply(placed.form().mesh().triangles().bounds()));
        }
        placed.form().asWall().ifPresent(wall -> {
            for (Opening opening : wall.openings()) {
                Bounds hole = ownFromWorld
                        .times(placed.worldFromLocal())
                        .times(wall.wallFromOpening(opening))
                        .apply(Bounds.around(Vec3.ZERO, Vec3.ONE));
                if (opening.kind() != Opening.Kind.WINDOW && Math.abs(hole.min().y() - floor) < 0.3) {
                    doors.add(hole);
                }
            }
        });
    }

    private List<Edge> edgesOf(Geometry region) {
        return PlanShapes.polygonsOf(region).stream()
                .flatMap(PlanShapes::edgesOf)
                .map(ends -> edge(ends[0], ends[1]))
                .toList();
    }

    private Edge edge(Coordinate from, Coordinate to) {
        Vec3 one = ownFromWorld.point(PlanShapes.point(from).at(0));
        Vec3 other = ownFromWorld.point(PlanShapes.point(to).at(0));
        return one.z() <= other.z() ? new Edge(one, other) : new Edge(other, one);
    }

    private static Bounds boundsOf(Stream<Edge> edges) {
        return edges.map(edge -> Bounds.EMPTY.including(edge.low).including(edge.high))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** Where all of a strip lies in the area. */
    Intervals inside(Span strip) {
        return insides.computeIfAbsent(strip, unused -> within(outline, strip));
    }

    /** Where a copy may stand in it, as far as the outlines of things tell. */
    Intervals room(Span strip) {
        return rooms.computeIfAbsent(strip, unused -> inside(strip).minus(shadowOf(besideCopies, strip)));
    }

    /** Where one can walk right across it. */
    Intervals way(Span strip) {
        return ways.computeIfAbsent(strip, unused -> {
            Intervals near =
                    Intervals.of(extent.min().x() - margin, extent.max().x() + margin);
            return ground.map(edges -> near.common(within(edges, strip)))
                    .orElse(near)
                    .minus(shadowOf(inAisles, strip));
        });
    }

    private static Intervals within(List<Edge> region, Span strip) {
        double middle = (strip.from() + strip.to()) / 2;
        return Intervals.between(region.stream()
                        .filter(edge -> edge.low.z() <= middle && middle < edge.high.z())
                        .map(edge -> edge.xAt(middle))
                        .sorted()
                        .toList())
                .minus(shadowOf(region, strip));
    }

    /** The values of X at which an edge lies in a strip. */
    private static Intervals shadowOf(List<Edge> edges, Span strip) {
        Span open = strip.grown(-SLACK);
        List<Span> spans = new ArrayList<>();
        for (Edge edge : edges) {
            if (edge.high.z() > open.from() && edge.low.z() < open.to()) {
                double one = edge.low.z() < open.from() ? edge.xAt(open.from()) : edge.low.x();
                double other = edge.high.z() > open.to() ? edge.xAt(open.to()) : edge.high.x();
                spans.add(new Span(Math.min(one, other), Math.max(one, other)).grown(MIN_THICKNESS));
            }
        }
        return Intervals.unionOf(spans);
    }
}
