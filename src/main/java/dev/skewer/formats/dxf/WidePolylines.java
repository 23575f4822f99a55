package dev.skewer.formats.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The outline of a polyline that has a width, as walls are sometimes drawn. */
final class WidePolylines {
    /** A corner that turns more sharply than about 170° is bevelled, since its mitre would be a spike. */
    private static final double MIN_MITRE_COSINE = -0.985;

    private WidePolylines() {}

    /** One end of a segment, with the unit vector to its left. */
    private record End(Vec3 point, Vec3 left, double width, double bulge) {
        Vec3 beside(int side) {
            return point.plus(left.times(side * width / 2));
        }
    }

    static List<Curve> outline(List<Curve.Vertex> vertices, boolean closed, Transform plane) {
        if (vertices.stream().allMatch(vertex -> vertex.startWidth() == 0 && vertex.endWidth() == 0)) {
            return List.of();
        }
        List<End> ends = new ArrayList<>();
        for (int at = 0; at < vertices.size() - (closed ? 0 : 1); at++) {
            Curve.Vertex from = vertices.get(at);
            Vec3 to = vertices.get((at + 1) % vertices.size()).point();
            Vec3 chord = to.minus(from.point()).with(Axis.Z, 0);
            if (chord.length() > 0) {
                Vec3 left = Vec3.Z.cross(chord.normalized());
                double half = Math.toDegrees(2 * Math.atan(from.bulge()));
                ends.add(new End(from.point(), turned(left, -half), from.startWidth(), from.bulge()));
                ends.add(new End(to, turned(left, half), from.endWidth(), from.bulge()));
            }
        }
        if (ends.isEmpty()) {
            return List.of();
        }
        End first = ends.get(0);
        End last = ends.get(ends.size() - 1);
        boolean ring = first.point.equals(last.point) && ends.size() > 2;
        if (ring) {
            Collections.rotate(ends, -1);
        }
        List<Curve> curves = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            List<Curve.Vertex> face = new ArrayList<>();
            if (!ring) {
                face.add(new Curve.Vertex(first.beside(side), first.bulge));
            }
            for (int at = ring ? 0 : 1; at + 1 < ends.size(); at += 2) {
                join(ends.get(at), ends.get(at + 1), side, face);
            }
            if (!ring) {
                face.add(new Curve.Vertex(last.beside(side), 0));
            }
            curves.addAll(Curve.polyline(face, ring, plane));
        }
        for (End cap : ring ? List.<End>of() : List.of(first, last)) {
            curves.add(new Curve.Points(List.of(plane.point(cap.beside(1)), plane.point(cap.beside(-1)))));
        }
        return curves;
    }

    /** A straight face runs on to the mitre. A curved one keeps its own end, or it would no longer be concentric. */
    private static void join(End in, End out, int side, List<Curve.Vertex> face) {
        double cosine = in.left.dot(out.left);
        double sine = in.left.cross(out.left).z();
        boolean even = in.width == out.width;
        boolean mitred = even ? cosine > MIN_MITRE_COSINE : Math.abs(sine) > 0.2;
        if (!mitred || in.bulge != 0) {
            face.add(new Curve.Vertex(in.beside(side), 0));
        }
        if (mitred) {
            double slide = even ? in.width * sine / (1 + cosine) : (out.width - in.width * cosine) / sine;
            face.add(new Curve.Vertex(in.beside(side).plus(Vec3.Z.cross(in.left).times(side * slide / 2)), 0));
        }
        if (!mitred || out.bulge != 0) {
            face.add(new Curve.Vertex(out.beside(side), out.bulge));
        }
    }

    private static Vec3 turned(Vec3 vector, double degrees) {
        return Transform.rotation(Vec3.Z, degrees).direction(vector);
    }
}
