package dev.skewer.query.cut;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import earcut4j.Earcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** The triangles with which one object hides what is under it: its faces below the cut, and the cut itself. */
final class Cover {
    private static final int MAX_WITHOUT_INDEX = 24;
    /** Making an index costs as much as trying every triangle on about this many edges. */
    private static final int EDGES_BEFORE_INDEX = 64;
    /** A face that is steeper than this is upright, and has no height to speak of. */
    private static final double UPRIGHT = 1e-4;

    private record Triangle(Vec3 a, Vec3 b, Vec3 c, double ceiling) {
        void hide(Edge edge) {
            edge.hideUnder(a, b, c, ceiling);
        }
    }

    private record ConvexCap(List<double[]> area, Envelope bounds) {}

    private final List<Triangle> triangles = new ArrayList<>();
    /** The cut of a convex object, which needs no triangles. */
    private final List<ConvexCap> caps = new ArrayList<>();

    private @Nullable STRtree index;
    private int edges;

    /** {@code areas} are those in which the plane at {@code cut} meets the object. */
    Cover(PlanObject object, List<List<double[]>> areas, double cut) {
        for (List<double[]> area : areas) {
            if (object.isConvex()) {
                caps.add(new ConvexCap(area, Polylines.boundsOf(area.get(0))));
            } else {
                addCap(area, cut + 1);
            }
        }
        if (object.isOpaque()) {
            addFaces(object, cut);
        }
    }

    int size() {
        return triangles.size() + 1;
    }

    void hide(Edge edge) {
        for (ConvexCap cap : caps) {
            edge.hideUnder(cap.area.get(0), cap.bounds);
        }
        if (++edges == EDGES_BEFORE_INDEX && triangles.size() > MAX_WITHOUT_INDEX) {
            index = indexOf(triangles);
        }
        if (index != null) {
            edge.passThrough(index.getRoot(), triangle -> ((Triangle) triangle).hide(edge));
            return;
        }
        for (int at = 0; at < triangles.size() && !edge.isHidden(); at++) {
            triangles.get(at).hide(edge);
        }
    }

    private void addFaces(PlanObject object, double cut) {
        PlanObject.Surface surface = object.surface();
        TriangleMesh mesh = surface.mesh();
        Vec3[] points = new Vec3[mesh.vertexCount()];
        Arrays.setAll(points, vertex -> surface.worldFromMesh().point(mesh.vertex(vertex)));
        double outward = Math.signum(surface.worldFromMesh().determinant());
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 a = points[mesh.index(triangle, 0)];
            Vec3 b = points[mesh.index(triangle, 1)];
            Vec3 c = points[mesh.index(triangle, 2)];
            Vec3 normal = b.minus(a).cross(c.minus(a));
            double rise = object.isConvex() ? outward * normal.y() : Math.abs(normal.y());
            if (rise > UPRIGHT * normal.length() && Math.min(a.y(), Math.min(b.y(), c.y())) < cut + Edge.SLACK) {
                add(a, b, c, cut);
            }
        }
    }

    private void addCap(List<double[]> area, double height) {
        double[] points = area.stream().flatMapToDouble(DoubleStream::of).toArray();
        double[] fromFirst = new double[points.length];
        Arrays.setAll(fromFirst, at -> points[at] - points[at % 2]);
        int[] holes = new int[area.size() - 1];
        Arrays.setAll(holes, hole -> (hole == 0 ? 0 : holes[hole - 1]) + area.get(hole).length / 2);
        List<Vec3> corners = Earcut.earcut(fromFirst, holes, 2).stream()
                .map(at -> new Vec3(points[2 * at], height, -points[2 * at + 1]))
                .toList();
        for (int at = 0; at < corners.size(); at += 3) {
            add(corners.get(at), corners.get(at + 1), corners.get(at + 2), height);
        }
    }

    private void add(Vec3 a, Vec3 b, Vec3 c, double ceiling) {
        double turn = b.minus(a).cross(c.minus(a)).y();
        if (turn != 0) {
            triangles.add(turn < 0 ? new Triangle(a, b, c, ceiling) : new Triangle(a, c, b, ceiling));
        }
    }

    private static STRtree indexOf(List<Triangle> triangles) {
        STRtree index = new STRtree();
        for (Triangle triangle : triangles) {
            Envelope bounds = new Envelope(triangle.a.x(), triangle.b.x(), triangle.a.z(), triangle.b.z());
            bounds.expandToInclude(triangle.c.x(), triangle.c.z());
            index.insert(bounds, triangle);
        }
        return index;
    }
}
