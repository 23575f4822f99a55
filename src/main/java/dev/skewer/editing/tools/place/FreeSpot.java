package dev.skewer.editing.tools.place;

import dev.skewer.editing.edits.Prototype;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds room on a floor for a new thing of a metre each way. */
final class FreeSpot {
    private static final double GAP = 0.25;
    private static final double STEP = 0.5;
    private static final int REACH = 24;

    private FreeSpot() {}

    /** The middle of its base: as near to {@code wanted} as there is room, on the same floor and in sight if that can be. */
    static Vec3 near(Vec3 wanted, ScenePicker picker, ScreenProjection view) {
        List<Vec3> spots = new ArrayList<>();
        for (int x = -REACH; x <= REACH; x++) {
            for (int z = -REACH; z <= REACH; z++) {
                spots.add(wanted.plus(new Vec3(x * STEP, 0, z * STEP)));
            }
        }
        spots.sort(Comparator.comparingDouble(wanted::distanceTo));
        boolean floored = hasFloor(wanted, picker);
        Predicate<Vec3> inView = spot -> isInView(spot.plus(Vec3.Y.times(0.5)), view);
        Predicate<Vec3> onFloor = inView.and(spot -> hasFloor(spot, picker) == floored);
        return Stream.<Predicate<Vec3>>of(
                        onFloor.and(spot -> isInSight(spot, picker, view)), onFloor, inView, spot -> true)
                .map(suits -> spots.stream()
                        .filter(suits)
                        .filter(spot -> isFree(spot, picker))
                        .findFirst())
                .filter(Optional::isPresent)
                .findFirst()
                .map(Optional::get)
                .orElse(wanted);
    }

    private static boolean isFree(Vec3 base, ScenePicker picker) {
        Item<String> room = Prototype.box(
                Transform.translation(base),
                Bounds.around(Vec3.Y.times(0.51), new Vec3(1 + 2 * GAP, 0.98, 1 + 2 * GAP)));
        return picker.items(picker.near(room.bounds())).stream()
                .noneMatch(other -> picker.isObstacle(other.key()) && Proximity.overlap(room, other));
    }

    private static boolean hasFloor(Vec3 base, ScenePicker picker) {
        return picker.nearest(
                        Ray.of(base.plus(Vec3.Y.times(0.01)), Vec3.Y.negated()).within(0, 0.05), picker::isObstacle)
                .isPresent();
    }

    private static boolean isInView(Vec3 point, ScreenProjection view) {
        Pixel pixel = view.project(point);
        return view.isInFront(point)
                && Math.abs(pixel.x() / view.viewport().width() - 0.5) < 0.45
                && Math.abs(pixel.y() / view.viewport().height() - 0.5) < 0.45;
    }

    private static boolean isInSight(Vec3 base, ScenePicker picker, ScreenProjection view) {
        Vec3 top = base.plus(Vec3.Y);
        Ray ray = view.ray(view.project(top));
        return picker.nearest(ray.within(ray.near(), top.minus(ray.origin()).dot(ray.direction())), picker::blocksSight)
                .isEmpty();
    }
}
