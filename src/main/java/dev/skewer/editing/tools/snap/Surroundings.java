package dev.skewer.editing.tools.snap;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** What lies within reach of the cursor: surfaces, their edges, and the lines of underlays. */
final class Surroundings {
    static final double REACH_PIXELS = 10;

    /** Seen flatter than this, an underlay's lines are sought no further off. */
    private static final double FLATTEST = 0.1;

    private static final double ASIDE_PIXELS = 1.5;
    private static final int MAX_NEIGHBOURS = 60;

    final Ray ray;

    private final ScreenProjection projection;
    private final Pixel cursor;
    private final ScenePicker picker;
    private final Predicate<String> accept;
    private final double cut;
    private final Vec3 floor;
    private final List<Vec3> below;
    private final List<SurfacePoint> surfaces = new ArrayList<>();

    Surroundings(ViewState view, EditorState state, Predicate<String> accept, Pixel cursor) {
        this.projection = view.projection();
        this.cursor = cursor;
        this.ray = projection.ray(cursor);
        this.picker = view.picker(state);
        this.accept = accept.and(view.shows());
        this.cut = view.cutOrInfinity();
        this.floor = Vec3.Y.times(view.storey().elevation());
        this.below = view.traced(state);
        // A corner on a silhouette attracts from outside too.
        for (int right = -1; right <= 1; right++) {
            for (int down = -1; down <= 1; down++) {
                surfaceAt(new Pixel(cursor.x() + right * REACH_PIXELS, cursor.y() + down * REACH_PIXELS))
                        .ifPresent(surfaces::add);
            }
        }
    }

    /** A zone's edges attract, but nothing is put on its faces. */
    Optional<SurfacePoint> obstacleUnderCursor() {
        return picker.nearest(ray, accept.and(picker::isObstacle)).map(hit -> SurfacePoint.of(hit, ray));
    }

    private Optional<SurfacePoint> surfaceAt(Pixel pixel) {
        Ray through = projection.ray(pixel);
        return picker.nearest(through, accept).map(hit -> SurfacePoint.of(hit, through));
    }

    /** The edges and lines that pass within reach, the closest first. */
    List<SnapLine> lines(List<Underlay> underlays) {
        List<SnapLine> lines = new ArrayList<>();
        objectsAround()
                .forEach((id, bounds) ->
                        lines.addAll(CreaseIndex.near(picker.objects().get(id), bounds)));
        underlays.stream().filter(Underlay::visible).forEach(underlay -> lines.addAll(linesOf(underlay)));
        for (int end = 1; end < below.size(); end += 2) {
            lines.add(new SnapLine(below.get(end - 1), below.get(end), SnapPoint.Kind.LINE));
        }
        record Measured(SnapLine line, double pixels) {}
        return lines.stream()
                .map(line -> new Measured(line, pixelsTo(line.closestTo(ray))))
                .filter(measured -> measured.pixels <= REACH_PIXELS)
                .sorted(Comparator.comparingDouble(Measured::pixels))
                .map(Measured::line)
                .toList();
    }

    /** Each with the space in which its edges may be within reach. A wall on a plan is thin enough to pass between the rays. */
    private Map<String, Bounds> objectsAround() {
        Map<String, Bounds> around = new LinkedHashMap<>();
        surfaces.forEach(surface ->
                around.merge(Objects.requireNonNull(surface.object()), boxAround(surface.point()), Bounds::union));
        surfaceAt(cursor)
                .map(SurfacePoint::point)
                .or(() -> projection.onPlane(cursor, floor, Vec3.Y))
                .ifPresent(point -> {
                    List<String> near = picker.near(boxAround(point));
                    // Among more than this, each is too small on screen to aim at.
                    near.stream()
                            .filter(id -> near.size() <= MAX_NEIGHBOURS)
                            .filter(accept)
                            .sorted()
                            .forEach(id -> around.merge(id, boxAround(point), Bounds::union));
                });
        return around;
    }

    private Bounds boxAround(Vec3 point) {
        return Bounds.EMPTY.including(point).grown(3 * REACH_PIXELS * projection.metresPerPixel(point));
    }

    double pixelsTo(Vec3 point) {
        return projection.isInFront(point) ? projection.project(point).distanceTo(cursor) : Double.POSITIVE_INFINITY;
    }

    /** What is hidden must not attract. A point on an edge shows if the view passes it on either side. */
    boolean shows(Vec3 point) {
        Pixel at = projection.project(point);
        double depth = projection.camera().depthOf(point) - 4 * ASIDE_PIXELS * projection.metresPerPixel(point);
        return point.y() <= cut
                && IntStream.range(0, 4)
                        .mapToObj(side -> new Pixel(
                                at.x() + ASIDE_PIXELS * (2 * (side % 2) - 1),
                                at.y() + ASIDE_PIXELS * (side < 2 ? -0.7 : 0.7)))
                        .anyMatch(aside -> surfaceAt(aside)
                                .filter(surface ->
                                        projection.camera().depthOf(surface.point()) < depth && !holds(surface, point))
                                .isEmpty());
    }

    /** The surface near the cursor that {@code point} lies on. Where several meet there, the one to stand on. */
    Optional<SurfacePoint> surfaceHolding(Vec3 point) {
        Stream<SurfacePoint> ground = Stream.of(new SurfacePoint(floor, Vec3.Y, null));
        return Stream.concat(surfaces.stream(), ground)
                .filter(surface -> holds(surface, point))
                .max(Comparator.comparingDouble(surface -> surface.normal().y()))
                .map(surface -> new SurfacePoint(point, surface.normal(), surface.object()));
    }

    private static boolean holds(SurfacePoint surface, Vec3 point) {
        return Math.abs(point.minus(surface.point()).dot(surface.normal())) < 1e-6;
    }

    private List<SnapLine> linesOf(Underlay underlay) {
        double y = underlay.elevation();
        return projection
                .onPlane(cursor, Vec3.Y.times(y), Vec3.Y)
                .map(middle -> {
                    Envelope window = new Envelope(PlanShapes.coordinate(PlanPoint.of(middle)));
                    window.expandBy(REACH_PIXELS
                            * projection.metresPerPixel(middle)
                            / Math.max(FLATTEST, Math.abs(ray.direction().y())));
                    return underlay.linesIn(window).stream()
                            .map(line ->
                                    new SnapLine(line.from().at(y), line.to().at(y), SnapPoint.Kind.LINE))
                            .toList();
                })
                .orElse(List.of());
    }
}
