package dev.skewer.formats.solids;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** The solids that profiles pass through. */
public final class Sweeps {
    /** A mitre is at most ten times as long as the profile is wide. */
    private static final double MIN_MITRE_COSINE = 0.1;

    private Sweeps() {}

    public static Polyhedron extruded(Profile profile, Vec3 offset) {
        return lofted(List.of(profile, profile.mapped(corner -> corner.plus(offset))), false);
    }

    /** Through sections with as many corners each. A {@code ring} goes on from the last to the first, and has no caps. */
    public static Polyhedron lofted(List<Profile> sections, boolean ring) {
        Profile first = sections.get(0);
        Limits.requireTriangles(2L * sections.size() * first.rings().get(0).length);
        Faces faces = new Faces();
        if (first.rings().get(0).length < 3) {
            return faces.build();
        }
        for (int step = ring ? 0 : 1; step < sections.size(); step++) {
            List<Vec3[]> from =
                    sections.get((step == 0 ? sections.size() : step) - 1).rings();
            List<Vec3[]> to = sections.get(step).rings();
            for (int number = 0; number < from.size(); number++) {
                Vec3[] near = from.get(number);
                Vec3[] far = to.get(number);
                for (int i = 0; i < near.length; i++) {
                    int next = (i + 1) % near.length;
                    faces.add(near[i], near[next], far[next], far[i]);
                }
            }
        }
        if (!ring) {
            List<Vec3[]> start = first.rings();
            List<Vec3[]> end = sections.get(sections.size() - 1).rings();
            faces.add(Faces.reversed(start.get(0)), start.subList(1, start.size()));
            faces.add(end.get(0), end.subList(1, end.size()));
        }
        return faces.build().outward();
    }

    /** About the line through {@code point} along the unit vector {@code axis}, while {@code start} turns into {@code end}. */
    public static Polyhedron revolved(Profile start, Profile end, Vec3 point, Vec3 axis, double radians) {
        double radius = 0;
        for (Vec3 corner : start.rings().get(0)) {
            radius = Math.max(radius, corner.minus(point).cross(axis).length());
        }
        boolean whole = Math.abs(radians) > 2 * Math.PI - 1e-6;
        double turn = whole ? 2 * Math.PI : radians;
        int steps = Arcs.steps(radius, turn);
        List<Profile> sections = new ArrayList<>();
        for (int step = 0; step < (whole ? steps : steps + 1); step++) {
            Transform turned = Transform.rotation(axis, Math.toDegrees(turn) * step / steps)
                    .about(point);
            // A corner on the axis must stay the very same point, or its faces would not close.
            sections.add(start.towards(end, (double) step / steps)
                    .mapped(corner -> corner.minus(point).cross(axis).length() < 1e-9 ? corner : turned.point(corner)));
        }
        return lofted(sections, whole);
    }

    /**
     * Along a path, mitred at each of its corners.
     *
     * @param across gives the direction of the profile's X for a point of the path and the tangent there. Where that is zero, the
     *     profile turns no more than the path makes it
     */
    public static Polyhedron along(Profile profile, List<Vec3> given, BinaryOperator<Vec3> across) {
        List<Vec3> path = withoutRepeats(given);
        int last = path.size() - 1;
        if (last < 1) {
            throw new UserError("the path has no length");
        }
        boolean ring = last > 2 && path.get(0).distanceTo(path.get(last)) <= Polyhedron.TOLERANCE;
        List<Profile> sections = new ArrayList<>();
        Vec3 x = Vec3.ZERO;
        for (int i = 0; i < (ring ? last : last + 1); i++) {
            Vec3 point = path.get(i);
            Vec3 out = tangent(path, Math.min(i, last - 1));
            Vec3 in = i > 0 ? tangent(path, i - 1) : ring ? tangent(path, last - 1) : out;
            Vec3 mitre = in.plus(out).normalized();
            double cosine = Math.max(MIN_MITRE_COSINE, out.dot(mitre));
            Vec3 wanted = squareTo(out, across.apply(point, out));
            x = wanted.length() > 0 ? wanted : squareTo(out, x.minus(mitre.times(2 * x.dot(mitre))));
            x = x.length() > 0 ? x : perpendicular(out);
            Vec3 right = x;
            Vec3 up = out.cross(x);
            sections.add(profile.mapped(corner -> {
                Vec3 offset = right.times(corner.x()).plus(up.times(corner.y()));
                return point.plus(offset).minus(out.times(offset.dot(mitre) / cosine));
            }));
        }
        return lofted(sections, ring);
    }

    private static Vec3 tangent(List<Vec3> path, int segment) {
        return path.get(segment + 1).minus(path.get(segment)).normalized();
    }

    /** The unit vector nearest to {@code wanted} that is square to the unit vector {@code axis}; zero if the two are parallel. */
    public static Vec3 squareTo(Vec3 axis, Vec3 wanted) {
        Vec3 square = wanted.minus(axis.times(axis.dot(wanted)));
        return square.length() > 1e-9 * wanted.length() ? square.normalized() : Vec3.ZERO;
    }

    /** As near to X as may be. */
    public static Vec3 perpendicular(Vec3 axis) {
        Vec3 x = squareTo(axis, Vec3.X);
        return x.length() > 0 ? x : squareTo(axis, Vec3.Y);
    }

    /** A new list, without the points that lie within the tolerance of the one before. */
    public static List<Vec3> withoutRepeats(List<Vec3> points) {
        List<Vec3> kept = new ArrayList<>(points.size());
        for (Vec3 point : points) {
            if (kept.isEmpty() || point.distanceTo(kept.get(kept.size() - 1)) > Polyhedron.TOLERANCE) {
                kept.add(point);
            }
        }
        return kept;
    }
}
