package dev.skewer.query.contours;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.WallSpec;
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
        double inward = inward(wall.path());
        List<Vec3> ends = new ArrayList<>();
        for (Opening opening : wall.openings()) {
            Bounds hole = placed.worldFromLocal()
                    .times(wall.wallFromOpening(opening))
                    .apply(Bounds.around(Vec3.ZERO, Vec3.ONE));
            double reach = opening.kind() == Opening.Kind.WINDOW ? HIGH_WINDOW : 0;
            if (hole.min().y() <= y + reach && hole.max().y() >= y) {
                PlanPath.Segment segment = wall.path().segment(opening.segment());
                PlanPoint across = segment.direction().left().times(inward);
                for (PlanPoint point : symbol(opening.kind(), opening.width() / 2, wall.thickness() / 2)) {
                    Vec3 local = segment.at(opening.at() + point.x())
                            .plus(across.times(point.z()))
                            .at(opening.sill());
                    ends.add(placed.worldFromLocal().point(local).with(Axis.Y, y));
                }
            }
        }
        return ends;
    }

    /** 1 if the path turns round a room on its left, and −1 if on its right. Doors open into the room. */
    private static double inward(PlanPath path) {
        return path.signedArea() < 0 ? -1 : 1;
    }

    /** Pairs of points, with x along the wall from the opening's middle, and z from the centre line into the room. */
    private static List<PlanPoint> symbol(Opening.Kind kind, double half, double face) {
        List<List<PlanPoint>> strokes =
                switch (kind) {
                    case WINDOW -> List.of(line(half, face), line(half, 0), line(half, -face));
                    case GAP -> List.of(dashes(half, face), dashes(half, -face));
                    case DOOR ->
                        2 * half > WIDEST_PAIR
                                ? List.of(line(half, face), dashes(half, 0), dashes(half, 3 * face))
                                : 2 * half > WIDEST_LEAF
                                        ? List.of(swing(-half, half, face), swing(half, -half, face))
                                        : List.of(swing(-half, 2 * half, face));
                };
        return strokes.stream().flatMap(List::stream).toList();
    }

    private static List<PlanPoint> line(double half, double z) {
        return List.of(new PlanPoint(-half, z), new PlanPoint(half, z));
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
