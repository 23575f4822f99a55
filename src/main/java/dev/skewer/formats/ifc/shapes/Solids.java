package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Booleans;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.solids.Profile;
import dev.skewer.formats.solids.Sweeps;
import dev.skewer.formats.solids.Windings;
import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The shapes of representation items. Any number of threads may ask. */
public final class Solids {
    /** What a body may hold besides its surfaces. */
    private static final Set<String> WITHOUT_AREA = Set.of(
            "IFCCARTESIANPOINT",
            "IFCPOLYLINE",
            "IFCLINE",
            "IFCCIRCLE",
            "IFCELLIPSE",
            "IFCTEXTLITERAL",
            "IFCTEXTLITERALWITHEXTENT",
            "IFCGEOMETRICCURVESET",
            "IFCANNOTATIONFILLAREA",
            "IFCCARTESIANPOINTLIST3D",
            "IFCAXIS2PLACEMENT3D");

    private final Placements placements;
    private final IfcUnits units;
    private final Curves curves;
    private final SweptSolids swept;
    private final Shells shells;

    public Solids(Placements placements) {
        this.placements = placements;
        this.units = placements.units;
        this.curves = new Curves(placements);
        Surfaces surfaces = new Surfaces(placements, curves);
        this.swept = new SweptSolids(placements, curves, surfaces);
        this.shells = new Shells(placements, curves, surfaces);
    }

    /** A surface model has one for each of its shells, since those are cut by openings one by one. */
    public List<Polyhedron> of(Entity item) {
        List<Polyhedron> all = new ArrayList<>();
        switch (item.type()) {
            case "IFCFACEBASEDSURFACEMODEL", "IFCSHELLBASEDSURFACEMODEL", "IFCGEOMETRICSET" -> {
                for (Entity part : item.get(0).entities()) {
                    all.addAll(of(part));
                }
            }
            default -> {
                if (!WITHOUT_AREA.contains(item.type())
                        && !item.type().endsWith("CURVE")
                        && !item.type().startsWith("IFCLIGHTSOURCE")) {
                    all.add(solid(item));
                }
            }
        }
        return all;
    }

    /** The closed curves of a footprint. */
    public List<List<Vec3>> outlinesOf(Entity item) {
        return (item.type().endsWith("SET") ? item.get(0).entities() : List.of(item))
                .stream().map(curves::of).toList();
    }

    private Polyhedron solid(Entity item) {
        return switch (item.type()) {
            case "IFCEXTRUDEDAREASOLID", "IFCEXTRUDEDAREASOLIDTAPERED" -> swept.extruded(item);
            case "IFCREVOLVEDAREASOLID", "IFCREVOLVEDAREASOLIDTAPERED" -> swept.revolved(item);
            case "IFCSURFACECURVESWEPTAREASOLID" -> swept.alongSurfaceCurve(item);
            case "IFCFIXEDREFERENCESWEPTAREASOLID", "IFCDIRECTRIXDERIVEDREFERENCESWEPTAREASOLID" ->
                swept.withFixedReference(item);
            case "IFCSWEPTDISKSOLID", "IFCSWEPTDISKSOLIDPOLYGONAL" -> swept.disk(item);
            case "IFCFACETEDBREP", "IFCFACETEDBREPWITHVOIDS", "IFCADVANCEDBREP", "IFCADVANCEDBREPWITHVOIDS" ->
                shells.brep(item);
            case "IFCCLOSEDSHELL" -> Windings.checked(shells.ofFaces(item.get(0).entities()));
            case "IFCOPENSHELL", "IFCCONNECTEDFACESET" ->
                Windings.unified(shells.ofFaces(item.get(0).entities()));
            case "IFCFACE", "IFCFACESURFACE", "IFCADVANCEDFACE" -> shells.ofFaces(List.of(item));
            case "IFCCURVEBOUNDEDPLANE" -> shells.boundedPlane(item);
            case "IFCTRIANGULATEDFACESET", "IFCTRIANGULATEDIRREGULARNETWORK" ->
                Windings.checked(shells.triangulated(item));
            case "IFCPOLYGONALFACESET" -> Windings.checked(shells.polygonal(item));
            case "IFCBOOLEANRESULT", "IFCBOOLEANCLIPPINGRESULT" -> combined(item);
            case "IFCCSGSOLID" -> solid(item.get(0).entity());
            case "IFCBOUNDINGBOX" -> block(item).moved(Transform.translation(placements.point(item.get(0))));
            default -> primitive(item).moved(placements.axes(item.get(0)));
        };
    }

    private Polyhedron primitive(Entity item) {
        return switch (item.type()) {
            case "IFCBLOCK" -> block(item);
            case "IFCRIGHTCIRCULARCYLINDER" ->
                Sweeps.extruded(Profiles.disk(size(item, 2), 0), Vec3.Z.times(size(item, 1)));
            case "IFCRIGHTCIRCULARCONE" -> pointed(Profiles.disk(size(item, 2), 0), Vec3.Z.times(size(item, 1)));
            case "IFCRECTANGULARPYRAMID" -> {
                double x = size(item, 1);
                double y = size(item, 2);
                yield pointed(
                        Profile.of(List.of(Vec3.ZERO, new Vec3(x, 0, 0), new Vec3(x, y, 0), new Vec3(0, y, 0))),
                        new Vec3(x / 2, y / 2, size(item, 3)));
            }
            case "IFCSPHERE" -> {
                double radius = size(item, 1);
                Profile half = Profile.of(
                        Arcs.of(Vec3.ZERO, Vec3.X.times(radius), Vec3.Y.times(radius), -Math.PI / 2, Math.PI));
                yield Sweeps.revolved(half, half, Vec3.ZERO, Vec3.Y, 2 * Math.PI);
            }
            default -> throw item.unread("a solid");
        };
    }

    private double size(Entity item, int attribute) {
        return units.length(item.get(attribute));
    }

    private Polyhedron block(Entity item) {
        return Polyhedron.box(new Bounds(Vec3.ZERO, new Vec3(size(item, 1), size(item, 2), size(item, 3))));
    }

    private static Polyhedron pointed(Profile base, Vec3 tip) {
        return Sweeps.lofted(List.of(base, base.mapped(corner -> tip)), false);
    }

    private Polyhedron combined(Entity result) {
        List<Entity> taken = new ArrayList<>();
        Entity first = result;
        while (first.type().startsWith("IFCBOOLEAN") && first.get(0).word().equals("DIFFERENCE")) {
            taken.add(first.get(2).entity());
            first = first.get(1).entity();
        }
        if (!taken.isEmpty()) {
            Polyhedron whole = operand(first, Bounds.EMPTY);
            Bounds reach = whole.bounds();
            List<Polyhedron> cutters = new ArrayList<>();
            for (Entity cutter : taken) {
                cutters.add(operand(cutter, reach));
            }
            return Booleans.difference(whole, cutters);
        }
        int bounded = result.get(1).entity().type().contains("HALFSPACE") ? 2 : 1;
        Polyhedron one = operand(result.get(bounded).entity(), Bounds.EMPTY);
        Polyhedron other = operand(result.get(3 - bounded).entity(), one.bounds());
        return switch (result.get(0).word()) {
            case "UNION" -> Booleans.union(one, other);
            case "INTERSECTION" -> Booleans.intersection(one, other);
            default -> throw result.fault("its operator is none of DIFFERENCE, UNION and INTERSECTION");
        };
    }

    /** Of a half space, enough to cover {@code reach}. */
    private Polyhedron operand(Entity item, Bounds reach) {
        if (!item.type().contains("HALFSPACE")) {
            return solid(item).outward();
        }
        Entity plane = item.get(0).entity();
        if (!plane.is("IFCPLANE")) {
            throw plane.unread("the plane of a half space");
        }
        if (reach.isEmpty()) {
            return new Polyhedron(List.of());
        }
        Transform axes = placements.axes(plane.get(0));
        Bounds local = axes.inverse().apply(reach).grown(1);
        // The flag says whether the plane's normal points away from the material.
        Bounds side = item.get(1).isFalse()
                ? new Bounds(
                        local.min().with(Axis.Z, 0), local.max().max(local.max().with(Axis.Z, 1)))
                : new Bounds(
                        local.min().min(local.min().with(Axis.Z, -1)),
                        local.max().with(Axis.Z, 0));
        Polyhedron halfSpace = Polyhedron.box(side).moved(axes);
        if (!item.is("IFCPOLYGONALBOUNDEDHALFSPACE")) {
            return halfSpace;
        }
        Transform position = placements.axes(item.get(2));
        Bounds span = position.inverse().apply(reach).grown(0.5);
        Profile base = Profile.of(curves.of(item.get(3).entity()))
                .mapped(corner -> corner.with(Axis.Z, span.min().z()));
        return Booleans.intersection(
                Sweeps.extruded(base, Vec3.Z.times(span.size().z())).moved(position), halfSpace);
    }
}
