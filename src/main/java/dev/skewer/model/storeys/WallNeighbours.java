package dev.skewer.model.storeys;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Abutments;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.Joint;
import dev.skewer.model.building.Mitres;
import dev.skewer.model.building.Overhead;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallEnd;
import dev.skewer.model.building.WallFit;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Finds what shapes one upright wall, and brings it into the wall's own space. */
final class WallNeighbours {
    private static final double TOUCH = 1e-6;

    private final Placed wall;
    private final WallSpec spec;
    private final Storeys storeys;
    private final Function<Bounds, Stream<Placed>> near;
    private final Transform localFromWorld;

    WallNeighbours(Placed wall, WallSpec spec, Storeys storeys, Function<Bounds, Stream<Placed>> near) {
        this.wall = wall;
        this.spec = spec;
        this.storeys = storeys;
        this.near = near;
        this.localFromWorld = wall.worldFromLocal().inverse();
    }

    WallFit fit(@Nullable Placed roof) {
        List<WallEnd> ends = WallEnd.of(spec);
        List<Overhead> overhead = Stream.concat(
                        Stream.ofNullable(roof).flatMap(placed -> ((Form.Roof) placed.form())
                                .faces().stream().flatMap(face -> face.moved(localFrom(placed)).stream())),
                        spec.followsStorey() ? floorsAbove() : Stream.empty())
                .toList();
        return ends.isEmpty()
                ? new WallFit(Joint.NONE, Joint.NONE, overhead)
                : new WallFit(joint(ends.get(0), ends.get(1)), joint(ends.get(1), ends.get(0)), overhead);
    }

    private Transform localFrom(Placed other) {
        return other.worldFromLocal().equals(wall.worldFromLocal())
                ? Transform.IDENTITY
                : localFromWorld.times(other.worldFromLocal());
    }

    private Joint joint(WallEnd end, WallEnd ownOther) {
        Envelope around = new Envelope(PlanShapes.coordinate(end.point()));
        around.expandBy(2 * spec.thickness() + Joinery.CUT_BACK);
        Point at = PlanShapes.pointAt(end.point());
        Storey storey = storeys.of(wall);
        List<WallEnd> mitred = new ArrayList<>(Mitres.meet(end, ownOther) ? List.of(ownOther) : List.of());
        List<Polygon> hosts = new ArrayList<>();
        near.apply(wall.worldFromLocal().apply(PlanShapes.boundsOver(around, 2 * TOUCH, spec.height() - 2 * TOUCH)))
                .filter(other -> !other.id().equals(wall.id())
                        && other.form().asWall().isPresent()
                        && storeys.of(other).equals(storey))
                .forEach(other -> {
                    WallSpec theirs = other.form().asWall().orElseThrow();
                    List<WallEnd> ends = WallEnd.of(theirs).stream()
                            .map(one -> one.moved(localFrom(other)))
                            .toList();
                    List<WallEnd> met =
                            ends.stream().filter(one -> Mitres.meet(end, one)).toList();
                    mitred.addAll(met);
                    // Of two in one line that run into each other, only one gives way.
                    boolean yields = other.id().compareTo(wall.id()) > 0
                            && ends.stream().anyMatch(one -> one.holds(end) && end.holds(one));
                    if (met.isEmpty() && !yields) {
                        theirs.footprint(WallFit.NONE).stream()
                                .map(piece -> PlanShapes.moved(piece, localFrom(other)))
                                .filter(piece -> piece.isWithinDistance(at, 2 * spec.thickness()))
                                .forEach(hosts::add);
                    }
                });
        return Mitres.of(end, mitred).and(Abutments.of(end, hosts, spec.path().length()));
    }

    /** The undersides of the slabs that its top lies in. So an inner wall stops under a floor, and an outer face runs past it. */
    private Stream<Overhead> floorsAbove() {
        // Only the floors over a strip along the wall count, so that a change farther off leaves it as it is.
        PlanPath line = spec.path().straightened(0);
        Geometry strip = BufferOp.bufferOp(
                PlanShapes.FACTORY.createLineString(IntStream.rangeClosed(0, line.segmentCount())
                        .mapToObj(corner -> PlanShapes.coordinate(line.corner(corner)))
                        .toArray(Coordinate[]::new)),
                2 * spec.thickness(),
                new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5));
        PreparedGeometry over = PreparedGeometryFactory.prepare(strip);
        Envelope plan = strip.getEnvelopeInternal();
        double top = spec.height() - 2 * TOUCH;
        Map<Double, List<Polygon>> byHeight = new TreeMap<>();
        near.apply(wall.worldFromLocal().apply(PlanShapes.boundsOver(plan, top, top)))
                .filter(slab -> slab.form().asSlab().isPresent()
                        && localFrom(slab).origin().y() > spec.height() / 2)
                .forEach(slab -> slab.form().footprint().stream()
                        .map(area -> PlanShapes.moved(area, localFrom(slab)))
                        .filter(over::intersects)
                        .forEach(area -> byHeight.computeIfAbsent(
                                        Rounding.tidy(localFrom(slab).origin().y()), y -> new ArrayList<>())
                                .add(area)));
        return byHeight.entrySet().stream()
                .flatMap(level -> PlanShapes.polygonsOf(covered(strip, level.getValue())).stream()
                        .map(area -> new Overhead(area, Slope.level(level.getKey()))));
    }

    private static Geometry covered(Geometry strip, List<Polygon> floors) {
        // Floors that meet may be a hair apart.
        Geometry all = floors.size() == 1
                ? floors.get(0)
                : OverlayNGRobust.union(floors.stream()
                        .map(floor -> Enclosure.grown(floor, 2 * TOUCH))
                        .toList());
        return all.covers(strip) ? strip : PlanShapes.common(all, strip).norm();
    }
}
