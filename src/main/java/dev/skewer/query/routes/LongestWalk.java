package dev.skewer.query.routes;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Escape;
import dev.skewer.query.ScenePicker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The worst way out.
 *
 * @param length infinite if some place has none
 * @param way from the farthest point to its exit; or only a point that has no way out
 * @param onStairs how much of the length is on stairs
 * @param exits those that can be used
 * @param closedExits those at which nobody of that width can stand
 * @param closedStairs what keeps people off each stair that cannot be used
 * @param maps that of the rule's own floor, and then those of its platforms
 */
public record LongestWalk(
        double length,
        List<Vec3> way,
        double onStairs,
        List<Vec3> exits,
        List<Vec3> closedExits,
        List<ClosedStair> closedStairs,
        List<DistanceMap> maps) {
    /** {@code blocker} is the id of what is in the way; null if the stair is too narrow, or an end of it is not free. */
    public record ClosedStair(String id, @Nullable String blocker) {}

    /** A scene with no exit, no floor or no room to stand is refused with a {@link UserError}. */
    public static LongestWalk of(Escape question, ScenePicker picker) {
        return new EscapeSearch(question, picker).run();
    }

    public Vec3 farthest() {
        return way.get(0);
    }
}
