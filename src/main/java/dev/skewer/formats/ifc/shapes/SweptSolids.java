package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.solids.Profile;
import dev.skewer.formats.solids.Sweeps;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;

/** Extrusions, revolutions, and sweeps along a curve. */
final class SweptSolids {
    private final Placements placements;
    private final IfcUnits units;
    private final Curves curves;
    private final Profiles profiles;
    private final Surfaces surfaces;

    SweptSolids(Placements placements, Curves curves, Surfaces surfaces) {
        this.placements = placements;
        this.units = placements.units;
        this.curves = curves;
        this.profiles = new Profiles(placements, curves);
        this.surfaces = surfaces;
    }

    Polyhedron extruded(Entity solid) {
        Transform position = placements.axes(solid.get(1));
        Vec3 offset = placements.direction(solid.get(2), Vec3.Z).times(units.length(solid.get(3)));
        return tapered(
                solid,
                (start, end) -> Sweeps.lofted(
                        List.of(start.moved(position), end.mapped(corner -> position.point(corner.plus(offset)))),
                        false));
    }

    Polyhedron revolved(Entity solid) {
        Entity axis = solid.get(2).entity();
        Vec3 point = placements.point(axis.get(0));
        Vec3 direction = placements.direction(axis.get(1), Vec3.Z);
        return tapered(solid, (start, end) -> Sweeps.revolved(start, end, point, direction, units.angle(solid.get(3))))
                .moved(placements.axes(solid.get(1)));
    }

    /** Each area of its profile, with the one that it ends as. */
    private Polyhedron tapered(Entity solid, BiFunction<Profile, Profile, Polyhedron> sweep) {
        List<Profile> starts = profiles.of(solid.get(0).entity());
        List<Profile> ends = solid.get(4).isSet() ? profiles.of(solid.get(4).entity()) : starts;
        List<Polyhedron> parts = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            if (ends.size() != starts.size()
                    || ends.get(i).rings().size() != starts.get(i).rings().size()) {
                throw solid.fault("its two profiles are not alike");
            }
            parts.add(sweep.apply(
                    starts.get(i).filledUpTo(ends.get(i)), ends.get(i).filledUpTo(starts.get(i))));
        }
        return Polyhedron.joined(parts);
    }

    Polyhedron alongSurfaceCurve(Entity solid) {
        Surface surface = surfaces.of(solid.get(5).entity());
        return along(solid, (point, tangent) -> surface.normalNear(point));
    }

    Polyhedron withFixedReference(Entity solid) {
        Vec3 reference = placements.direction(solid.get(5), Vec3.X);
        return along(solid, (point, tangent) -> reference);
    }

    private Polyhedron along(Entity solid, BinaryOperator<Vec3> across) {
        List<Vec3> path = directrix(solid.get(2).entity(), solid.get(3), solid.get(4));
        return Polyhedron.joined(profiles.of(solid.get(0).entity()).stream()
                        .map(profile -> Sweeps.along(profile, path, across))
                        .toList())
                .moved(placements.axes(solid.get(1)));
    }

    Polyhedron disk(Entity solid) {
        List<Vec3> corners = Sweeps.withoutRepeats(directrix(solid.get(0).entity(), solid.get(3), solid.get(4)));
        double bend = units.optionalLength(solid.get(5));
        List<Vec3> path = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            path.addAll(
                    i == 0 || i == corners.size() - 1
                            ? List.of(corners.get(i))
                            : Arcs.fillet(corners.get(i - 1), corners.get(i), corners.get(i + 1), bend, 0.5));
        }
        return Sweeps.along(
                Profiles.disk(units.length(solid.get(1)), units.optionalLength(solid.get(2))),
                path,
                (point, tangent) -> Vec3.ZERO);
    }

    /** For all of a curve that has ends, exporters write 0 to 1, its length, or its count of segments. So only a polyline's other values trim. */
    private List<Vec3> directrix(Entity curve, Value start, Value end) {
        List<Vec3> whole = curves.of(curve);
        if (!start.isSet() || !end.isSet()) {
            return whole;
        }
        boolean trims =
                switch (curve.type()) {
                    case "IFCLINE", "IFCCIRCLE", "IFCELLIPSE" -> true;
                    case "IFCPOLYLINE" ->
                        end.number() <= whole.size() - 1
                                && (start.number() > 0
                                        || (end.number() != 1
                                                && Math.abs(units.length(end) - Polylines.length(whole)) > 1e-3));
                    default -> false;
                };
        return trims ? curves.between(curve, start.number(), end.number(), true) : whole;
    }
}
