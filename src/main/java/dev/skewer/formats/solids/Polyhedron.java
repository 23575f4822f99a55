package dev.skewer.formats.solids;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Flat, convex faces, whose corners run anticlockwise as seen from outside. It may be open. Nothing changes a face's array. */
public record Polyhedron(List<Vec3[]> faces) {
    /** Points this many metres apart are one. Exporters round what was flush to about this, and no part of a building is thinner. */
    public static final double TOLERANCE = 7e-5;

    public static Polyhedron box(Bounds bounds) {
        Vec3 low = bounds.min();
        Vec3 high = bounds.max();
        List<Vec3> base = List.of(
                low,
                new Vec3(high.x(), low.y(), low.z()),
                new Vec3(high.x(), high.y(), low.z()),
                new Vec3(low.x(), high.y(), low.z()));
        return Sweeps.extruded(Profile.of(base), new Vec3(0, 0, high.z() - low.z()));
    }

    public static Polyhedron joined(List<Polyhedron> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        List<Vec3[]> faces = new ArrayList<>();
        parts.forEach(part -> faces.addAll(part.faces));
        return new Polyhedron(faces);
    }

    public Bounds bounds() {
        return boundsOf(faces);
    }

    static Bounds boundsOf(List<Vec3[]> faces) {
        double[] ends = {
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE
        };
        for (Vec3[] face : faces) {
            for (Vec3 corner : face) {
                ends[0] = Math.min(ends[0], corner.x());
                ends[1] = Math.min(ends[1], corner.y());
                ends[2] = Math.min(ends[2], corner.z());
                ends[3] = Math.max(ends[3], corner.x());
                ends[4] = Math.max(ends[4], corner.y());
                ends[5] = Math.max(ends[5], corner.z());
            }
        }
        return faces.isEmpty()
                ? Bounds.EMPTY
                : new Bounds(new Vec3(ends[0], ends[1], ends[2]), new Vec3(ends[3], ends[4], ends[5]));
    }

    /** Its outside stays outside under a mirror. */
    public Polyhedron moved(Transform transform) {
        if (transform.equals(Transform.IDENTITY)) {
            return this;
        }
        List<Vec3[]> moved = new ArrayList<>(faces.size());
        for (Vec3[] face : faces) {
            Vec3[] corners = new Vec3[face.length];
            for (int i = 0; i < face.length; i++) {
                corners[i] = transform.point(face[i]);
            }
            moved.add(corners);
        }
        return transform.determinant() < 0 ? new Polyhedron(moved).insideOut() : new Polyhedron(moved);
    }

    public Polyhedron insideOut() {
        List<Vec3[]> turned = new ArrayList<>(faces.size());
        faces.forEach(face -> turned.add(Faces.reversed(face)));
        return new Polyhedron(turned);
    }

    /** For one that is closed: turned inside out if it was. */
    public Polyhedron outward() {
        return volume() < 0 ? insideOut() : this;
    }

    /** Negative if it is inside out. */
    public double volume() {
        double sum = 0;
        for (Vec3[] face : faces) {
            sum += face[0].minus(faces.get(0)[0]).dot(Faces.doubleArea(face));
        }
        return sum / 6;
    }
}
