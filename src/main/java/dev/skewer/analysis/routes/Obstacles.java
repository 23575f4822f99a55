package dev.skewer.analysis.routes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.sensors.AreaSamples;
import dev.skewer.building.PlanPoint;
import dev.skewer.building.PlanShapes;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Proximity;
import dev.skewer.scene.probes.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.index.quadtree.Quadtree;

/** What is in a load's way, as convex pieces on the plan. An object is cut into pieces when a question first comes near it. */
final class Obstacles {
    /** {@code object} is the id of the first object that was found to cover it. */
    record Piece(int number, String object, Geometry shape) {}

    private final ScenePicker picker;
    private final double low;
    private final double high;
    private final Set<String> loaded = new HashSet<>();
    private final Set<Geometry> known = new HashSet<>();
    private final Quadtree pieces = new Quadtree();

    /** What only touches the load's bottom or top is not in its way. */
    Obstacles(ScenePicker picker, Route.Heights heights) {
        double touch = Math.min(Proximity.TOUCH, (heights.high() - heights.low()) / 4);
        this.picker = picker;
        this.low = heights.low() + touch;
        this.high = heights.high() - touch;
    }

    /** Those whose envelopes meet a window. */
    List<Piece> in(Envelope window) {
        Bounds slab = PlanShapes.boundsOver(window, low, high);
        picker.forEachNear(slab, item -> {
            if (item.bounds().intersects(slab) && loaded.add(item.key()) && picker.isObstacle(item.key())) {
                // The levels of a rack cover the same ground.
                Footprints.of(item, low, high).stream()
                        .map(Geometry::norm)
                        .filter(known::add)
                        .forEach(shape ->
                                pieces.insert(shape.getEnvelopeInternal(), new Piece(known.size(), item.key(), shape)));
            }
        });
        List<Piece> found = new ArrayList<>();
        pieces.query(window, candidate -> {
            if (candidate instanceof Piece piece
                    && piece.shape.getEnvelopeInternal().intersects(window)) {
                found.add(piece);
            }
        });
        return found;
    }

    List<Piece> around(Geometry shape, double reach) {
        Envelope window = new Envelope(shape.getEnvelopeInternal());
        window.expandBy(reach);
        return in(window);
    }

    /** The piece nearest to a point; empty if there is none at all. */
    Optional<Piece> nearest(Point point) {
        Vec3 at = PlanShapes.point(point.getCoordinate()).at(low);
        double all = picker.bounds().isEmpty()
                ? 0
                : picker.bounds().including(at).size().length();
        for (double reach = 1; ; reach *= 2) {
            Optional<Piece> nearest =
                    around(point, reach).stream().min(Comparator.comparingDouble(piece -> piece.shape.distance(point)));
            if (reach > all || (nearest.isPresent() && nearest.get().shape.distance(point) <= reach)) {
                return nearest;
            }
        }
    }

    /** A mesh gives only its surface as pieces, so a load that stands wholly inside one touches none. */
    boolean enclose(PlanPoint point) {
        return !AreaSamples.isFree(point.at((low + high) / 2), picker);
    }
}
