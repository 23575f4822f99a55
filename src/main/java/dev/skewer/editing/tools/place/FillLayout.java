package dev.skewer.editing.tools.place;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Sets out copies of a thing over an area, and finds which of them fit. Each counts as the box round it. */
final class FillLayout {
    static final int MAX_PLACES = 20_000;

    /** Less than the depth at which two objects overlap, so that what is flush with the outline is inside it. */
    private static final double SLACK = 1e-7;

    final Prototype thing;
    final PlacingOptions.Area area;
    final ScenePicker picker;
    private final PreparedGeometry outline;
    private final Map<String, Optional<PreparedGeometry>> wallFootprints = new HashMap<>();

    /** The places inside the outline: those that are free, and those that something is in the way of. */
    record Result(List<PlanPose> placed, List<PlanPose> leftOut) {
        List<Transform> transforms() {
            return placed.stream().map(PlanPose::worldFromOwn).toList();
        }
    }

    FillLayout(Prototype thing, PlacingOptions.Area area, ScenePicker picker) {
        this.thing = thing;
        this.area = area;
        this.picker = picker;
        this.outline = PreparedGeometryFactory.prepare(area.outline());
    }

    Result with(Rows rows) {
        Map<Boolean, List<PlanPose>> free =
                places(rows).stream().collect(Collectors.partitioningBy(pose -> isFree(pose, rows)));
        return new Result(free.getOrDefault(true, List.of()), free.getOrDefault(false, List.of()));
    }

    /** The area's bounds in the axes of a thing that is turned by {@code turn}. */
    Bounds extent(double turn) {
        return cornersIn(turn).reduce(Bounds.EMPTY, Bounds::including, Bounds::union);
    }

    Stream<Vec3> cornersIn(double turn) {
        Transform ownFromWorld = Transform.rotation(Vec3.Y, -turn);
        return Stream.of(area.outline().getCoordinates())
                .map(corner -> ownFromWorld.point(PlanShapes.point(corner).at(area.y())));
    }

    /** The places that lie inside the outline, row by row. */
    List<PlanPose> places(Rows rows) {
        Vec3 size = thing.size();
        Bounds extent = extent(rows.turn());
        double pitch = rows.pitch(size);
        double period = rows.period(size);
        double count = Math.ceil(extent.size().x() / pitch)
                * Math.ceil(extent.size().z() / period)
                * (rows.backToBack() ? 2 : 1);
        if (count > MAX_PLACES) {
            throw new UserError(
                    "That is more than " + Decimals.count(MAX_PLACES, "place") + "; outline a smaller area");
        }
        Transform worldFromOwn = Transform.rotation(Vec3.Y, rows.turn());
        double firstX = extent.min().x() + modulo(rows.along(), pitch) + size.x() / 2;
        double firstZ = extent.min().z() + modulo(rows.across(), period) - period + size.z() / 2;
        List<PlanPose> places = new ArrayList<>();
        for (int row = 0; firstZ + row * period < extent.max().z(); row++) {
            for (int facing = 0; facing < (rows.backToBack() ? 2 : 1); facing++) {
                Job.checkCancelled();
                double z = firstZ + row * period + facing * (size.z() + rows.aisle());
                for (int place = 0;
                        z > extent.min().z()
                                && firstX + place * pitch < extent.max().x();
                        place++) {
                    Vec3 position = worldFromOwn.point(new Vec3(firstX + place * pitch, area.y(), z));
                    PlanPose pose = new PlanPose(
                            position.map(value -> Rounding.toStep(value, 1e-9)),
                            PlanPose.wrapped(rows.turn() + 180 * facing));
                    if (outline.covers(footprintAt(pose))) {
                        places.add(pose);
                    }
                }
            }
        }
        return places;
    }

    /** Whether it meets nothing. One of a pair of rows can be reached only from its front, so no wall may stand in its aisle. */
    boolean isFree(PlanPose pose, Rows rows) {
        Job.checkCancelled();
        Item<String> box = Prototype.box(pose.worldFromOwn(), thing.bounds());
        Bounds bounds = box.bounds().grown(-SLACK);
        boolean[] met = {false};
        picker.index().search(other -> bounds.intersects(other) ? 0 : 1, 1, other -> {
            met[0] = met[0] || (mayMeet(pose, other.key()) && Proximity.overlap(box, other));
            return met[0] ? 0 : 1;
        });
        return !met[0] && !(rows.backToBack() && facesAWall(pose, rows.aisle()));
    }

    /** A wall's bounds hold whole rooms, and its plan rules out most places sooner than its mesh does. */
    private boolean mayMeet(PlanPose pose, String id) {
        return wallFootprints
                .computeIfAbsent(id, unknown -> footprintOf(picker.objects().get(id)))
                .map(wall -> wall.intersects(footprintAt(pose)))
                .orElse(true);
    }

    private static Optional<PreparedGeometry> footprintOf(Placed placed) {
        Transform worldFromLocal = placed.worldFromLocal();
        return placed.object()
                .form()
                .asWall()
                .filter(wall -> worldFromLocal.column(Axis.Y).with(Axis.Y, 0).length() == 0)
                .map(wall -> PreparedGeometryFactory.prepare(OverlayNGRobust.union(
                        placed.form().footprint().stream()
                                .<Geometry>map(piece -> PlanShapes.moved(piece, worldFromLocal))
                                .toList(),
                        PlanShapes.FACTORY)));
    }

    private boolean facesAWall(PlanPose pose, double aisle) {
        Ray ahead = Ray.of(pose.worldFromOwn().point(thing.bounds().center()), pose.axis(Axis.Z))
                .within(0, thing.size().z() / 2 + Math.max(0, aisle - Proximity.TOUCH) - SLACK);
        return picker.nearest(
                        ahead,
                        id -> picker.objects().get(id).object().form().asWall().isPresent())
                .isPresent();
    }

    private Polygon footprintAt(PlanPose pose) {
        return PlanShapes.polygon(
                pose.footprint(thing.bounds().grown(-SLACK)).stream()
                        .map(PlanPoint::of)
                        .toList(),
                List.of());
    }

    /** From 0 up to {@code period}, of which a rounding error short counts as 0. */
    static double modulo(double value, double period) {
        return Math.max(0, Rounding.toStep(value - Math.floor(value / period + 1e-9) * period, 1e-9));
    }
}
