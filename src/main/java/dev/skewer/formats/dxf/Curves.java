package dev.skewer.formats.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The curves that each kind of entity draws. */
final class Curves {
    private Curves() {}

    static List<Curve> line(DxfRecord line) {
        if (!line.has(10) || !line.has(20) || !line.has(11) || !line.has(21)) {
            throw line.fault("lacks one of its ends");
        }
        return List.of(new Curve.Points(List.of(line.point(10), line.point(11))));
    }

    static List<Curve> arc(DxfRecord arc) {
        Transform plane = arc.plane();
        double radius = Math.abs(arc.number(40, 0));
        boolean whole = arc.type.equals("CIRCLE");
        if (radius == 0) {
            return List.of();
        }
        return List.of(Curve.Arc.between(
                plane.point(arc.point(10)),
                plane.column(Axis.X).times(radius),
                plane.column(Axis.Y).times(radius),
                whole ? 0 : Math.toRadians(arc.number(50, 0)),
                Math.toRadians(whole ? 360 : arc.number(51, 360))));
    }

    static List<Curve> ellipse(DxfRecord ellipse) {
        Vec3 major = ellipse.point(11);
        if (major.length() == 0) {
            return List.of();
        }
        double start = ellipse.number(41, 0);
        double end = ellipse.number(42, 2 * Math.PI);
        return List.of(Curve.Arc.between(
                ellipse.point(10),
                major,
                ellipse.normal().cross(major).times(ellipse.number(40, 1)),
                start,
                end == start ? start + 2 * Math.PI : end));
    }

    /** Of a light polyline or a hatch's boundary. Each code 10 begins one. */
    static List<Curve.Vertex> vertices(DxfRecord record, double elevation, double width) {
        List<Curve.Vertex> vertices = new ArrayList<>();
        for (int index = record.indexOf(10, 0); index < record.size(); index = record.indexOf(10, index + 1)) {
            DxfRecord own = record.slice(index, record.indexOf(10, index + 1));
            boolean constant = own.number(40, 0) == 0 && own.number(41, 0) == 0;
            vertices.add(new Curve.Vertex(
                    own.pointAt(0).with(Axis.Z, elevation),
                    own.number(42, 0),
                    constant ? width : own.number(40, 0),
                    constant ? width : own.number(41, 0)));
        }
        return vertices;
    }

    /** A filled shape's outline. Its third and fourth corners are stored crossed over. */
    static List<Curve> solid(DxfRecord solid) {
        return List.of(new Curve.Points(Stream.of(10, 11, solid.has(13) ? 13 : 12, 12, 10)
                .map(solid::point)
                .map(solid.plane()::point)
                .toList()));
    }

    /** Where one of a multiline's lines passes a corner, and how far on from there it starts, stops, starts again… */
    @SuppressWarnings("ArrayRecordComponent") // The breaks are never changed or compared.
    private record CurvePoint(Vec3 point, double[] breaks) {}

    /** Parallel lines, as walls are often drawn: each lies so far along each corner's mitre. */
    static List<Curve> multiline(DxfRecord multiline) {
        List<List<CurvePoint>> lines = new ArrayList<>();
        Vec3 corner = Vec3.ZERO;
        Vec3 mitre = Vec3.ZERO;
        int line = 0;
        for (int index = 0; index < multiline.size(); index++) {
            int code = multiline.codeAt(index);
            if (code == 11) {
                corner = multiline.pointAt(index);
                line = 0;
            } else if (code == 13) {
                mitre = multiline.pointAt(index);
            } else if (code == 74 && multiline.codeAt(index + 1) == 41) {
                if (line == lines.size()) {
                    lines.add(new ArrayList<>());
                }
                double[] breaks = IntStream.iterate(index + 2, at -> multiline.codeAt(at) == 41, at -> at + 1)
                        .mapToDouble(multiline::numberAt)
                        .toArray();
                lines.get(line++).add(new CurvePoint(corner.plus(mitre.times(multiline.numberAt(index + 1))), breaks));
            }
        }
        List<Curve> curves = new ArrayList<>();
        for (List<CurvePoint> points : lines) {
            for (int at = 0; at < points.size() - ((multiline.whole(71) & 2) != 0 ? 0 : 1); at++) {
                addPieces(points.get(at), points.get((at + 1) % points.size()).point, curves);
            }
        }
        return curves;
    }

    private static void addPieces(CurvePoint from, Vec3 to, List<Curve> curves) {
        double length = from.point.distanceTo(to);
        double[] breaks = from.breaks.length == 0 ? new double[] {0} : from.breaks;
        for (int at = 0; at < breaks.length && length > 0; at += 2) {
            double stop = at + 1 < breaks.length ? breaks[at + 1] : length;
            if (stop > breaks[at]) {
                curves.add(new Curve.Points(
                        List.of(from.point.lerp(to, breaks[at] / length), from.point.lerp(to, stop / length))));
            }
        }
    }

    /** A hatch's boundaries. Code 92 begins each, and code 72 each of its edges. */
    static List<Curve> hatch(DxfRecord hatch) {
        List<Curve> curves = new ArrayList<>();
        Transform plane = hatch.plane().times(Transform.translation(Vec3.Z.times(hatch.number(30, 0))));
        int end = Math.min(hatch.indexOf(75, 0), hatch.indexOf(98, 0));
        for (int path = hatch.indexOf(92, 0); path < end; ) {
            int next = Math.min(end, hatch.indexOf(92, path + 1));
            if (((int) hatch.numberAt(path) & 2) != 0) {
                curves.addAll(Curve.polyline(vertices(hatch.slice(path, next), 0, 0), true, plane));
            } else {
                for (int edge = path; edge < next; edge++) {
                    if (hatch.codeAt(edge) == 72) {
                        curves.add(edge(hatch, edge, plane));
                    }
                }
            }
            path = next;
        }
        return curves;
    }

    private static Curve edge(DxfRecord hatch, int at, Transform plane) {
        int kind = (int) hatch.numberAt(at);
        if (kind == 1) {
            return new Curve.Points(List.of(plane.point(hatch.pointAt(at + 1)), plane.point(hatch.pointAt(at + 3))));
        }
        if (kind == 2 || kind == 3) {
            Vec3 major = kind == 2 ? Vec3.X.times(hatch.numberAt(at + 3)) : hatch.pointAt(at + 3);
            double ratio = kind == 2 ? 1 : hatch.numberAt(at + 5);
            int angles = kind == 2 ? at + 4 : at + 6;
            double sense = hatch.numberAt(angles + 2) == 0 ? -1 : 1;
            return Curve.Arc.between(
                    plane.point(hatch.pointAt(at + 1)),
                    plane.direction(major),
                    plane.direction(Vec3.Z.cross(major)).times(ratio * sense),
                    parameter(hatch.numberAt(angles), ratio),
                    parameter(hatch.numberAt(angles + 1), ratio));
        }
        List<Vec3> controls = new ArrayList<>();
        DoubleStream.Builder knots = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        for (int index = at + 1;
                index < hatch.size() && hatch.codeAt(index) != 97 && hatch.codeAt(index) != 72;
                index++) {
            switch (hatch.codeAt(index)) {
                case 10 -> controls.add(plane.point(hatch.pointAt(index)));
                case 40 -> knots.add(hatch.numberAt(index));
                case 42 -> weights.add(hatch.numberAt(index));
                default -> {}
            }
        }
        return new Curve.Points(Splines.nurbs(
                hatch,
                (int) hatch.numberAt(at + 1),
                controls,
                knots.build().toArray(),
                weights.build().toArray()));
    }

    /** The parameter of an ellipse's point at a true angle, in the same turn. */
    private static double parameter(double degrees, double ratio) {
        double angle = Math.toRadians(degrees);
        return angle + Math.IEEEremainder(Math.atan2(Math.sin(angle), ratio * Math.cos(angle)) - angle, 2 * Math.PI);
    }
}
