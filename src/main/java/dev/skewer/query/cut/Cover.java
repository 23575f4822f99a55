package dev.skewer.query.cut;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanShapes;
import earcut4j.Earcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/** The triangles with which one object hides what is under it: its faces below the cut, and the cut itself. */
final class Cover {
    private static final int MAX_WITHOUT_INDEX = 24;
    /** A face that is steeper than this is upright, and has no height to speak of. */
    private static final double UPRIGHT = 1e-4;

    private record Triangle(Vec3 a, Vec3 b, Vec3 c, double ceiling) {
        void hide(Edge edge) {
            edge.hideUnder(a, b, c, ceiling);
        }
    }

    private final List<Triangle> triangles = new ArrayList<>();
    private final @Nullable STRtree index;

    Cover(PlanObject object, double cut) {
        object.cutAt(cut).forEach(area -> addCap(area, cut + 1));
        if (object.isOpaque()) {
            addFaces(object, cut);
        }
        index = triangles.size() > MAX_WITHOUT_INDEX ? indexOf(triangles) : null;
    }

    int size() {
        return triangles.size() + 1;
    }

    void hide(Edge edge) {
        if (index == null) {
            triangles.forEach(triangle -> triangle.hide(edge));
        } else {
            edge.passThrough(index.getRoot(), triangle -> ((Triangle) triangle).hide(edge));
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

    private void addCap(Polygon area, double height) {
        Coordinate[] points = area.getCoordinates();
        double[] flat = Stream.of(points)
                .flatMapToDouble(point -> DoubleStream.of(point.x - points[0].x, point.y - points[0].y))
                .toArray();
        int[] holes = new int[area.getNumInteriorRing()];
        for (int hole = 0; hole < holes.length; hole++) {
            holes[hole] = hole == 0
                    ? area.getExteriorRing().getNumPoints()
                    : holes[hole - 1] + area.getInteriorRingN(hole - 1).getNumPoints();
        }
        List<Vec3> corners = Earcut.earcut(flat, holes, 2).stream()
                .map(at -> PlanShapes.point(points[at]).at(height))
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
