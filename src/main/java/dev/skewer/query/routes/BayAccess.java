package dev.skewer.query.routes;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Progress;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Access;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.routes.Obstacles.OutlineEdge;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Finds the bays that a truck cannot get to, and what stops it. */
public final class BayAccess {
    private static final int HALVINGS = 30;

    public enum Place {
        START,
        WAY,
        BAY
    }

    /**
     * What stops the truck.
     *
     * @param width the most that would pass or stand there; 0 if nothing would
     * @param across the two ends of the line that is that wide; empty if there is none
     * @param objects the ids of those that make it so narrow; empty if the bay is walled in
     */
    public record Stop(Place place, double width, List<PlanPoint> across, List<String> objects) {}

    public record Unreached(Bay bay, Stop stop) {}

    private final Obstacles obstacles;
    private final double width;
    private final Envelope window;
    private final List<OutlineEdge> edges;
    private final FreeSpace free;

    private BayAccess(Obstacles obstacles, Envelope places, double width) {
        this.obstacles = obstacles;
        this.width = width;
        this.window = obstacles.windowRound(places, width);
        this.edges = obstacles.in(window);
        this.free = new FreeSpace(FreeSpace.round(edges, width / 2), window);
    }

    /** In the order of {@code bays}. */
    public static List<Unreached> unreached(Access question, List<Bay> bays, ScenePicker picker, Progress progress) {
        Envelope places = new Envelope(PlanShapes.coordinate(question.from()));
        bays.forEach(bay -> bay.fronts()
                .forEach(front -> places.expandToInclude(PlanShapes.coordinate(front.standFor(question.width())))));
        Obstacles obstacles = new Obstacles(picker, question.heights().over(question.storey(), picker.objects()));
        return new BayAccess(obstacles, places, question.width()).from(question.from(), bays, progress);
    }

    private List<Unreached> from(PlanPoint start, List<Bay> bays, Progress progress) {
        if (!fitsAt(start) || obstacles.covering(start).isPresent()) {
            WidestPath room = WidestPath.standingAt(start, obstacles).orElseThrow();
            Stop stop = new Stop(Place.START, room.width(), room.narrowest(), room.limits());
            return bays.stream().map(bay -> new Unreached(bay, stop)).toList();
        }
        Reach reach = new Reach(edges, window, width, start, progress);
        return bays.stream()
                .filter(bay -> bay.fronts().stream()
                        .map(front -> front.standFor(width))
                        .noneMatch(stand -> fitsAt(stand) && reach.getsTo(stand)))
                .map(bay -> new Unreached(bay, stopOf(bay, reach)))
                .toList();
    }

    private boolean fitsAt(PlanPoint point) {
        return free.holds(point.x(), point.z());
    }

    /** That of its better side. One where the truck could stand is the one that is meant to be served. */
    private Stop stopOf(Bay bay, Reach reach) {
        Job.checkCancelled();
        return bay.fronts().stream()
                .map(front -> fitsAt(front.standFor(width)) ? onTheWayTo(front.standFor(width), reach) : before(front))
                .max(Comparator.comparing((Stop stop) -> stop.place == Place.WAY && stop.width > 0)
                        .thenComparingDouble(
                                stop -> stop.place == Place.WAY && stop.width == 0 ? width / 2 : stop.width))
                .orElseThrow();
    }

    private Stop onTheWayTo(PlanPoint stand, Reach reach) {
        return reach.narrowestTo(stand)
                .map(gap -> new Stop(
                        Place.WAY,
                        gap.width(),
                        List.of(PlanShapes.point(gap.line().p0), PlanShapes.point(gap.line().p1)),
                        Stream.of(gap.a(), gap.b())
                                .map(edge -> edges.get(edge).object())
                                .distinct()
                                .toList()))
                .or(() -> obstacles.covering(stand).map(id -> new Stop(Place.BAY, 0, List.of(), List.of(id))))
                .orElse(new Stop(Place.WAY, 0, List.of(), List.of()));
    }

    /** The widest cylinder that could stand there. Each narrower one lies within the truck's, so only the edges near that count. */
    private Stop before(Bay.Front front) {
        PlanPoint stand = front.standFor(width);
        double fits = width;
        String object = "";
        for (int number : free.near(stand.x(), stand.z()).toArray()) {
            OutlineEdge edge = edges.get(number);
            if (meets(edge, front, fits)) {
                double tooWide = fits;
                fits = 0;
                for (int halving = 0; halving < HALVINGS; halving++) {
                    double middle = (fits + tooWide) / 2;
                    boolean meets = meets(edge, front, middle);
                    tooWide = meets ? middle : tooWide;
                    fits = meets ? fits : middle;
                }
                object = edge.object();
            }
        }
        return new Stop(
                Place.BAY,
                fits,
                fits == 0 ? List.of() : List.of(front.standFor(0), front.standFor(2 * fits)),
                object.isEmpty() ? List.of() : List.of(object));
    }

    private static boolean meets(OutlineEdge edge, Bay.Front front, double width) {
        Coordinate stand = PlanShapes.coordinate(front.standFor(width));
        Coordinate nearest = Gaps.nearestOn(edge.line(), stand);
        return Gaps.lengthOf(nearest.x - stand.x, nearest.y - stand.y) < width / 2;
    }
}
