package dev.skewer.query.routes;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Exit;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** The floors that an escape may lead over, each known by its height, and the exits and stairs on them. */
final class Levels {
    /** A door's sill or a stair's end may lie this far above or below its floor. */
    private static final double STEP = 0.45;

    /** A rule whose heights begin farther than this above a storey's floor is one for a platform. */
    private static final double MAX_BOTTOM = 0.6;

    private static final double DEFAULT_BOTTOM = 0.1;

    /** A floor may end at the inner face of a wall, so each exit brings this much round it. */
    private static final double THRESHOLD = 0.5;

    /** A stair that ends in the air was meant for a platform at its height that lies this near, which then has no way down. */
    private static final double STRAY_REACH = 10;

    /** A stair, and the heights of the floors at its ends. */
    record Flight(Stairway stair, double foot, double head) {}

    /** That of the rule's own floor. */
    final double home;

    /** The rule's, counted from a floor. */
    final Route.Heights heights;

    /** Each at its floor's height, if it has a floor. */
    final List<Vec3> exits;

    final List<Flight> flights;

    private final Escape question;
    private final ScenePicker picker;
    private final Storeys storeys;

    Levels(Escape question, ScenePicker picker) {
        this.question = question;
        this.picker = picker;
        this.storeys = Storeys.of(picker.objects());
        Route.Heights world = question.heights().over(question.storey(), picker.objects());
        double floor = storeys.at(world.low()).elevation();
        this.home = world.low() >= floor && world.low() <= floor + MAX_BOTTOM ? floor : world.low() - DEFAULT_BOTTOM;
        this.heights = world.raised(-home);
        this.exits = question.exits().isEmpty()
                ? Exit.allIn(picker.objects()).stream()
                        .map(exit -> exit.at()
                                .with(
                                        Axis.Y,
                                        floorUnder(exit.at()).orElse(exit.at().y())))
                        .toList()
                : question.exits().stream().map(exit -> exit.at(home)).toList();
        if (exits.isEmpty()) {
            throw new UserError("no door that is shown is marked as an exit");
        }
        this.flights = question.followsFloors() ? flights() : List.of();
    }

    /** Those between the rule's floor and the exits, and those to its platforms. */
    private List<Flight> flights() {
        double lowest = exits.stream().mapToDouble(Vec3::y).reduce(home, Math::min);
        double highest = exits.stream().mapToDouble(Vec3::y).reduce(home, Math::max);
        List<Flight> found = new ArrayList<>();
        for (Stairway stair : Stairway.allIn(picker)) {
            double[] ends = Stream.of(false, true)
                    .flatMapToDouble(top -> floorFor(stair, top).stream())
                    .filter(y -> (y >= lowest && y <= highest) || isMeasured(y))
                    .toArray();
            if (ends.length == 2 && ends[0] != ends[1]) {
                found.add(new Flight(stair, ends[0], ends[1]));
            }
        }
        return found;
    }

    private OptionalDouble floorFor(Stairway stair, boolean top) {
        OptionalDouble reached = floorUnder(stair.floorAt(top));
        return reached.isEmpty() && top ? Walkable.floorNear(stair.floorAt(true), STRAY_REACH, STEP, picker) : reached;
    }

    private OptionalDouble floorUnder(Vec3 point) {
        return DoubleStream.concat(DoubleStream.of(home), storeys.all().stream().mapToDouble(Storey::elevation))
                .filter(y -> Math.abs(y - point.y()) <= STEP)
                .mapToObj(OptionalDouble::of)
                .findFirst()
                .orElseGet(() -> Walkable.floorNear(point, Level.STAIR_REACH, STEP, picker));
    }

    /** The rule's own first. */
    List<Double> all() {
        return Stream.of(
                        Stream.of(home),
                        exits.stream().map(Vec3::y),
                        flights.stream().flatMap(flight -> Stream.of(flight.foot, flight.head)))
                .flatMap(heights -> heights)
                .distinct()
                .toList();
    }

    /** Whether the rule asks about this floor: its own, or with no outline, a mezzanine or other platform on its storey. */
    boolean isMeasured(double y) {
        return y == home
                || (question.outline().isEmpty()
                        && isPlatform(y)
                        && storeys.at(y).elevation() == home);
    }

    private boolean isPlatform(double y) {
        return y != home && storeys.at(y).elevation() != y;
    }

    /** Of a platform, only the parts that a stair leads to, or comes nearest to: the others are ceilings. */
    Geometry floorAt(double y) {
        List<Geometry> parts = new ArrayList<>(PlanShapes.polygonsOf(Walkable.floorAt(y, heights.low(), picker)));
        if (isPlatform(y)) {
            List<Geometry> nearest = stairEndsAt(y)
                    .flatMap(end -> parts.stream().min(Comparator.comparingDouble(end::distance)).stream())
                    .toList();
            parts.removeIf(part -> !nearest.contains(part)
                    && stairEndsAt(y).noneMatch(end -> part.isWithinDistance(end, 2 * Level.STAIR_REACH)));
        }
        if (!parts.isEmpty()) {
            exitsAt(y).forEach(exit -> parts.add(Walkable.grown(exit, THRESHOLD)));
        }
        return Walkable.unionOf(parts);
    }

    /** The part of a floor that is indoors, if walls enclose all its exits and stairs. Beyond an exit one is out already. */
    Geometry indoors(Geometry floor, double y) {
        Geometry enclosed = Walkable.indoorsAt(y + 1, picker);
        if (enclosed.isEmpty()
                || !Stream.concat(exitsAt(y), stairEndsAt(y).filter(end -> !hasExitsAt(y)))
                        .allMatch(end -> enclosed.isWithinDistance(end, THRESHOLD))) {
            return floor;
        }
        Geometry indoors = PlanShapes.common(floor, enclosed);
        // Walls round only the stair of an open deck make no outdoors.
        return hasExitsAt(y) || indoors.getArea() > floor.getArea() / 2 ? indoors : floor;
    }

    boolean hasExitsAt(double y) {
        return exitsAt(y).findAny().isPresent();
    }

    private Stream<Point> exitsAt(double y) {
        return exits.stream().filter(exit -> exit.y() == y).map(PlanPoint::of).map(PlanShapes::pointAt);
    }

    private Stream<Point> stairEndsAt(double y) {
        return flights.stream()
                .filter(flight -> flight.foot == y || flight.head == y)
                .map(flight -> PlanShapes.pointAt(PlanPoint.of(flight.stair.floorAt(flight.head == y))));
    }
}
