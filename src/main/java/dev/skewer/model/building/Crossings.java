package dev.skewer.model.building;

import dev.skewer.base.UserError;
import java.util.List;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.noding.BasicSegmentString;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentIntersector;
import org.locationtech.jts.noding.SegmentString;

/** Bounds how often a wall's edges cross each other, since the work of splitting them grows with that. */
final class Crossings implements SegmentIntersector {
    private static final int MAX_COUNT = 50_000;

    private final LineIntersector lines = new RobustLineIntersector();
    private final int allowed;
    private int found;

    private Crossings(int allowed) {
        this.allowed = allowed;
    }

    /** Short segments and openings cross their neighbours, so each edge adds to what is allowed. */
    static void requireFew(List<Coordinate[]> edges) {
        Crossings crossings = new Crossings(MAX_COUNT + 2 * edges.size());
        new MCIndexNoder(crossings)
                .computeNodes(edges.stream()
                        .map(edge -> new BasicSegmentString(edge, null))
                        .toList());
        if (crossings.isDone()) {
            throw new UserError(
                    "the wall and its openings run over themselves in more than 50,000 places; simplify the path, or split it into several walls");
        }
    }

    @Override
    public void processIntersections(SegmentString a, int ofA, SegmentString b, int ofB) {
        lines.computeIntersection(
                a.getCoordinate(ofA), a.getCoordinate(ofA + 1), b.getCoordinate(ofB), b.getCoordinate(ofB + 1));
        found += lines.isInteriorIntersection() ? 1 : 0;
    }

    @Override
    public boolean isDone() {
        return found > allowed;
    }
}
