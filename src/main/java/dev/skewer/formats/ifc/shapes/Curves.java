package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Nurbs;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Flattens curves. */
final class Curves {
    /** How many metres of an endless line are taken, each way. */
    static final double REACH = 1000;

    private static final double TURN = 2 * Math.PI;
    private static final double GAP = 1e-3;

    private final Placements placements;
    private final IfcUnits units;

    Curves(Placements placements) {
        this.placements = placements;
        this.units = placements.units;
    }

    /** At least two points. */
    List<Vec3> of(Entity curve) {
        List<Vec3> points =
                switch (curve.type()) {
                    case "IFCPOLYLINE" -> List.of(placements.points(curve.get(0)));
                    case "IFCINDEXEDPOLYCURVE" -> indexed(curve);
                    case "IFCCIRCLE", "IFCELLIPSE" -> conic(curve).arc(0, TURN, true);
                    case "IFCLINE" -> {
                        Vec3 along = stepOf(curve).normalized().times(REACH);
                        yield List.of(
                                placements.point(curve.get(0)).minus(along),
                                placements.point(curve.get(0)).plus(along));
                    }
                    case "IFCTRIMMEDCURVE" -> trimmed(curve);
                    case "IFCCOMPOSITECURVE",
                            "IFC2DCOMPOSITECURVE",
                            "IFCCOMPOSITECURVEONSURFACE",
                            "IFCBOUNDARYCURVE",
                            "IFCOUTERBOUNDARYCURVE" -> composite(curve);
                    case "IFCBSPLINECURVEWITHKNOTS",
                            "IFCRATIONALBSPLINECURVEWITHKNOTS",
                            "IFCBEZIERCURVE",
                            "IFCRATIONALBEZIERCURVE" -> spline(curve).points();
                    case "IFCSURFACECURVE", "IFCINTERSECTIONCURVE", "IFCSEAMCURVE" ->
                        of(curve.get(0).entity());
                    case "IFCOFFSETCURVE2D" -> Polylines.offset(of(curve.get(0).entity()), units.length(curve.get(1)));
                    default -> throw curve.unread("a curve");
                };
        if (points.size() < 2) {
            throw curve.fault("a curve needs at least two points");
        }
        return points;
    }

    /** The part of a curve between two points on it, which is all of a closed one if they are the same. Its ends are those very points. */
    List<Vec3> between(Entity curve, Vec3 from, Vec3 to, boolean forwards) {
        List<Vec3> points = new ArrayList<>(
                switch (curve.type()) {
                    case "IFCLINE" -> List.of(from, to);
                    case "IFCCIRCLE", "IFCELLIPSE" -> {
                        Conic conic = conic(curve);
                        yield conic.arc(conic.angleOf(from), conic.angleOf(to), forwards);
                    }
                    case "IFCTRIMMEDCURVE" ->
                        between(
                                curve.get(0).entity(),
                                from,
                                to,
                                forwards != curve.get(3).isFalse());
                    case "IFCSURFACECURVE", "IFCINTERSECTIONCURVE", "IFCSEAMCURVE" ->
                        between(curve.get(0).entity(), from, to, forwards);
                    default -> {
                        List<Vec3> whole = of(curve);
                        yield Polylines.between(
                                whole, Polylines.nearest(whole, from), Polylines.nearest(whole, to), forwards);
                    }
                });
        points.set(0, from);
        points.set(points.size() - 1, to);
        return points;
    }

    /** The part between two values of its own parameter. */
    List<Vec3> between(Entity curve, double from, double to, boolean forwards) {
        return switch (curve.type()) {
            case "IFCLINE" ->
                DoubleStream.of(from, to)
                        .mapToObj(t -> placements
                                .point(curve.get(0))
                                .plus(stepOf(curve).times(t)))
                        .toList();
            case "IFCCIRCLE", "IFCELLIPSE" -> {
                double radians = units.radiansFor(Math.max(Math.abs(from), Math.abs(to)));
                yield conic(curve).arc(from * radians, to * radians, forwards);
            }
            case "IFCPOLYLINE" -> Polylines.between(of(curve), from, to, forwards);
            default ->
                between(
                        curve,
                        spline(curve).at(from).point(),
                        spline(curve).at(to).point(),
                        forwards);
        };
    }

    private Vec3 stepOf(Entity line) {
        Entity vector = line.get(1).entity();
        return placements.direction(vector.get(0), Vec3.X).times(units.length(vector.get(1)));
    }

    private List<Vec3> trimmed(Entity curve) {
        Entity basis = curve.get(0).entity();
        boolean forwards = !curve.get(3).isFalse();
        Value fromPoint = trim(curve.get(1), true);
        Value toPoint = trim(curve.get(2), true);
        Value from = trim(curve.get(1), false);
        Value to = trim(curve.get(2), false);
        boolean hasParameters = from != null && to != null;
        if (fromPoint != null
                && toPoint != null
                && !(hasParameters && curve.get(4).word().equals("PARAMETER"))) {
            return between(basis, placements.point(fromPoint), placements.point(toPoint), forwards);
        }
        if (from != null && to != null) {
            return between(basis, from.number(), to.number(), forwards);
        }
        return between(basis, pointOf(curve, fromPoint, from), pointOf(curve, toPoint, to), forwards);
    }

    private Vec3 pointOf(Entity trimmed, @Nullable Value point, @Nullable Value parameter) {
        if (point != null) {
            return placements.point(point);
        }
        if (parameter == null) {
            throw trimmed.fault("an end has neither a point nor a parameter");
        }
        return between(trimmed.get(0).entity(), parameter.number(), parameter.number(), true)
                .get(0);
    }

    private static @Nullable Value trim(Value choices, boolean point) {
        for (Value choice : choices.items()) {
            if (choice.isReference() == point) {
                return choice;
            }
        }
        return null;
    }

    private List<Vec3> composite(Entity curve) {
        List<Vec3> points = new ArrayList<>();
        for (Entity segment : curve.get(0).entities()) {
            if (!segment.type().endsWith("COMPOSITECURVESEGMENT")) {
                throw segment.unread("a segment of a curve");
            }
            List<Vec3> part = of(segment.get(2).entity());
            boolean backwards = segment.get(1).isFalse();
            if (!points.isEmpty()) {
                // Where only one end meets the last segment, that says more than a flag which exporters get wrong.
                Vec3 end = points.get(points.size() - 1);
                boolean byLast = part.get(part.size() - 1).distanceTo(end) < GAP;
                backwards = byLast == (part.get(0).distanceTo(end) < GAP) ? backwards : byLast;
            }
            points.addAll(backwards ? Polylines.reversed(part) : part);
        }
        return points;
    }

    private List<Vec3> indexed(Entity curve) {
        List<Vec3> all = placements.listed(curve.get(0));
        if (!curve.get(1).isSet()) {
            return all;
        }
        List<Vec3> points = new ArrayList<>();
        for (Value segment : curve.get(1).items()) {
            List<Vec3> stops = new ArrayList<>();
            segment.untyped().items().forEach(index -> stops.add(Placements.indexed(all, index, curve)));
            boolean arc = stops.size() == 3 && segment.typeName().equals("IFCARCINDEX");
            points.addAll(arc ? Arcs.through(stops.get(0), stops.get(1), stops.get(2)) : stops);
        }
        return points;
    }

    private Nurbs spline(Entity curve) {
        boolean bezier = curve.type().endsWith("BEZIERCURVE");
        if (!bezier && !curve.type().endsWith("BSPLINECURVEWITHKNOTS")) {
            throw curve.unread("a curve to trim by its parameter");
        }
        List<Vec3> controls = List.of(placements.points(curve.get(1)));
        int degree = degreeOf(curve, curve.get(0), controls.size());
        double[] knots = new double[controls.size() + degree + 1];
        int pieces = (controls.size() - 1) / degree;
        Arrays.setAll(knots, knot -> Math.min(pieces, Math.max(0, knot - 1) / degree));
        return new Nurbs(
                degree,
                controls,
                bezier ? knots : knotsOf(curve.get(5), curve.get(6)),
                curve.get(bezier ? 5 : 8).numbers());
    }

    static int degreeOf(Entity spline, Value degree, int controls) {
        if (!(degree.number() >= 1 && degree.number() <= Math.min(Nurbs.MAX_DEGREE, controls - 1))) {
            throw spline.fault(
                    "its degree must be from 1 to " + Nurbs.MAX_DEGREE + ", and less than its control points");
        }
        return (int) degree.number();
    }

    static double[] knotsOf(Value multiplicities, Value distinct) {
        double[] counts = multiplicities.numbers();
        double[] values = distinct.numbers();
        DoubleStream.Builder knots = DoubleStream.builder();
        for (int i = 0; i < Math.min(counts.length, values.length); i++) {
            for (int copy = 0; copy < Math.min(counts[i], Nurbs.MAX_DEGREE + 1); copy++) {
                knots.add(values[i]);
            }
        }
        return knots.build().toArray();
    }

    private Conic conic(Entity curve) {
        Transform axes = placements.axes(curve.get(0));
        return new Conic(
                axes.origin(),
                axes.column(Axis.X).times(units.length(curve.get(1))),
                axes.column(Axis.Y).times(units.length(curve.get(curve.is("IFCCIRCLE") ? 1 : 2))));
    }

    private record Conic(Vec3 centre, Vec3 x, Vec3 y) {
        double angleOf(Vec3 point) {
            return Math.atan2(
                    point.minus(centre).dot(y) / y.dot(y), point.minus(centre).dot(x) / x.dot(x));
        }

        /** Two angles that are the same mean a whole turn. */
        List<Vec3> arc(double from, double to, boolean forwards) {
            double turn = forwards ? to - from : from - to;
            // A whole turn in rounded degrees may come out a little more than one.
            turn = Math.abs(turn - TURN) < 1e-4 ? TURN : turn - TURN * Math.floor(turn / TURN);
            return Arcs.of(centre, x, y, from, (turn < 1e-9 ? TURN : turn) * (forwards ? 1 : -1));
        }
    }
}
