package dev.skewer.query.contours;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a plan marks a wall's openings: a door by its leaf and swing, a window by its frame and pane, a gap by dashes. */
public final class OpeningSymbols {
    private static final double WIDEST_LEAF = 1.3;

    /** A door wider than this rolls up or slides, and has no swing. */
    private static final double WIDEST_PAIR = 2.4;

    /** A window up to this far above the cut is still of the same storey. */
    private static final double HIGH_WINDOW = 1.2;

    private static final int ARC_PIECES = 12;
    private static final double DASH = 0.15;

    private OpeningSymbols() {}

    /** Pairs of points in the world, at the height {@code y} of the plan's cut. None for anything but a wall that it cuts. */
    public static List<Vec3> of(Placed placed, double y) {
        WallSpec wall = placed.form().asWall().orElse(null);
        if (wall == null || Section.Side.of(placed.bounds(), y) != Section.Side.ACROSS) {
            return List.of();
        }

        List<Vec3> ends = new ArrayList<>();
        for (Opening opening : wall.openings()) {
            Bounds hole = placed.worldFromLocal()
                    .times(wall.wallFromOpening(opening))
                    .apply(Bounds.around(Vec3.ZERO, Vec3.ONE));
            double reach = opening.kind() == Opening.Kind.WINDOW ? HIGH_WINDOW : 0;
            if (hole.min().y() <= y + reach && hole.max().y() >= y) {
                PlanSegment line = wall.path().segment(opening.segment()).part(opening.start(), opening.end());
                // A leaf is flat, also in an arc.
                line = opening.kind() == Opening.Kind.DOOR ? new PlanSegment(line.from(), line.to()) : line;
                double along = opening.hinge() == Opening.Hinge.START ? 1 : -1;
                double across = opening.swingIn(wall.path()) == Opening.Swing.LEFT ? 1 : -1;
                for (PlanPoint point :
                        symbol(opening.kind(), line.length() / 2, wall.thickness() / 2, line.pieces(0))) {
                    Vec3 local = line.at(line.length() / 2 + along * point.x(), across * point.z())
                            .at(opening.sill());
                    ends.add(placed.worldFromLocal().point(local).with(Axis.Y, y));
                }
            }
        }
        return ends;
    }

    /** Pairs of points, with x along the wall from the opening's middle, and z from the centre line into the room. */
    private static List<PlanPoint> symbol(Opening.Kind kind, double half, double face, int pieces) {
        List<List<PlanPoint>> strokes =
                switch (kind) {
                    case WINDOW -> List.of(line(half, face, pieces), line(half, 0, pieces), line(half, -face, pieces));
                    case GAP -> List.of(dashes(half, face), dashes(half, -face));
                    case DOOR ->
                        2 * half > WIDEST_PAIR
                                ? List.of(line(half, face, 1), dashes(half, 0), dashes(half, 3 * face))
                                : 2 * half > WIDEST_LEAF
                                        ? List.of(swing(-half, half, face), swing(half, -half, face))
                                        : List.of(swing(-half, 2 * half, face));
                };
        return strokes.stream().flatMap(List::stream).toList();
    }

    private static List<PlanPoint> line(double half, double z, int pieces) {
        return IntStream.rangeClosed(1, 2 * pieces)
                .map(end -> end / 2)
                .mapToObj(stop -> new PlanPoint(half * (2.0 * stop / pieces - 1), z))
                .toList();
    }

    private static List<PlanPoint> dashes(double half, double z) {
        int pieces = 2 * (int) Math.min(50, half / DASH) + 1;
        return IntStream.rangeClosed(0, pieces)
                .mapToObj(end -> new PlanPoint(half * (2.0 * end / pieces - 1), z))
                .toList();
    }

    /** The open leaf and its quarter circle. A negative {@code leaf} closes backwards along the wall. */
    private static List<PlanPoint> swing(double hinge, double leaf, double face) {
        List<PlanPoint> ends =
                new ArrayList<>(List.of(new PlanPoint(hinge, face), new PlanPoint(hinge, face + Math.abs(leaf))));
        for (int end = 1; end <= 2 * ARC_PIECES; end++) {
            int step = end / 2;
            double angle = Math.PI / 2 * step / ARC_PIECES;
            ends.add(new PlanPoint(hinge + leaf * Math.cos(angle), face + Math.abs(leaf) * Math.sin(angle)));
        }
        return ends;
    }
}
