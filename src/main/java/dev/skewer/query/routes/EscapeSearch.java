package dev.skewer.query.routes;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Escape;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Spreads walking distances from the exits, over each floor and along the stairs between, and finds the longest. */
final class EscapeSearch {
    private record Spot(Level level, int node) {
        Vec3 point() {
            return level.roadmap.point(node).at(level.y);
        }
    }

    /** A stair in one direction, with its walking line. */
    private record Link(Spot from, Spot to, List<Vec3> line) {}

    private final Escape question;
    private final ScenePicker picker;
    private final Levels levels;
    private final Map<Double, Level> byHeight = new LinkedHashMap<>();
    private final List<Survey> surveys = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<LongestWalk.ClosedStair> closedStairs = new ArrayList<>();

    /** The stair by which the way goes on from each spot that has one. */
    private final Map<Spot, Link> onwards = new HashMap<>();

    EscapeSearch(Escape question, ScenePicker picker) {
        this.question = question;
        this.picker = picker;
        this.levels = new Levels(question, picker);
    }

    LongestWalk run() {
        levels.all().forEach(this::addLevel);
        levels.flights.forEach(this::addLinks);
        List<Spot> exits = new ArrayList<>();
        List<Vec3> closedExits = new ArrayList<>();
        for (Vec3 exit : levels.exits) {
            spotOn(exit.y(), level -> level.nodeAt(PlanPoint.of(exit)))
                    .ifPresentOrElse(exits::add, () -> closedExits.add(exit));
        }
        exits.forEach(exit -> exit.level.distances().offer(exit.node, 0));
        spread();

        double longest = -1;
        List<Vec3> way = List.of();
        List<Link> stairs = new ArrayList<>();
        List<Vec3> stranded = new ArrayList<>();
        for (Survey survey : surveys) {
            survey.findStranded().forEach(point -> stranded.add(point.at(survey.level.y)));
            Distances.Start start = survey.farthest().orElse(null);
            if (start != null && start.distance() > longest) {
                longest = start.distance();
                stairs.clear();
                way = wayFrom(start, survey.level, stairs);
            }
        }
        if (way.isEmpty() && stranded.isEmpty()) {
            throw new UserError("there is no room to stand for that width and those heights");
        }
        double limit = Objects.requireNonNullElse(question.atMost(), Double.POSITIVE_INFINITY);
        double step = DistanceMap.stepFor(Math.min(limit, longest));
        boolean wayOut = stranded.isEmpty();
        return new LongestWalk(
                wayOut ? longest : Double.POSITIVE_INFINITY,
                wayOut ? way : List.of(stranded.get(0)),
                wayOut
                        ? stairs.stream()
                                .mapToDouble(link -> lengthOf(link.line))
                                .sum()
                        : 0,
                exits.stream().map(Spot::point).toList(),
                closedExits,
                closedStairs,
                surveys.stream()
                        .map(survey -> DistanceMap.of(survey, step, limit))
                        .toList());
    }

    private void addLevel(double y) {
        Obstacles obstacles = new Obstacles(picker, levels.heights.raised(y));
        Optional<Geometry> outline = Optional.of(question.outline())
                .filter(ring -> !ring.isEmpty())
                .map(ring -> PlanShapes.polygon(ring, List.of()));
        if (!question.followsFloors()) {
            Envelope places = outline.orElseThrow().getEnvelopeInternal();
            question.exits().forEach(exit -> places.expandToInclude(exit.x(), exit.z()));
            Level level = Level.open(y, obstacles, question.width(), places);
            byHeight.put(y, level);
            surveys.add(new Survey(level, outline.orElseThrow(), outline.orElseThrow()));
            return;
        }
        Geometry floor = levels.floorAt(y);
        if (floor.isEmpty()) {
            if (y == levels.home) {
                throw new UserError("there is no floor to walk on");
            }
            return;
        }
        Level level = Level.on(floor, y, obstacles, question.width());
        byHeight.put(y, level);
        if (levels.isMeasured(y)) {
            Geometry occupied =
                    outline.map(own -> PlanShapes.common(own, floor)).orElseGet(() -> levels.indoors(floor, y));
            // Upstairs, a balcony counts as far as one can get to it.
            surveys.add(new Survey(level, outline.isPresent() || levels.hasExitsAt(y) ? occupied : floor, occupied));
        }
    }

    private void addLinks(Levels.Flight flight) {
        Stairway stair = flight.stair();
        Optional<String> blocker = stair.blocker(levels.heights, picker);
        Optional<Spot> foot = spotOn(flight.foot(), level -> level.nodeAt(stair, false));
        Optional<Spot> head = spotOn(flight.head(), level -> level.nodeAt(stair, true));
        if (blocker.isPresent()
                || foot.isEmpty()
                || head.isEmpty()
                || stair.width() < question.width() - Proximity.TOUCH) {
            closedStairs.add(new LongestWalk.ClosedStair(stair.id(), blocker.orElse(null)));
            return;
        }
        List<Vec3> line = new ArrayList<>(stair.treads());
        line.add(0, foot.get().point());
        line.add(head.get().point());
        links.add(new Link(foot.get(), head.get(), List.copyOf(line)));
        Collections.reverse(line);
        links.add(new Link(head.get(), foot.get(), line));
    }

    private Optional<Spot> spotOn(double y, ToIntFunction<Level> node) {
        return Optional.ofNullable(byHeight.get(y))
                .map(level -> new Spot(level, node.applyAsInt(level)))
                .filter(spot -> spot.node != Roadmap.NONE);
    }

    /** Until no stair makes a way shorter. */
    private void spread() {
        for (boolean shortened = true; shortened; ) {
            byHeight.values().forEach(level -> level.distances().spread());
            shortened = false;
            for (Link link : links) {
                if (link.from
                        .level
                        .distances()
                        .offer(link.from.node, link.to.level.distances().of(link.to.node) + lengthOf(link.line))) {
                    onwards.put(link.from, link);
                    shortened = true;
                }
            }
        }
    }

    /** Adds the stairs that it takes to {@code stairs}. */
    private List<Vec3> wayFrom(Distances.Start start, Level first, List<Link> stairs) {
        List<Vec3> way = new ArrayList<>(List.of(start.at().at(first.y)));
        for (Spot spot = new Spot(first, start.bend()); ; ) {
            Level level = spot.level;
            List<Integer> bends = level.distances().wayFrom(spot.node);
            bends.forEach(node -> way.add(new Spot(level, node).point()));
            Link link = onwards.get(new Spot(level, bends.get(bends.size() - 1)));
            if (link == null) {
                return way;
            }
            stairs.add(link);
            way.addAll(link.line.subList(1, link.line.size() - 1));
            spot = link.to;
        }
    }

    private static double lengthOf(List<Vec3> line) {
        return IntStream.range(1, line.size())
                .mapToDouble(end -> line.get(end).distanceTo(line.get(end - 1)))
                .sum();
    }
}
