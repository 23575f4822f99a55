package dev.skewer.editing.tools.building;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A place along a wall, in the wall's own space.
 *
 * @param along from the start of the segment
 */
public record WallPoint(Placed wall, WallSpec plan, int segment, double along) {
    /** A wall is a few pixels thick on a plan, so one that is this close counts as pointed at. */
    private static final int REACH_PIXELS = 6;

    /** Where the cursor points at a wall that is not locked, if nothing but glass or a zone is in front of it. */
    public static Optional<WallPoint> under(ViewState view, EditorState state, Pixel pixel) {
        return IntStream.rangeClosed(0, REACH_PIXELS)
                .boxed()
                .flatMap(off -> Stream.of(
                        new Pixel(pixel.x() + off, pixel.y()),
                        new Pixel(pixel.x(), pixel.y() + off),
                        new Pixel(pixel.x() - off, pixel.y()),
                        new Pixel(pixel.x(), pixel.y() - off)))
                .distinct()
                .flatMap(beside -> view
                        .picker(state)
                        .nearest(
                                view.projection().ray(beside),
                                id -> state.objects().get(id).object().role() == Role.SOLID
                                        && !isInAnOpening(state.objects(), id))
                        .stream())
                .filter(hit -> state.isClickable(hit.key()))
                .flatMap(hit -> at(state.objects().get(hit.key()), hit.point()).stream())
                .findFirst();
    }

    /** A window's frame. */
    private static boolean isInAnOpening(Hierarchy objects, String id) {
        return Stream.ofNullable(objects.get(id).parent())
                .anyMatch(parent -> objects.get(parent).object().role() == Role.GLASS);
    }

    static Optional<WallPoint> at(Placed wall, Vec3 point) {
        PlanPoint local = PlanPoint.of(wall.worldFromLocal().inverse().point(point));
        return wall.object().form().asWall().map(plan -> {
            int segment = plan.path().segmentNearest(local);
            return new WallPoint(
                    wall, plan, segment, plan.path().segment(segment).along(local));
        });
    }

    PlanSegment line() {
        return plan.path().segment(segment);
    }

    /** The world point {@code distance} along the segment, at the height {@code y} of the wall. */
    Vec3 inWorld(double distance, double y) {
        return wall.worldFromLocal().point(line().at(distance).at(y));
    }
}
