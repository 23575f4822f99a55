package dev.skewer.formats.ifc.shapes;

import dev.skewer.base.UserError;
import dev.skewer.formats.ifc.shapes.FaceDomain.Corner;
import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Faces;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Meshes one face of a curved surface: triangulates it over its parameters, and halves the inner sides that stray from the surface. */
final class CurvedFace {
    private static final int MAX_HALVINGS = 40;
    private static final int MAX_POINTS = 100_000;

    private final Surface surface;
    private final Faces faces;
    private final Map<Vec3, Vec3> boundPoints = new HashMap<>();
    private final Map<Vec3, Vec3> surfacePoints = new HashMap<>();
    private final Set<List<Vec3>> boundSides = new HashSet<>();

    private CurvedFace(Surface surface, Faces faces) {
        this.surface = surface;
        this.faces = faces;
    }

    /** The triangles run the way that the bounds do. */
    static void add(Surface surface, boolean sameSense, List<Vec3[]> bounds, Faces faces) {
        List<List<Corner>> rings = new FaceDomain(surface, sameSense).of(bounds);
        CurvedFace face = new CurvedFace(surface, faces);
        List<List<PlanPoint>> flat = rings.stream().map(face::entered).toList();
        int second = FaceDomain.areaOf(rings.get(0)) > 0 ? 2 : 1;
        try {
            for (Tri triangle : new ConstrainedDelaunayTriangulator(
                            GeometryFixer.fix(PlanShapes.polygon(flat.get(0), flat.subList(1, flat.size()))))
                    .getTriangles()) {
                // JTS's triangles run clockwise.
                face.refine(cornerOf(triangle, 0), cornerOf(triangle, second), cornerOf(triangle, 3 - second), 0);
            }
        } catch (IllegalStateException | IllegalArgumentException tangled) {
            throw new UserError("its bounds enclose no part of its surface");
        }
    }

    private List<PlanPoint> entered(List<Corner> ring) {
        for (int i = 0; i < ring.size(); i++) {
            Vec3 here = ring.get(i).parameters().plus(Vec3.ZERO);
            Vec3 next = ring.get((i + 1) % ring.size()).parameters().plus(Vec3.ZERO);
            boundPoints.put(here, ring.get(i).point());
            if (ring.get(i).onBound()) {
                boundSides.add(List.of(here, next));
                boundSides.add(List.of(next, here));
            }
        }
        return ring.stream()
                .map(corner -> new PlanPoint(
                        corner.parameters().x(), corner.parameters().y()))
                .toList();
    }

    private static Vec3 cornerOf(Tri triangle, int index) {
        Coordinate corner = triangle.getCoordinate(index);
        return new Vec3(corner.x, corner.y, 0);
    }

    /** Whether a side is halved depends on that side alone, so that the triangle beyond it does the same. */
    private void refine(Vec3 a, Vec3 b, Vec3 c, int halvings) {
        double ab = stray(a, b);
        double bc = stray(b, c);
        double ca = stray(c, a);
        double worst = Math.max(ab, Math.max(bc, ca));
        if (!(worst > 2.5 * Arcs.SAGITTA) || halvings == MAX_HALVINGS || surfacePoints.size() > MAX_POINTS) {
            faces.add(pointAt(a), pointAt(b), pointAt(c));
        } else if (worst == ab) {
            halve(a, b, c, halvings);
        } else if (worst == bc) {
            halve(b, c, a, halvings);
        } else {
            halve(c, a, b, halvings);
        }
    }

    private void halve(Vec3 from, Vec3 to, Vec3 apex, int halvings) {
        Vec3 middle = from.plus(to).times(0.5);
        refine(from, middle, apex, halvings + 1);
        refine(middle, to, apex, halvings + 1);
    }

    private double stray(Vec3 from, Vec3 to) {
        if (boundSides.contains(List.of(from, to))) {
            return 0;
        }
        Vec3 off = onSurface(from.plus(to).times(0.5))
                .minus(onSurface(from).plus(onSurface(to)).times(0.5));
        Vec3 chord = onSurface(to).minus(onSurface(from));
        return chord.length() < Arcs.SAGITTA ? off.length() : off.cross(chord).length() / chord.length();
    }

    private Vec3 onSurface(Vec3 parameters) {
        return surfacePoints.computeIfAbsent(parameters, surface::at);
    }

    private Vec3 pointAt(Vec3 parameters) {
        Vec3 point = boundPoints.get(parameters);
        return point == null ? onSurface(parameters) : point;
    }
}
