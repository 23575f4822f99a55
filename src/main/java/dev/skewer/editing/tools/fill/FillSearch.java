package dev.skewer.editing.tools.fill;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.place.PlanPose;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Proximity;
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
    private static final int MAX_EDGES = 4;
    private static final int MAX_OBSTACLES = 200;

    private static final int MAX_OFFSETS = 24;
    private static final int EVEN_OFFSETS = 4;

    /** Up to this many places are tried in a direction to cover every pair of offsets. Past it, each is improved in turn. */
    private static final int PLACES_FOR_ALL_PAIRS = 4000;

    private final FillLayout fill;
    private final Progress progress;
    private Rows best;
    private int most = -1;

    /** The search in one direction. */
    private FillSearch(FillLayout fill, Rows start, Progress progress) {
        this.fill = fill;
        this.progress = progress;
        this.best = start;
        consider(start);
    }

    /** {@code start} itself, unless something fits more. */
    static Rows best(FillLayout fill, Rows start, Progress progress) {
        Set<Long> seen = new HashSet<>();
        // Rows take up the same space whichever way they face.
        List<Double> directions = Stream.concat(Stream.of(start.turn()), directionsOf(fill.area.outline()).stream())
                .filter(turn -> seen.add(Math.floorMod(Math.round(turn * 100), 18_000L)))
                .toList();
        FillSearch winner = new FillSearch(fill, start, progress);
        for (int index = 0; index < directions.size(); index++) {
            int done = index;
            FillSearch search = new FillSearch(
                    fill,
                    start.at(directions.get(index), 0, 0),
                    share -> progress.report((done + share) / directions.size()));
            search.tryOffsets();
            winner = search.most > winner.most ? search : winner;
        }
        return winner.best;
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
                .map(edge ->
                        PlanPose.facing(edge.direction().left().times(inwards).at(0)))
                .filter(turn -> seen.add(Math.floorMod(Math.round(turn * 100), 9000L)))
                .limit(MAX_EDGES)
                .flatMap(turn -> Stream.of(0, 90, 180, 270).map(quarter -> PlanPose.wrapped(turn + quarter)))
                .toList();
    }

    private void tryOffsets() {
        double turn = best.turn();
        Vec3 size = fill.thing.size();
        List<Vec3> stops = stops(turn);
        Aisles.Unit unit = fill.unitOf(best);
        List<Double> alongs = offsets(stops, Axis.X, List.of(0.0, size.x()), unit.pitch());
        List<Double> sides = best.backToBack()
                ? List.of(0.0, size.z(), size.z() + best.aisle(), 2 * size.z() + best.aisle())
                : List.of(0.0, size.z());
        List<Double> acrosses = offsets(stops, Axis.Z, sides, best.period(size.z()));
        if ((long) Math.max(1, fill.atMost(best)) * alongs.size() * acrosses.size() <= PLACES_FOR_ALL_PAIRS) {
            acrosses.forEach(across -> alongs.forEach(along -> consider(best.at(turn, along, across))));
            progress.report(1);
            return;
        }
        for (int pass = 0; pass < 3; pass++) {
            List<Double> offsets = pass == 1 ? alongs : acrosses;
            for (int index = 0; index < offsets.size(); index++) {
                progress.report((pass + (double) index / offsets.size()) / 3);
                consider(
                        pass == 1
                                ? best.at(turn, offsets.get(index), best.across())
                                : best.at(turn, best.along(), offsets.get(index)));
            }
        }
    }

    private void consider(Rows rows) {
        int placed = fill.atMost(rows) > most ? fill.with(rows).placed().size() : -1;
        if (placed > most) {
            most = placed;
            best = rows;
        }
    }

    /** The corners of the outline and of the obstacles in it, measured from where the rows start. */
    private List<Vec3> stops(double turn) {
        Transform ownFromWorld = Transform.rotation(Vec3.Y, -turn);
        Bounds space = PlanShapes.boundsOver(
                        fill.area.outline().getEnvelopeInternal(),
                        fill.area.y(),
                        fill.area.y() + fill.thing.size().y())
                .grown(-Proximity.TOUCH);
        List<String> near = fill.picker.near(space);
        Stream<Vec3> obstacles = near.stream()
                .filter(id -> near.size() <= MAX_OBSTACLES)
                .sorted()
                .flatMap(id -> OrientedBox.partsOf(fill.picker.objects().get(id), space))
                .map(box -> ownFromWorld.times(box.worldFromLocal()).apply(box.bounds()))
                .flatMap(bounds -> Stream.of(bounds.min(), bounds.max()));
        Stream<Vec3> corners = Stream.of(fill.area.outline().getCoordinates())
                .map(corner -> ownFromWorld.point(PlanShapes.point(corner).at(0)));
        Vec3 start = fill.siteOf(best).extent.min();
        return Stream.concat(Stream.of(start), Stream.concat(corners, obstacles))
                .map(stop -> stop.minus(start))
                .toList();
    }

    /** Those that put one of a copy's {@code sides} on a stop, and then evenly spaced ones. */
    private static List<Double> offsets(List<Vec3> stops, Axis axis, List<Double> sides, double period) {
        return Stream.concat(
                        stops.stream().flatMap(stop -> sides.stream().map(side -> stop.get(axis) - side)),
                        IntStream.range(0, EVEN_OFFSETS)
                                .mapToObj(step -> Rounding.toStep(period * step / EVEN_OFFSETS, 1e-3)))
                .map(offset -> FillLayout.modulo(offset, period))
                .distinct()
                .limit(MAX_OFFSETS)
                .toList();
    }
}
