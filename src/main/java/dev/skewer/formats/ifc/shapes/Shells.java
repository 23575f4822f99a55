package dev.skewer.formats.ifc.shapes;

import dev.skewer.base.UserError;
import dev.skewer.formats.solids.Faces;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.solids.Windings;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Solids and surfaces that are given face by face. */
final class Shells {
    private final Placements placements;
    private final Curves curves;
    private final Surfaces surfaces;

    Shells(Placements placements, Curves curves, Surfaces surfaces) {
        this.placements = placements;
        this.curves = curves;
        this.surfaces = surfaces;
    }

    Polyhedron brep(Entity brep) {
        List<Polyhedron> shells = new ArrayList<>(
                List.of(Windings.checked(ofFaces(brep.get(0).entity().get(0).entities()))));
        for (Entity cavity : brep.get(1).entities()) {
            shells.add(Windings.checked(ofFaces(cavity.get(0).entities())).insideOut());
        }
        return Polyhedron.joined(shells);
    }

    Polyhedron ofFaces(List<Entity> given) {
        Faces faces = new Faces();
        for (Entity face : given) {
            if (!face.is("IFCFACE") && !face.is("IFCADVANCEDFACE") && !face.is("IFCFACESURFACE")) {
                throw face.unread("a face");
            }
            List<Vec3[]> bounds = new ArrayList<>(1);
            for (Entity bound : face.get(0).entities()) {
                Vec3[] loop = loop(bound.get(0).entity());
                bounds.add(bound.get(1).isFalse() ? Faces.reversed(loop) : loop);
            }
            if (face.is("IFCFACE") || face.get(1).entity().is("IFCPLANE")) {
                addFlat(bounds, faces);
            } else {
                addCurved(face, bounds, faces);
            }
        }
        return faces.build();
    }

    /** The largest bound is the outer one, whether or not the file says so. */
    private static void addFlat(List<Vec3[]> bounds, Faces faces) {
        if (bounds.size() > 1) {
            bounds.sort((one, other) -> Double.compare(
                    Faces.doubleArea(other).length(), Faces.doubleArea(one).length()));
        }
        if (!bounds.isEmpty()) {
            faces.add(bounds.remove(0), bounds);
        }
    }

    private void addCurved(Entity face, List<Vec3[]> bounds, Faces faces) {
        try {
            CurvedFace.add(surfaces.of(face.get(1).entity()), !face.get(2).isFalse(), bounds, faces);
        } catch (UserError fault) {
            throw UserError.at(face.place(), fault);
        }
        faces.expectSeams();
    }

    private Vec3[] loop(Entity loop) {
        return switch (loop.type()) {
            case "IFCPOLYLOOP" -> placements.points(loop.get(0));
            case "IFCEDGELOOP" -> {
                List<Vec3> all = new ArrayList<>();
                for (Entity edge : loop.get(0).entities()) {
                    List<Vec3> line = edge(edge);
                    all.addAll(line.subList(0, line.size() - 1));
                }
                yield all.toArray(new Vec3[0]);
            }
            case "IFCVERTEXLOOP" -> new Vec3[0];
            default -> throw loop.unread("a loop");
        };
    }

    /** Both faces at an edge flatten it from the same end, and so get the same points. */
    private List<Vec3> edge(Entity edge) {
        return switch (edge.type()) {
            case "IFCORIENTEDEDGE" ->
                edge.get(3).isFalse()
                        ? Polylines.reversed(edge(edge.get(2).entity()))
                        : edge(edge.get(2).entity());
            case "IFCEDGECURVE" ->
                curves.between(
                        edge.get(2).entity(),
                        placements.point(edge.get(0)),
                        placements.point(edge.get(1)),
                        !edge.get(3).isFalse());
            case "IFCEDGE" -> List.of(placements.point(edge.get(0)), placements.point(edge.get(1)));
            default -> throw edge.unread("an edge");
        };
    }

    Polyhedron boundedPlane(Entity plane) {
        Transform axes = placements.axes(plane.get(0).entity().get(0));
        List<Vec3[]> bounds = new ArrayList<>();
        for (Value curve : List.of(plane.get(1), plane.get(2))) {
            curve.entities().forEach(bound -> bounds.add(curves.of(bound).toArray(new Vec3[0])));
        }
        Faces faces = new Faces();
        addFlat(bounds, faces);
        return faces.build().moved(axes);
    }

    Polyhedron triangulated(Entity set) {
        List<Vec3> points =
                pointsOf(set, set.is("IFCTRIANGULATEDFACESET") && isNested(set.get(4)) ? set.get(5) : set.get(4));
        Faces faces = new Faces();
        List<Value> triangles = set.get(3).items();
        // A terrain marks the triangles of its holes.
        double[] flags = set.get(5).numbers();
        for (int i = 0; i < triangles.size(); i++) {
            if (i >= flags.length || flags[i] >= 0) {
                faces.add(ring(points, triangles.get(i), set));
            }
        }
        return faces.build();
    }

    /** The first edition of IFC4 has lists of normals' indices where the later ones have one list of points' indices. */
    private static boolean isNested(Value list) {
        return list.isSet() && !list.items().isEmpty() && list.items().get(0).isList();
    }

    Polyhedron polygonal(Entity set) {
        List<Vec3> points = pointsOf(set, set.get(3));
        Faces faces = new Faces();
        for (Entity face : set.get(2).entities()) {
            List<Vec3[]> holes = new ArrayList<>();
            face.get(1).items().forEach(hole -> holes.add(ring(points, hole, face)));
            faces.add(ring(points, face.get(0), face), holes);
        }
        return faces.build();
    }

    private List<Vec3> pointsOf(Entity set, Value indices) {
        List<Vec3> listed = placements.listed(set.get(0));
        return indices.isSet() ? List.of(ring(listed, indices, set)) : listed;
    }

    private static Vec3[] ring(List<Vec3> points, Value indices, Entity owner) {
        List<Value> items = indices.items();
        Vec3[] ring = new Vec3[items.size()];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = Placements.indexed(points, items.get(i), owner);
        }
        return ring;
    }
}
