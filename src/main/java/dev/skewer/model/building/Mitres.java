package dev.skewer.model.building;

import dev.skewer.model.planar.HalfPlane;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shapes the open ends of walls that meet at one point, so that they fill it between them. */
public final class Mitres {
    /** Ends this close are at one point. */
    public static final double SAME_POINT = 1e-4;

    private static final double PARALLEL = 1e-9;

    private Mitres() {}

    /** Whether two ends are mitred. Those that were drawn a little into each other count too. */
    public static boolean meet(WallEnd one, WallEnd other) {
        boolean crossed = one.holds(other)
                && other.holds(one)
                && Math.abs(one.back().left().dot(other.back())) > 0.1;
        return one.back().dot(other.back()) < 1 - 1e-6
                && (crossed || one.point().distanceTo(other.point()) <= SAME_POINT);
    }

    /** Each face runs on to that of the next wall round the point. */
    public static Joint of(WallEnd end, List<WallEnd> others) {
        if (others.isEmpty()) {
            return Joint.NONE;
        }
        Comparator<WallEnd> anticlockwise =
                Comparator.comparingDouble(other -> (end.back().angleTo(other.back()) + 2 * Math.PI) % (2 * Math.PI));
        WallEnd toTheLeft = Collections.min(others, anticlockwise);
        PlanPoint centre = end.point().distanceTo(toTheLeft.point()) > SAME_POINT
                ? end.line(0).crossing(toTheLeft.line(0), end.point(), PARALLEL).orElse(end.point())
                : end.point();
        WallEnd centred = new WallEnd(centre, end.back(), end.half());
        Joint left = side(centred, toTheLeft, 1);
        Joint right = side(centred, Collections.max(others, anticlockwise), -1);
        double shift = end.point().distanceTo(centre);
        Joint both = left.and(right);
        if (others.size() == 1) {
            return new Joint(both.reach() + shift, both.depth() + shift, both.regions());
        }
        PlanPoint across = end.back().left();
        return new Joint(
                both.reach() + shift,
                both.depth() + shift,
                List.of(
                        within(left, new HalfPlane(centre, across)),
                        within(right, new HalfPlane(centre, across.times(-1)))));
    }

    private static List<HalfPlane> within(Joint side, HalfPlane half) {
        return Stream.concat(side.regions().get(0).stream(), Stream.of(half)).toList();
    }

    /** The cut from the point to where the face on one side (1 is the left) meets that of {@code next}. */
    private static Joint side(WallEnd end, WallEnd next, int side) {
        PlanPoint mine = end.back().left().times(side);
        PlanPoint theirs = next.back().left().times(side);
        double sine = end.back().dot(theirs);
        if (Math.abs(sine) < PARALLEL) {
            return new Joint(0, 0, List.of(List.of(new HalfPlane(end.point(), end.back()))));
        }
        double along = -(end.half() * mine.dot(theirs) + next.half()) / sine;
        // Walls of two thicknesses that are nearly in line would taper for metres, so they meet as if they were equally
        // thick.
        if (end.back().dot(next.back()) < 0 && Math.hypot(along, end.half()) > 2 * (end.half() + next.half())) {
            along = -end.half() * (mine.dot(theirs) + 1) / sine;
        }
        List<HalfPlane> cuts =
                new ArrayList<>(List.of(HalfPlane.through(end.point(), end.at(along, side * end.half()), end.back())));
        if (along < 0 && WallFootprint.isTooSharp(end.back().times(-1), next.back())) {
            cuts.add(HalfPlane.through(
                    end.at(0, side * end.half()), end.point().minus(theirs.times(next.half())), end.back()));
        }
        return new Joint(Math.max(0, -along), Math.max(0, along), List.of(cuts));
    }
}
