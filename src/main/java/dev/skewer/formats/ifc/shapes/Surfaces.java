package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Sweeps;
import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** Reads surfaces. All but splines are a curve that is moved along a line or turned about one. */
final class Surfaces {
    private static final double STEPS_A_RADIAN = 4;

    private final Placements placements;
    private final Curves curves;

    Surfaces(Placements placements, Curves curves) {
        this.placements = placements;
        this.curves = curves;
    }

    Surface of(Entity surface) {
        return switch (surface.type()) {
            case "IFCPLANE" -> {
                Transform axes = placements.axes(surface.get(0));
                Vec3 x = axes.column(Axis.X).times(Curves.REACH);
                yield new Extruded(List.of(axes.origin().minus(x), axes.origin().plus(x)), axes.column(Axis.Y));
            }
            case "IFCCYLINDRICALSURFACE" ->
                revolved(
                        surface,
                        List.of(
                                new Vec3(size(surface, 1), -Curves.REACH, 0),
                                new Vec3(size(surface, 1), Curves.REACH, 0)));
            case "IFCSPHERICALSURFACE" -> revolved(surface, arc(0, size(surface, 1), -Math.PI / 2, Math.PI));
            case "IFCTOROIDALSURFACE" -> revolved(surface, arc(size(surface, 1), size(surface, 2), 0, 2 * Math.PI));
            case "IFCSURFACEOFLINEAREXTRUSION" ->
                new Extruded(
                        sweptCurve(surface),
                        placements.axes(surface.get(1)).direction(placements.direction(surface.get(2), Vec3.Z)));
            case "IFCSURFACEOFREVOLUTION" -> ofRevolution(surface);
            case "IFCBSPLINESURFACEWITHKNOTS", "IFCRATIONALBSPLINESURFACEWITHKNOTS" ->
                new SplineSurface(surface, placements);
            case "IFCRECTANGULARTRIMMEDSURFACE" -> of(surface.get(0).entity());
            default -> throw surface.unread("a surface");
        };
    }

    private double size(Entity surface, int attribute) {
        return placements.units.length(surface.get(attribute));
    }

    private static List<Vec3> arc(double centre, double radius, double from, double turn) {
        return Arcs.of(Vec3.X.times(centre), Vec3.X.times(radius), Vec3.Y.times(radius), from, turn);
    }

    private Surface revolved(Entity surface, List<Vec3> section) {
        Transform axes = placements.axes(surface.get(0));
        return new Revolved(axes.origin(), axes.column(Axis.X), axes.column(Axis.Z), section);
    }

    private Surface ofRevolution(Entity surface) {
        Transform position = placements.axes(surface.get(1));
        Entity axis = surface.get(2).entity();
        Vec3 origin = position.point(placements.point(axis.get(0)));
        Vec3 z = position.direction(placements.direction(axis.get(1), Vec3.Z));
        List<Vec3> section = sweptCurve(surface).stream()
                .map(point -> new Vec3(
                        point.minus(origin).cross(z).length(),
                        point.minus(origin).dot(z),
                        0))
                .toList();
        return new Revolved(origin, Sweeps.perpendicular(z), z, section);
    }

    private List<Vec3> sweptCurve(Entity surface) {
        Transform position = placements.axes(surface.get(1));
        List<Vec3> points =
                Sweeps.withoutRepeats(curves.of(surface.get(0).entity().get(2).entity()));
        if (points.size() < 2) {
            throw surface.fault("its curve has no length");
        }
        return points.stream().map(position::point).toList();
    }

    private static double periodOf(List<Vec3> curve) {
        return Polylines.isClosed(curve) ? curve.size() - 1 : 0;
    }

    private static Vec3 around(List<Vec3> curve, double parameter) {
        double period = periodOf(curve);
        return Polylines.at(curve, period == 0 ? parameter : parameter - period * Math.floor(parameter / period));
    }

    /** {@code flattened} is the curve as seen along the direction. */
    private record Extruded(List<Vec3> curve, Vec3 direction, List<Vec3> flattened) implements Surface {
        Extruded(List<Vec3> curve, Vec3 direction) {
            this(
                    curve,
                    direction,
                    curve.stream().map(point -> flat(point, direction)).toList());
        }

        private static Vec3 flat(Vec3 point, Vec3 direction) {
            return point.minus(direction.times(point.dot(direction)));
        }

        @Override
        public Vec3 at(Vec3 parameters) {
            return around(curve, parameters.x()).plus(direction.times(Curves.REACH * parameters.y()));
        }

        @Override
        public Vec3 parametersOf(Vec3 point) {
            double along = Polylines.nearest(flattened, flat(point, direction));
            return new Vec3(along, point.minus(Polylines.at(curve, along)).dot(direction) / Curves.REACH, 0);
        }

        @Override
        public Vec3 periods() {
            return new Vec3(periodOf(curve), 0, 0);
        }

        @Override
        public double height() {
            return 1;
        }
    }

    /** The x of its {@code section} is the distance from the axis, and y the height along it. */
    private record Revolved(Vec3 origin, Vec3 x, Vec3 axis, List<Vec3> section) implements Surface {
        @Override
        public Vec3 at(Vec3 parameters) {
            Vec3 point = around(section, parameters.y());
            double angle = parameters.x() / STEPS_A_RADIAN;
            return origin.plus(axis.times(point.y()))
                    .plus(x.times(point.x() * Math.cos(angle)))
                    .plus(axis.cross(x).times(point.x() * Math.sin(angle)));
        }

        @Override
        public Vec3 parametersOf(Vec3 point) {
            Vec3 offset = point.minus(origin);
            return new Vec3(
                    STEPS_A_RADIAN * Math.atan2(offset.dot(axis.cross(x)), offset.dot(x)),
                    Polylines.nearest(section, new Vec3(offset.cross(axis).length(), offset.dot(axis), 0)),
                    0);
        }

        @Override
        public Vec3 periods() {
            return new Vec3(2 * Math.PI * STEPS_A_RADIAN, periodOf(section), 0);
        }

        @Override
        public double height() {
            return section.size() - 1;
        }
    }
}
