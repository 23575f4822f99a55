package dev.skewer.tools.snap;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.drawing.Wireframe;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Ink;
import dev.skewer.overlay.Mark;
import dev.skewer.tools.Input;
import dev.skewer.tools.Pick;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The point that the cursor means when measuring: a corner or an edge if one is close, else the surface itself.
 *
 * @param feature "Corner", "Edge" or nothing
 */
public record SnapPoint(Vec3 point, String feature) {
    private static final double REACH_PIXELS = 10;

    public static SnapPoint at(Pick pick, Input input, ScenePicker picker) {
        SnapPoint free = new SnapPoint(pick.surfacePoint().point(), "");
        if (input.ctrl()) {
            return free;
        }
        ScreenProjection projection = pick.projection();
        List<Vec3> ends = new ArrayList<>();
        for (String id : objectsAround(pick, picker)) {
            ends.addAll(Wireframe.creases(picker.objects().get(id)));
        }
        List<Vec3> onEdges = new ArrayList<>();
        for (int end = 0; end < ends.size(); end += 2) {
            onEdges.add(closestToRay(ends.get(end), ends.get(end + 1), pick.ray()));
        }
        // An edge behind the surface under the cursor cannot be seen, so it is not snapped to.
        Predicate<Vec3> inReach = point -> projection.isInFront(point)
                && projection.project(point).distanceTo(pick.pixel()) <= REACH_PIXELS
                && (pick.hits().isEmpty()
                        || point.minus(free.point).dot(pick.surfacePoint().normal())
                                >= -REACH_PIXELS * projection.metresPerPixel(point));
        Comparator<Vec3> nearest =
                Comparator.comparingDouble(point -> projection.project(point).distanceTo(pick.pixel()));
        return ends.stream()
                .filter(inReach)
                .min(nearest)
                .map(corner -> new SnapPoint(corner, "Corner"))
                .or(() -> onEdges.stream().filter(inReach).min(nearest).map(point -> new SnapPoint(point, "Edge")))
                .orElse(free);
    }

    public Mark mark() {
        return new Mark.Point(
                point,
                Ink.HOT,
                feature.isEmpty() ? Mark.Glyph.DOT : feature.equals("Edge") ? Mark.Glyph.RING : Mark.Glyph.SQUARE);
    }

    /** What is under the cursor or just beside it: a corner on a silhouette is snapped to from outside too. */
    private static Set<String> objectsAround(Pick pick, ScenePicker picker) {
        Set<String> ids = new LinkedHashSet<>();
        for (int right = -1; right <= 1; right++) {
            for (int down = -1; down <= 1; down++) {
                Pixel beside = new Pixel(
                        pick.pixel().x() + right * REACH_PIXELS, pick.pixel().y() + down * REACH_PIXELS);
                picker.nearest(pick.projection().ray(beside)).ifPresent(hit -> ids.add(hit.key()));
            }
        }
        return ids;
    }

    private static Vec3 closestToRay(Vec3 from, Vec3 to, Ray ray) {
        Vec3 edge = to.minus(from);
        Vec3 across = edge.minus(ray.direction().times(edge.dot(ray.direction())));
        double share = across.length() == 0 ? 0 : ray.origin().minus(from).dot(across) / across.dot(across);
        return from.lerp(to, Math.max(0, Math.min(1, share)));
    }
}
