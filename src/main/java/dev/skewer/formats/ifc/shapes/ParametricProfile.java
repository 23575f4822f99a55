package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Arcs;
import dev.skewer.formats.solids.Profile;
import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A profile that is given by its dimensions, about the middle of its bounds. */
final class ParametricProfile {
    private final Entity profile;
    private final IfcUnits units;

    /** A corner of an outline, and the radius that rounds it. */
    private record Corner(double x, double y, double radius) {
        Vec3 point() {
            return new Vec3(x, y, 0);
        }
    }

    ParametricProfile(Entity profile, IfcUnits units) {
        this.profile = profile;
        this.units = units;
    }

    Profile area() {
        return switch (profile.type()) {
            case "IFCRECTANGLEPROFILEDEF" -> Profile.of(rectangle(0, 0));
            case "IFCROUNDEDRECTANGLEPROFILEDEF" -> Profile.of(rectangle(0, size(5)));
            case "IFCRECTANGLEHOLLOWPROFILEDEF" ->
                Profile.of(rectangle(0, optional(7)), List.of(rectangle(size(5), optional(6))));
            case "IFCCIRCLEPROFILEDEF" -> Profiles.disk(size(3), 0);
            case "IFCCIRCLEHOLLOWPROFILEDEF" -> Profiles.disk(size(3), size(3) - size(4));
            case "IFCELLIPSEPROFILEDEF" -> Profile.of(Arcs.ellipse(size(3), size(4)));
            case "IFCTRAPEZIUMPROFILEDEF" -> outline(trapezium());
            case "IFCISHAPEPROFILEDEF" -> outline(mirrored(symmetricI(), -1, 1));
            case "IFCASYMMETRICISHAPEPROFILEDEF" -> outline(mirrored(asymmetricI(), -1, 1));
            case "IFCTSHAPEPROFILEDEF" -> outline(mirrored(tee(), -1, 1));
            case "IFCUSHAPEPROFILEDEF" -> outline(mirrored(channel(), 1, -1));
            case "IFCCSHAPEPROFILEDEF" -> outline(mirrored(lippedChannel(), 1, -1));
            case "IFCLSHAPEPROFILEDEF" -> outline(angle());
            case "IFCZSHAPEPROFILEDEF" -> outline(zed());
            default -> throw profile.unread("a profile");
        };
    }

    private double size(int attribute) {
        return units.length(profile.get(attribute));
    }

    private double optional(int attribute) {
        return units.optionalLength(profile.get(attribute));
    }

    private double slope(int attribute) {
        return Math.tan(units.angle(profile.get(attribute)));
    }

    private List<Vec3> rectangle(double inset, double radius) {
        double x = size(3) / 2 - inset;
        double y = size(4) / 2 - inset;
        return rounded(mirrored(List.of(new Corner(x, -y, radius), new Corner(x, y, radius)), -1, 1), 0.5);
    }

    private List<Corner> trapezium() {
        double x = size(3) / 2;
        double y = size(5) / 2;
        double left = size(6) - x;
        return List.of(sharp(-x, -y), sharp(x, -y), sharp(left + size(4), y), sharp(left, y));
    }

    private List<Corner> symmetricI() {
        return mirrored(
                flange(size(3) / 2, -size(4) / 2, size(5) / 2, size(6), optional(7), optional(8), slope(9)), 1, -1);
    }

    private List<Corner> asymmetricI() {
        // IFC2X3 has a centre of gravity where later schemas have the radius of the bottom flange's edge.
        double edge = optional(11) < size(6) ? Math.max(0, optional(11)) : 0;
        double topThickness = profile.get(9).isSet() ? size(9) : size(6);
        List<Corner> half =
                new ArrayList<>(flange(size(3) / 2, -size(4) / 2, size(5) / 2, size(6), optional(7), edge, slope(12)));
        half.addAll(mirror(
                flange(size(8) / 2, -size(4) / 2, size(5) / 2, topThickness, optional(10), optional(13), slope(14)),
                1,
                -1));
        return half;
    }

    private List<Corner> tee() {
        double y = size(3) / 2;
        double taper = slope(10) * (size(3) - size(6)) / 2;
        List<Corner> half = new ArrayList<>(List.of(new Corner(size(5) / 2 - taper, -y, optional(9))));
        half.addAll(mirror(
                flange(size(4) / 2, -y, size(5) / 2 + taper, size(6), optional(7), optional(8), slope(11)), 1, -1));
        return half;
    }

    private List<Corner> channel() {
        double x = size(4) / 2;
        List<Corner> half = new ArrayList<>(List.of(sharp(-x, -size(3) / 2)));
        half.addAll(flange(x, -size(3) / 2, size(5) - x, size(6), optional(7), optional(8), slope(9)));
        return half;
    }

    private List<Corner> lippedChannel() {
        double x = size(4) / 2;
        double y = -size(3) / 2;
        double wall = size(5);
        double inner = optional(7);
        double outer = inner > 0 ? inner + wall : 0;
        return List.of(
                new Corner(-x, y, outer),
                new Corner(x, y, outer),
                sharp(x, y + size(6)),
                sharp(x - wall, y + size(6)),
                new Corner(x - wall, y + wall, inner),
                new Corner(wall - x, y + wall, inner));
    }

    private List<Corner> angle() {
        double y = size(3) / 2;
        double x = profile.get(4).isSet() ? size(4) / 2 : y;
        double leg = size(5);
        double acrossX = slope(8) * (x - leg / 2);
        double acrossY = slope(8) * (y - leg / 2);
        return List.of(
                sharp(-x, -y),
                sharp(x, -y),
                new Corner(x, leg - y - acrossX, optional(7)),
                new Corner(leg - x + acrossY, leg - y + acrossX, optional(6)),
                new Corner(leg - x - acrossY, y, optional(7)),
                sharp(-x, y));
    }

    private List<Corner> zed() {
        double web = size(5) / 2;
        List<Corner> half = new ArrayList<>(List.of(sharp(-web, -size(3) / 2)));
        half.addAll(flange(size(4) - web, -size(3) / 2, web, size(6), optional(7), optional(8), 0));
        List<Corner> all = new ArrayList<>(half);
        half.forEach(corner -> all.add(new Corner(-corner.x, -corner.y, corner.radius)));
        return all;
    }

    /** The lower right one, from its tip to the web. One that slopes has its thickness halfway. */
    private static List<Corner> flange(
            double tip, double bottom, double web, double thickness, double fillet, double edge, double slope) {
        double rise = slope * (tip - web) / 2;
        return List.of(
                sharp(tip, bottom),
                new Corner(tip, bottom + thickness - rise, edge),
                new Corner(web, bottom + thickness + rise, fillet));
    }

    private static Corner sharp(double x, double y) {
        return new Corner(x, y, 0);
    }

    /** Half an outline, and then its mirror image. */
    private static List<Corner> mirrored(List<Corner> half, int x, int y) {
        List<Corner> whole = new ArrayList<>(half);
        whole.addAll(mirror(half, x, y));
        return whole;
    }

    private static List<Corner> mirror(List<Corner> corners, int x, int y) {
        List<Corner> image = new ArrayList<>();
        corners.forEach(corner -> image.add(0, new Corner(x * corner.x, y * corner.y, corner.radius)));
        return image;
    }

    private static Profile outline(List<Corner> corners) {
        return Profile.of(rounded(corners, 1));
    }

    private static List<Vec3> rounded(List<Corner> corners, double room) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            points.addAll(Arcs.fillet(
                    corners.get((i + corners.size() - 1) % corners.size()).point(),
                    corners.get(i).point(),
                    corners.get((i + 1) % corners.size()).point(),
                    corners.get(i).radius,
                    room));
        }
        return points;
    }
}
