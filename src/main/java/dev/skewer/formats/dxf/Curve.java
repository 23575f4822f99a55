package dev.skewer.formats.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A run of straight pieces, or an arc. Arcs are flattened only once the size of the whole drawing is known. */
sealed interface Curve {
    /** How many points it has with {@code step} radians between those of an arc. */
    int count(double step);

    Vec3 point(int index, int count);

    record Points(List<Vec3> points) implements Curve {
        @Override
        public int count(double step) {
            return points.size();
        }

        @Override
        public Vec3 point(int index, int count) {
            return points.get(index);
        }
    }

    /** The points center + u cos t + v sin t, for t from {@code start} through {@code sweep} radians. */
    record Arc(Vec3 center, Vec3 u, Vec3 v, double start, double sweep) implements Curve {
        /** Anticlockwise from one angle to the other; the whole ellipse if they are a turn apart. */
        static Arc between(Vec3 center, Vec3 u, Vec3 v, double start, double end) {
            double turn = 2 * Math.PI;
            double sweep = (end - start) - turn * Math.floor((end - start) / turn);
            return new Arc(center, u, v, start, sweep < 1e-5 && Math.abs(end - start) > 1 ? turn : sweep);
        }

        @Override
        public int count(double step) {
            return 1 + Math.max(2, (int) Math.ceil(Math.abs(sweep) / step - 1e-9));
        }

        @Override
        public Vec3 point(int index, int count) {
            double angle = start + sweep * index / (count - 1);
            return center.plus(u.times(Math.cos(angle))).plus(v.times(Math.sin(angle)));
        }
    }

    /**
     * A polyline's corner, with the widths of the segment that starts there.
     *
     * @param bulge the tangent of a quarter of the angle of that segment's arc
     */
    record Vertex(Vec3 point, double bulge, double startWidth, double endWidth) {
        Vertex(Vec3 point, double bulge) {
            this(point, bulge, 0, 0);
        }
    }

    static List<Curve> polyline(List<Vertex> vertices, boolean closed, Transform plane) {
        List<Curve> curves = new ArrayList<>();
        List<Vec3> run = new ArrayList<>();
        int last = closed && vertices.size() > 1 ? vertices.size() : vertices.size() - 1;
        for (int index = 0; index <= last; index++) {
            Vertex from = vertices.get(index % vertices.size());
            Vec3 chord = vertices.get((index + 1) % vertices.size()).point.minus(from.point);
            run.add(plane.point(from.point));
            boolean bent = index < last && Math.abs(from.bulge) > 1e-6 && chord.length() > 0;
            if (bent || index == last) {
                if (run.size() > 1) {
                    curves.add(new Points(List.copyOf(run)));
                }
                run.clear();
            }
            if (bent) {
                Vec3 u = chord.times(-0.5).minus(Vec3.Z.cross(chord).times((1 / from.bulge - from.bulge) / 4));
                curves.add(new Arc(
                        plane.point(from.point.minus(u)),
                        plane.direction(u),
                        plane.direction(Vec3.Z.cross(u)),
                        0,
                        4 * Math.atan(from.bulge)));
            }
        }
        return curves;
    }
}
