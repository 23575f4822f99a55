package dev.skewer.formats.solids;

import dev.skewer.formats.mesh.Polygons;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers polygons of any shape as the flat, convex faces of a {@link Polyhedron}. */
public final class Faces {
    /** A corner this many metres off a face's plane is rounding. */
    private static final double FLAT = 1e-6;

    private final List<Vec3[]> faces = new ArrayList<>();
    private boolean seamed;

    /** It may be concave or bent, and may repeat corners. */
    public void add(Vec3... given) {
        Vec3[] corners = distinct(given);
        if (corners.length == 3 || (corners.length > 3 && isFlatAndConvex(corners))) {
            faces.add(corners);
        } else if (corners.length > 3) {
            addTriangles(corners, Polygons.triangulate(corners), corners.length - 2);
        }
    }

    /** The holes may run either way. */
    public void add(Vec3[] outline, List<Vec3[]> holes) {
        if (holes.isEmpty()) {
            add(outline);
            return;
        }
        List<Vec3> corners = new ArrayList<>(Arrays.asList(distinct(outline)));
        int[] starts = new int[holes.size()];
        int count = 0;
        for (Vec3[] hole : holes) {
            Vec3[] ring = distinct(hole);
            if (ring.length >= 3) {
                starts[count++] = corners.size();
                corners.addAll(Arrays.asList(ring));
            }
        }
        if (count == 0 || starts[0] < 3) {
            add(outline);
            return;
        }
        Vec3[] all = corners.toArray(new Vec3[0]);
        addTriangles(all, Polygons.triangulate(all, Arrays.copyOf(starts, count)), all.length + 2 * count - 2);
    }

    private void addTriangles(Vec3[] corners, int[] triangles, int expected) {
        // Corners that line up may have been passed over, which leaves them on a triangle's side.
        seamed |= triangles.length < 3 * expected;
        for (int i = 0; i < triangles.length; i += 3) {
            faces.add(new Vec3[] {corners[triangles[i]], corners[triangles[i + 1]], corners[triangles[i + 2]]});
        }
    }

    /** Says that some faces meet only to rounding, or a corner of one lies on a side of another. */
    public void expectSeams() {
        seamed = true;
    }

    public Polyhedron build() {
        return seamed ? Seams.closed(faces) : new Polyhedron(faces);
    }

    /** Along its normal, and twice as long as its area. */
    public static Vec3 doubleArea(Vec3[] ring) {
        double x = 0;
        double y = 0;
        double z = 0;
        // Written out, since every face of a file comes through here several times.
        for (int i = 2; i < ring.length; i++) {
            Vec3 a = ring[0];
            Vec3 b = ring[i - 1];
            Vec3 c = ring[i];
            x += (b.y() - a.y()) * (c.z() - a.z()) - (b.z() - a.z()) * (c.y() - a.y());
            y += (b.z() - a.z()) * (c.x() - a.x()) - (b.x() - a.x()) * (c.z() - a.z());
            z += (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
        }
        return new Vec3(x, y, z);
    }

    public static Vec3[] reversed(Vec3[] ring) {
        Vec3[] reversed = new Vec3[ring.length];
        for (int i = 0; i < ring.length; i++) {
            reversed[i] = ring[i == 0 ? 0 : ring.length - i];
        }
        return reversed;
    }

    public static Vec3 middleOf(Vec3[] ring) {
        Vec3 sum = Vec3.ZERO;
        for (Vec3 corner : ring) {
            sum = sum.plus(corner.minus(ring[0]));
        }
        return ring[0].plus(sum.times(1.0 / ring.length));
    }

    static boolean isSame(Vec3 a, Vec3 b) {
        return a.x() == b.x() && a.y() == b.y() && a.z() == b.z();
    }

    private static Vec3[] distinct(Vec3[] ring) {
        Vec3[] kept = new Vec3[ring.length];
        int count = 0;
        for (int i = 0; i < ring.length; i++) {
            if (!isSame(ring[i], ring[i + 1 < ring.length ? i + 1 : 0])) {
                kept[count++] = ring[i];
            }
        }
        return count == ring.length ? ring : Arrays.copyOf(kept, count);
    }

    private static boolean isFlatAndConvex(Vec3[] ring) {
        Vec3 normal = doubleArea(ring).normalized();
        for (Vec3 corner : ring) {
            if (Math.abs(corner.minus(ring[0]).dot(normal)) > FLAT) {
                return false;
            }
        }
        return Polygons.isConvex(ring, normal);
    }
}
