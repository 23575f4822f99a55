package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Faces;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lays the bounds of a curved face out flat, over its surface's parameters. One that goes right round the surface is cut open. */
final class FaceDomain {
    /**
     * A corner of the flat polygon.
     *
     * @param onBound whether the side from here to the next is one of the face's own, which its neighbour shares
     */
    record Corner(Vec3 parameters, Vec3 point, boolean onBound) {
        Corner shifted(Vec3 offset) {
            return new Corner(parameters.plus(offset), point, onBound);
        }

        Corner beforeCut() {
            return new Corner(parameters, point, false);
        }
    }

    /** {@code lap} is what its parameters have gained when it is back at its start. */
    private record Loop(List<Corner> corners, Vec3 lap) {
        Vec3 start() {
            return corners.get(0).parameters;
        }
    }

    private final Surface surface;

    /** Whether the face looks the way that its surface does. It then lies to the left of its bounds, over the parameters too. */
    private final boolean sameSense;

    FaceDomain(Surface surface, boolean sameSense) {
        this.surface = surface;
        this.sameSense = sameSense;
    }

    /** The outline, and then the holes. */
    List<List<Corner>> of(List<Vec3[]> bounds) {
        List<Loop> loops = bounds.stream()
                .filter(bound -> bound.length >= 2)
                .map(this::loopOf)
                .toList();
        List<Loop> laps = loops.stream().filter(loop -> loop.lap.length() > 0).toList();
        List<List<Corner>> rings = new ArrayList<>(loops.stream()
                .filter(loop -> loop.lap.length() == 0)
                .map(Loop::corners)
                .sorted(Comparator.comparingDouble(ring -> -Math.abs(areaOf(ring))))
                .toList());
        if (!laps.isEmpty() || rings.isEmpty()) {
            Loop one = laps.isEmpty() ? rim(0, sameSense ? 1 : -1, Vec3.ZERO) : laps.get(0);
            rings.add(0, band(one, laps.size() > 1 ? laps.get(1) : farRim(one)));
        }
        Vec3 middle = middleOf(rings.get(0));
        return rings.stream()
                .map(ring -> shifted(ring, lapsFrom(middleOf(ring), middle)))
                .toList();
    }

    static double areaOf(List<Corner> ring) {
        return Faces.doubleArea(ring.stream().map(Corner::parameters).toArray(Vec3[]::new))
                .z();
    }

    private Loop loopOf(Vec3[] bound) {
        List<Vec3> found = List.of(bound).stream().map(surface::parametersOf).toList();
        int pole = IntStream.range(0, bound.length)
                .filter(i -> surface.isPole(found.get(i)))
                .findFirst()
                .orElse(-1);
        List<Corner> corners = new ArrayList<>();
        for (int step = 1; step <= bound.length; step++) {
            int i = (pole + step) % bound.length;
            Vec3 here = found.get(i);
            Vec3 last = corners.isEmpty() ? here : corners.get(corners.size() - 1).parameters;
            if (pole >= 0 && surface.isPole(here)) {
                // A pole is a whole side of the polygon.
                double onward = i == pole && !corners.isEmpty()
                        ? corners.get(0).parameters.x()
                        : acrossPole(last.x(), found.get((i + 1) % bound.length).x(), here.y() > last.y());
                corners.add(new Corner(here.with(Axis.X, last.x()), bound[i], true));
                corners.add(new Corner(here.with(Axis.X, onward), bound[i], true));
            } else {
                corners.add(new Corner(here.plus(lapsFrom(here, last)), bound[i], true));
            }
        }
        return new Loop(
                corners,
                pole >= 0
                        ? Vec3.ZERO
                        : lapsFrom(corners.get(0).parameters, corners.get(corners.size() - 1).parameters));
    }

    private double acrossPole(double from, double to, boolean top) {
        double period = surface.periods().x();
        int sign = top == sameSense ? -1 : 1;
        double turn = sign * (to - from);
        return period == 0 ? to : from + sign * (turn - period * Math.floor(turn / period - 1e-6));
    }

    /** The whole periods that bring {@code parameters} nearest to {@code target}. */
    private Vec3 lapsFrom(Vec3 parameters, Vec3 target) {
        Vec3 periods = surface.periods();
        return target.minus(parameters)
                .times(periods.map(period -> period == 0 ? 0 : 1 / period))
                .map(Math::rint)
                .times(periods);
    }

    /** The end of the surface that lies on the face's side of its only bound, as the pole of a dome does. */
    private Loop farRim(Loop only) {
        boolean rising = (only.lap.x() > 0) == sameSense;
        return rim(rising ? surface.height() : 0, -(int) Math.signum(only.lap.x()), only.start());
    }

    private Loop rim(double height, int sign, Vec3 start) {
        Vec3 lap = Vec3.X.times(sign * surface.periods().x());
        List<Corner> corners = IntStream.range(0, 8)
                .mapToObj(step -> start.with(Axis.Y, height).plus(lap.times(step / 8.0)))
                .map(parameters -> new Corner(parameters, surface.at(parameters), false))
                .toList();
        return new Loop(corners, lap);
    }

    /** What lies between two loops that each go right round, cut open from the start of one to the nearest corner of the other. */
    private List<Corner> band(Loop one, Loop given) {
        Loop other = given.lap.dot(one.lap) > 0 ? backwards(given) : given;
        Vec3 along = one.lap.normalized();
        Vec3 end = one.start().plus(one.lap);
        int nearest = IntStream.range(0, other.corners.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> {
                    Vec3 parameters = other.corners.get(i).parameters;
                    return Math.abs(parameters
                            .plus(lapsFrom(parameters, end))
                            .minus(end)
                            .dot(along));
                }))
                .orElseThrow();
        Vec3 first = other.corners.get(nearest).parameters;
        Vec3 offset = lapsFrom(first, end);
        // On a torus there are two ways from one loop to the other.
        Vec3 inwards = Vec3.Z.cross(along).times(sameSense ? 1 : -1);
        if (first.plus(offset).minus(end).dot(inwards) <= 1e-9) {
            offset = offset.plus(inwards.times(surface.periods()));
        }
        List<Corner> ring = new ArrayList<>(one.corners);
        ring.add(one.corners.get(0).shifted(one.lap).beforeCut());
        for (int step = 0; step <= other.corners.size(); step++) {
            int i = nearest + step;
            Corner corner = other.corners
                    .get(i % other.corners.size())
                    .shifted(i < other.corners.size() ? offset : offset.plus(other.lap));
            ring.add(step < other.corners.size() ? corner : corner.beforeCut());
        }
        return ring;
    }

    private static Loop backwards(Loop loop) {
        List<Corner> corners = new ArrayList<>();
        loop.corners.forEach(corner -> corners.add(0, corner));
        return new Loop(corners, loop.lap.negated());
    }

    private static Vec3 middleOf(List<Corner> ring) {
        Vec3 low = ring.stream().map(Corner::parameters).reduce(Vec3::min).orElseThrow();
        return low.lerp(ring.stream().map(Corner::parameters).reduce(Vec3::max).orElseThrow(), 0.5);
    }

    private static List<Corner> shifted(List<Corner> ring, Vec3 offset) {
        return ring.stream().map(corner -> corner.shifted(offset)).toList();
    }
}
