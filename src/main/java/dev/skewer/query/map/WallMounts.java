package dev.skewer.query.map;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LatticeBlock;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The places on walls where a camera could go. Level rays from the area find them, so boxes and models serve as walls too. */
final class WallMounts {
    /** From the wall, its top and the ceiling. */
    private static final double STANDOFF = 0.1;

    /** A mount needs this much wall on either side, or a corner. A jamb or a wall's end has less. */
    private static final double SHOULDER = 0.25;

    private static final double SPACING = 1.5;
    private static final int MAX_COUNT = 300;
    private static final int ORIGINS = 300;
    private static final int DIRECTIONS = 16;

    /** What is lower or shorter than this is no wall, unless it was drawn as one. */
    private static final double MIN_SIDE = 2;

    private static final double THICKEST = 0.6;

    /** A model as wide as this both ways may be a whole building. */
    private static final double MIN_BUILDING = 4;

    private final ScenePicker picker;
    private final double height;
    private final double reach;

    /** A point just off a wall, and the way that the wall faces. */
    private record Spot(Vec3 point, Vec3 normal) {}

    private record Cell(long x, long z, long facing) {}

    /** Mounts are at {@code height}, or as near as the wall and the ceiling allow, and within {@code reach} of the area. */
    WallMounts(ScenePicker picker, double height, double reach) {
        this.picker = picker;
        this.height = height;
        this.reach = reach;
    }

    /** Corners, and places along the walls that are in line with some of {@code points}. */
    List<Vec3> around(List<Vec3> points, Progress progress) {
        List<Spot> found = new ArrayList<>();
        List<Vec3> origins = CameraSuggestion.thinned(points, ORIGINS);
        for (int index = 0; index < origins.size(); index++) {
            progress.report(0);
            Vec3 origin = origins.get(index).plus(Vec3.Y.times(STANDOFF));
            for (int turn = 0; turn < DIRECTIONS; turn++) {
                double angle = 2 * Math.PI * (turn + (double) index / origins.size()) / DIRECTIONS;
                wallAlong(origin, new Vec3(Math.cos(angle), 0, Math.sin(angle)), reach)
                        .ifPresent(found::add);
            }
        }
        List<Spot> along = spaced(found, SPACING, MAX_COUNT);
        List<Spot> corners = spaced(along.stream().flatMap(this::cornersBeside).toList(), STANDOFF, MAX_COUNT / 2);
        return Stream.concat(corners.stream(), along.stream())
                .flatMap(spot -> raised(spot).stream())
                .distinct()
                .toList();
    }

    private Stream<Spot> cornersBeside(Spot spot) {
        Vec3 side = spot.normal.cross(Vec3.Y);
        return Stream.of(side, side.negated()).flatMap(way -> wallAlong(spot.point, way, 4 * SPACING).stream());
    }

    /** One to a square, of which the side grows until there are few enough. */
    private static List<Spot> spaced(List<Spot> spots, double side, int most) {
        Map<Cell, Spot> kept = new LinkedHashMap<>();
        for (Spot spot : spots) {
            long facing = Math.floorMod(Math.round(Math.atan2(spot.normal.z(), spot.normal.x()) / (Math.PI / 2)), 4);
            kept.putIfAbsent(
                    new Cell(Math.round(spot.point.x() / side), Math.round(spot.point.z() / side), facing), spot);
        }
        return kept.size() <= most ? List.copyOf(kept.values()) : spaced(spots, 1.3 * side, most);
    }

    private Optional<Spot> wallAlong(Vec3 origin, Vec3 direction, double far) {
        Ray ray = new Ray(origin, direction, 0, far);
        return picker.nearest(ray, this::isWall)
                .filter(hit -> Math.abs(hit.normal().y()) < 0.5)
                .map(hit -> {
                    Vec3 normal = hit.normal()
                            .with(Axis.Y, 0)
                            .normalized()
                            .times(hit.normal().dot(direction) > 0 ? -1 : 1);
                    return new Spot(hit.point().plus(normal.times(STANDOFF)), normal);
                });
    }

    /** Empty where the wall has an opening at that height, or something stands against it. */
    private Optional<Vec3> raised(Spot spot) {
        Vec3 back = spot.normal.negated();
        double top = picker.nearest(new Ray(spot.point, back, 0, 2 * STANDOFF), this::isWall)
                .map(hit -> picker.objects().get(hit.key()).bounds().max().y())
                .orElse(height);
        double ceiling = picker.nearest(
                        Ray.of(spot.point, Vec3.Y),
                        id -> isCeiling(picker.objects().get(id)))
                .map(hit -> hit.point().y())
                .orElse(top);
        return Optional.of(spot.point.with(Axis.Y, Math.min(height, Math.min(top, ceiling) - STANDOFF)))
                .map(eye -> eye.map(value -> Rounding.toStep(value, 0.01)))
                .filter(eye -> isOnSolidFace(eye, back) && !isUnderLintel(spot.point))
                .filter(eye -> LatticeBlock.isFree(eye, picker));
    }

    private boolean isOnSolidFace(Vec3 eye, Vec3 back) {
        Vec3 side = back.cross(Vec3.Y);
        return meetsWall(eye, back, 2 * STANDOFF)
                && Stream.of(side, side.negated())
                        .allMatch(way -> meetsWall(eye, way, SHOULDER)
                                || meetsWall(eye.plus(way.times(SHOULDER)), back, 2 * STANDOFF));
    }

    private boolean meetsWall(Vec3 from, Vec3 way, double far) {
        return picker.nearest(new Ray(from, way, 0, far), picker::isObstacle)
                .filter(hit -> isWall(hit.key()))
                .isPresent();
    }

    private boolean isUnderLintel(Vec3 point) {
        return picker.nearest(
                        Ray.of(point, Vec3.Y),
                        id -> isBuiltWall(id) || isCeiling(picker.objects().get(id)))
                .filter(hit -> isBuiltWall(hit.key()))
                .isPresent();
    }

    private static boolean isCeiling(Placed placed) {
        Vec3 size = placed.bounds().size();
        return placed.object().role().isObstacle()
                && (placed.form().asSlab().isPresent() || Math.min(size.x(), size.z()) >= MIN_SIDE);
    }

    /** Whether it was drawn as a wall, or an IFC file calls it one. */
    private boolean isBuiltWall(String id) {
        return picker.objects().get(id).form().asWall().isPresent()
                || elementOf(id).filter(IfcNotes::isWall).isPresent();
    }

    /** The IFC element that it is, or is a part of. */
    private Optional<SceneObject> elementOf(String id) {
        Placed placed = picker.objects().get(id);
        return IfcNotes.classOf(placed.object()).isEmpty()
                ? Optional.ofNullable(placed.parent())
                        .filter(parent -> picker.objects().get(parent).form().kind() != FormKind.STOREY)
                        .flatMap(this::elementOf)
                : Optional.of(placed.object());
    }

    private boolean isWall(String id) {
        Placed placed = picker.objects().get(id);
        Form form = placed.form();
        Shape surface = placed.surface();
        if (surface == null || placed.object().role() != Role.SOLID) {
            return false;
        }
        if (isBuiltWall(id)) {
            return true;
        }
        if (elementOf(id).filter(element -> !IfcNotes.isFabric(element)).isPresent()) {
            return false;
        }
        Vec3 size = surface.bounds().size().times(placed.worldScale());
        DoubleSummaryStatistics sides =
                DoubleStream.of(size.x(), size.y(), size.z()).summaryStatistics();
        double middle = sides.getSum() - sides.getMin() - sides.getMax();
        boolean panel = sides.getMin() <= THICKEST && middle >= MIN_SIDE;
        boolean building = form.mesh() != null && middle >= MIN_BUILDING;
        return (panel || building) && placed.bounds().size().y() >= MIN_SIDE;
    }
}
