package dev.skewer.model.building;

import dev.skewer.geometry.Vec3;

/** The words for the parts of a wall's surface. */
public final class WallFaces {
    /** In metres; more than an opening overshoots the faces. */
    private static final double CLOSE = 1e-5;

    private WallFaces() {}

    /** The face at a point of the surface with this outward unit normal, both in the wall's own space. */
    public static String nameAt(WallSpec wall, Vec3 point, Vec3 normal) {
        if (normal.y() > 0.5) {
            return point.y() > wall.height() - CLOSE ? "top" : "sill";
        }
        if (normal.y() < -0.5) {
            return point.y() < CLOSE ? "bottom" : "lintel";
        }
        PlanPath path = wall.path();
        PlanPoint outwards = PlanPoint.of(normal);
        PlanPoint onCentreLine = PlanPoint.of(point).minus(outwards.times(wall.thickness() / 2));
        for (int number = 0; number < path.segmentCount(); number++) {
            PlanPath.Segment segment = path.segment(number);
            PlanPoint left = segment.direction().left();
            // A mitre of 30° reaches less than twice the thickness past its corner.
            if (Math.abs(left.dot(outwards)) > 1 - 1e-9
                    && Math.abs(onCentreLine.minus(segment.from()).dot(left)) < CLOSE
                    && segment.distanceTo(onCentreLine) < 2 * wall.thickness()) {
                return side(path, left.dot(outwards) > 0);
            }
        }
        return wall.openings().stream().anyMatch(opening -> isOn(wall, opening, point)) ? "jamb" : "end";
    }

    private static String side(PlanPath path, boolean left) {
        if (!path.closed()) {
            return left ? "left face" : "right face";
        }
        return (path.signedArea() > 0) == left ? "inner face" : "outer face";
    }

    private static boolean isOn(WallSpec wall, Opening opening, Vec3 point) {
        PlanPath.Segment segment = wall.path().segment(opening.segment());
        PlanPoint offset = PlanPoint.of(point).minus(segment.at(opening.at()));
        return Math.abs(offset.dot(segment.direction())) < opening.width() / 2 + CLOSE
                && Math.abs(offset.dot(segment.direction().left())) < wall.thickness() / 2 + CLOSE
                && point.y() > opening.sill()
                && point.y() < opening.head();
    }
}
