package dev.skewer.model.building;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;

/** The words for the parts of a wall's surface. */
public final class WallFaces {
    /** In metres; more than an opening overshoots the faces. */
    private static final double CLOSE = 1e-5;

    private WallFaces() {}

    /** The face at a point of the surface with this outward unit normal, both in the wall's own space. */
    public static String nameAt(WallSpec wall, Vec3 point, Vec3 normal) {
        if (normal.y() > 1e-6) {
            return wall.openings().stream()
                            .anyMatch(opening ->
                                    Math.abs(point.y() - opening.sill()) < CLOSE && isOver(wall, opening, point))
                    ? "sill"
                    : "top";
        }
        if (normal.y() < -0.5) {
            return point.y() < CLOSE ? "bottom" : "lintel";
        }
        PlanPath path = wall.path();
        PlanPoint outwards = PlanPoint.of(normal);
        PlanPoint onCentreLine = PlanPoint.of(point).minus(outwards.times(wall.thickness() / 2));
        for (int number = 0; number < path.segmentCount(); number++) {
            PlanSegment segment = path.segment(number);
            PlanPoint left = segment.directionAt(segment.along(onCentreLine)).left();
            // A mitre of 30° reaches less than twice the thickness past its corner.
            if (Math.abs(left.dot(outwards)) > (segment.isArc() ? 0.95 : 1 - 1e-9)
                    && Math.abs(segment.beside(onCentreLine)) < (segment.isArc() ? 3 * PlanSegment.ARC_ERROR : CLOSE)
                    && segment.distanceTo(onCentreLine) < 2 * wall.thickness()) {
                return side(path, left.dot(outwards) > 0);
            }
        }
        return wall.openings().stream()
                        .anyMatch(opening -> isOver(wall, opening, point)
                                && point.y() > opening.sill()
                                && point.y() < opening.head())
                ? "jamb"
                : "end";
    }

    private static String side(PlanPath path, boolean left) {
        if (!path.closed()) {
            return left ? "left face" : "right face";
        }
        return (path.signedArea() > 0) == left ? "inner face" : "outer face";
    }

    private static boolean isOver(WallSpec wall, Opening opening, Vec3 point) {
        PlanSegment segment = wall.path().segment(opening.segment());
        return Math.abs(segment.along(PlanPoint.of(point)) - opening.at()) < opening.width() / 2 + CLOSE
                && Math.abs(segment.beside(PlanPoint.of(point))) < wall.thickness() / 2 + CLOSE;
    }
}
