package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Profile;
import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The areas of profile definitions, in the plane z = 0. */
final class Profiles {
    private final Placements placements;
    private final Curves curves;

    Profiles(Placements placements, Curves curves) {
        this.placements = placements;
        this.curves = curves;
    }

    /** One, unless it is composite. */
    List<Profile> of(Entity profile) {
        return switch (profile.type()) {
            case "IFCARBITRARYCLOSEDPROFILEDEF", "IFCARBITRARYPROFILEDEFWITHVOIDS" -> {
                List<List<Vec3>> holes = new ArrayList<>();
                profile.get(3).entities().forEach(hole -> holes.add(curves.of(hole)));
                yield List.of(Profile.of(curves.of(profile.get(2).entity()), holes));
            }
            case "IFCCENTERLINEPROFILEDEF" -> {
                List<Vec3> line = curves.of(profile.get(2).entity());
                double half = placements.units.length(profile.get(3)) / 2;
                List<Vec3> outline = new ArrayList<>(Polylines.offset(line, -half));
                outline.addAll(Polylines.reversed(Polylines.offset(line, half)));
                yield List.of(Profile.of(outline));
            }
            case "IFCCOMPOSITEPROFILEDEF" -> {
                List<Profile> all = new ArrayList<>();
                for (Entity part : profile.get(2).entities()) {
                    all.addAll(of(part));
                }
                yield all;
            }
            case "IFCDERIVEDPROFILEDEF" -> moved(of(profile.get(2).entity()), placements.operator(profile.get(3)));
            case "IFCMIRROREDPROFILEDEF" -> moved(of(profile.get(2).entity()), Transform.scaling(new Vec3(-1, 1, 1)));
            default ->
                List.of(new ParametricProfile(profile, placements.units).area().moved(placements.axes(profile.get(2))));
        };
    }

    static Profile disk(double radius, double innerRadius) {
        return Profile.of(
                Arcs.ellipse(radius, radius),
                innerRadius > 0 ? List.of(Arcs.ellipse(innerRadius, innerRadius)) : List.of());
    }

    private static List<Profile> moved(List<Profile> profiles, Transform transform) {
        return profiles.stream().map(profile -> profile.moved(transform)).toList();
    }
}
