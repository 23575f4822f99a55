package dev.skewer.query.routes;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** What is in a load's way, as outlines on the plan. An object is outlined when a question first comes near it. */
public final class Obstacles {
    /** A straight piece of an outline. {@code object} is the id of the first object that has it. */
    public record OutlineEdge(String object, LineSegment line) {
        Envelope envelope() {
            return new Envelope(line.p0, line.p1);
        }
    }

    private final ScenePicker picker;
    private final double low;
    private final double high;
    private final Map<String, Footprint> footprints = new HashMap<>();

    /** What only touches the load's bottom or top is not in its way. */
    public Obstacles(ScenePicker picker, Route.Heights heights) {
        double touch = Math.min(Proximity.TOUCH, (heights.high() - heights.low()) / 4);
        this.picker = picker;
        this.low = heights.low() + touch;
        this.high = heights.high() - touch;
    }

    /** The edges whose envelopes meet a window. */
    public List<OutlineEdge> in(Envelope window) {
        // The levels of a rack cover the same ground.
        Map<LineSegment, OutlineEdge> edges = new LinkedHashMap<>();
        for (Item<String> item : itemsIn(window)) {
            for (LineSegment line : footprintOf(item).outline()) {
                if (window.intersects(line.p0, line.p1)) {
                    edges.putIfAbsent(line, new OutlineEdge(item.key(), line));
                }
            }
        }
        return List.copyOf(edges.values());
    }

    /** A window round {@code places} whose rim a cylinder can follow all the way, so that no way between them needs to leave it. */
    Envelope windowRound(Envelope places, double width) {
        Envelope solids = places.copy();
        Envelope scene = picker.bounds().isEmpty() ? places : PlanShapes.envelopeOf(picker.bounds());
        for (double margin = 2 * width; ; margin *= 2) {
            Envelope searched = solids.copy();
            searched.expandBy(margin);
            itemsIn(searched).forEach(item -> solids.expandToInclude(PlanShapes.envelopeOf(item.bounds())));
            Envelope window = solids.copy();
            window.expandBy(width);
            if (searched.covers(window) || searched.covers(scene)) {
                return window;
            }
        }
    }

    boolean allLieIn(Envelope window) {
        return picker.bounds().isEmpty() || window.covers(PlanShapes.envelopeOf(picker.bounds()));
    }

    /** The edge nearest to a point; empty if there is none at all. */
    Optional<OutlineEdge> nearest(PlanPoint point) {
        Coordinate at = PlanShapes.coordinate(point);
        for (double reach = 1; ; reach *= 2) {
            Envelope window = new Envelope(at);
            window.expandBy(reach);
            Optional<OutlineEdge> nearest =
                    in(window).stream().min(Comparator.comparingDouble(edge -> edge.line.distance(at)));
            if (allLieIn(window) || (nearest.isPresent() && nearest.get().line.distance(at) <= reach)) {
                return nearest;
            }
        }
    }

    /** The object in which, or under which, a load at this point would stand. */
    Optional<String> covering(PlanPoint point) {
        Coordinate at = PlanShapes.coordinate(point);
        return itemsIn(new Envelope(at)).stream()
                // A footprint is that of a mesh's surface, which a load wholly inside it does not meet.
                .filter(item -> footprintOf(item).covers(at) || Proximity.holds(item, point.at((low + high) / 2)))
                .map(Item::key)
                .findFirst();
    }

    private List<Item<String>> itemsIn(Envelope window) {
        Bounds slab = PlanShapes.boundsOver(window, low, high);
        List<Item<String>> items = new ArrayList<>();
        picker.forEachNear(slab, item -> {
            if (item.bounds().intersects(slab)
                    && picker.objects().get(item.key()).object().role().blocksRoutes()) {
                items.add(item);
            }
        });
        return items;
    }

    private Footprint footprintOf(Item<String> item) {
        Job.checkCancelled();
        return footprints.computeIfAbsent(item.key(), id -> Footprint.of(item, low, high));
    }
}
