package dev.skewer.tools.place;

import dev.skewer.building.PlanPath;
import dev.skewer.building.PlanShapes;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Proximity;
import dev.skewer.scene.Rounding;
import dev.skewer.tools.snap.OrientedBox;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;

/**
 * Looks for the direction and the offsets that fit most. A best layout can be slid until a copy touches something, so the offsets
 * tried first are those that put a copy flush with a corner of the outline or with an obstacle.
 */
final class FillSearch {
    private static final int MOST_EDGES = 4;
    private static final int MOST_OBSTACLES = 200;

    /** About this many places are tried in each direction, so a larger area gets fewer offsets. */
    private static final int PLACES_PER_DIRECTION = 60_000;

    private static final int FEWEST_OFFSETS = 4;
    private static final int MOST_OFFSETS = 32;

    private final Fill fill;
    private Rows best;
    private int most;

    private FillSearch(Fill fill, Rows start) {
        this.fill = fill;
        this.best = start;
        this.most = fill.with(start).placed().size();
    }

    /** {@code start} itself, unless something fits more. */
    static Rows best(Fill fill, Rows start, Progress progress) {
        FillSearch search = new FillSearch(fill, start);
        List<Double> directions = Stream.concat(Stream.of(start.turn()), directionsOf(fill.area.outline()).stream())
                .distinct()
                .toList();
        for (int index = 0; index < directions.size(); index++) {
            int done = index;
            search.tryDirection(directions.get(index), share -> progress.report((done + share) / directions.size()));
        }
        return search.best;
    }

    /** The angles at which rows run along or across the outline's longest edges, the longest first. */
    static List<Double> directionsOf(Polygon outline) {
        PlanPath path = new PlanPath(PlanShapes.cornersOf(outline.getExteriorRing()), true);
        double inwards = path.signedArea() > 0 ? 1 : -1;
        Set<Long> seen = new HashSet<>();
        return IntStream.range(0, path.segmentCount())
                .mapToObj(path::segment)
                .filter(edge -> edge.length() > 0)
                .sorted(Comparator.comparingDouble(edge -> -edge.length()))
                .map(edge -> Pose.facing(edge.direction().left().times(inwards).at(0)))
                .filter(turn -> seen.add(Math.floorMod(Math.round(turn * 100), 9000L)))
                .limit(MOST_EDGES)
                .flatMap(turn -> Stream.of(0, 90, 180, 270).map(quarter -> Pose.wrapped(turn + quarter)))
                .toList();
    }

    private void tryDirection(double turn, Progress progress) {
        Vec3 size = fill.thing.size();
        int places = Math.max(1, fill.places(best.at(turn, 0, 0)).size());
        int count = (int)
                Math.max(FEWEST_OFFSETS, Math.min(MOST_OFFSETS, Math.sqrt((double) PLACES_PER_DIRECTION / places)));
        List<Vec3> stops = stops(turn);
        List<Double> alongs = offsets(stops, Axis.X, List.of(0.0, size.x()), best.pitch(size), count);
        List<Double> sides = best.backToBack()
                ? List.of(0.0, size.z(), size.z() + best.aisle(), 2 * size.z() + best.aisle())
                : List.of(0.0, size.z());
        List<Double> acrosses = offsets(stops, Axis.Z, sides, best.period(size), count);
        for (int row = 0; row < acrosses.size(); row++) {
            for (double along : alongs) {
                progress.report((double) row / acrosses.size());
                consider(best.at(turn, along, acrosses.get(row)));
            }
        }
    }

    /** Gives up on a layout as soon as it has lost too many places to win. */
    private void consider(Rows rows) {
        List<Pose> places = fill.places(rows);
        int left = places.size();
        for (int index = 0; index < places.size() && left > most; index++) {
            left -= fill.isFree(places.get(index), rows) ? 0 : 1;
        }
        if (left > most) {
            most = left;
            best = rows;
        }
    }

    /** The corners of the outline and of the obstacles in it, measured from where the rows start. */
    private List<Vec3> stops(double turn) {
        Transform ownFromWorld = Transform.rotation(Vec3.Y, -turn);
        Bounds flat = fill.extent(0);
        Bounds space = new Bounds(
                        flat.min(),
                        flat.max().plus(Vec3.Y.times(fill.thing.size().y())))
                .grown(-Proximity.TOUCH);
        List<String> near = fill.picker.near(space);
        Stream<Vec3> obstacles = near.stream()
                .filter(id -> near.size() <= MOST_OBSTACLES)
                .sorted()
                .flatMap(id -> OrientedBox.partsOf(fill.picker.objects().get(id), space))
                .map(box -> ownFromWorld.times(box.worldFromLocal()).apply(box.bounds()))
                .flatMap(bounds -> Stream.of(bounds.min(), bounds.max()));
        Vec3 start = fill.extent(turn).min();
        return Stream.concat(Stream.of(start), Stream.concat(fill.cornersIn(turn), obstacles))
                .map(stop -> stop.minus(start))
                .toList();
    }

    /** Those that put one of a copy's {@code sides} on a stop, and then evenly spaced ones. */
    private static List<Double> offsets(List<Vec3> stops, Axis axis, List<Double> sides, double period, int count) {
        return Stream.concat(
                        stops.stream().flatMap(stop -> sides.stream().map(side -> stop.get(axis) - side)),
                        IntStream.range(0, FEWEST_OFFSETS)
                                .mapToObj(step -> Rounding.toStep(period * step / FEWEST_OFFSETS, 1e-3)))
                .map(offset -> Fill.modulo(offset, period))
                .distinct()
                .limit(count)
                .toList();
    }
}
