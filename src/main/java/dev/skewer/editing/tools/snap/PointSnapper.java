package dev.skewer.editing.tools.snap;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the point that the cursor means. Of what is within reach, a corner wins over a crossing, that over a midpoint, and
 * points over lines; failing all, it is the surface under the cursor. Shift turns the attraction off.
 */
public final class PointSnapper {
    /** A dense drawing has many lines within reach, and each pair may cross. */
    private static final int MAX_LINES = 24;

    /** A thin wall's two faces end a pixel or two apart. The end that keeps a line square wins from this much farther away. */
    private static final double SQUARE_LEAD_PIXELS = 4;

    private final ToolContext context;
    private final EditorState state;
    private final Predicate<String> accept;

    /** The last corner that the cursor passed, to line up with. */
    private Optional<Vec3> remembered = Optional.empty();

    private record Candidate(Vec3 point, SnapPoint.Kind kind, List<SnapLine> guides) {}

    /** Snaps to the accepted objects of {@code state}, and to its underlays. */
    public PointSnapper(ToolContext context, EditorState state, Predicate<String> accept) {
        this.context = context;
        this.state = state;
        this.accept = accept;
    }

    public PointSnapper(ToolContext context) {
        this(context, context.state(), id -> true);
    }

    /** For building on the current storey: it looks through all that belongs to a lower one. */
    public PointSnapper onStorey() {
        Storeys storeys = state.scene().storeys();
        double floor = state.storey().elevation();
        return new PointSnapper(
                context,
                state,
                accept.and(id -> storeys.of(state.objects().get(id)).elevation() >= floor
                        || Math.abs(state.objects().get(id).bounds().max().y() - floor) < 1e-6));
    }

    /** The height of a surface to stand on; for a wall, or the side or cut of anything else, that of its base. Never one on a lower storey. */
    public double floorAt(SurfacePoint surface) {
        double storey = context.view.storey().elevation();
        Placed placed = surface.object() == null ? null : state.objects().get(surface.object());
        boolean cap = Math.abs(context.view.cutOrInfinity() - surface.point().y()) < 1e-6;
        boolean standsOn = surface.isWalkable()
                && !cap
                && (placed == null || placed.form().asWall().isEmpty());
        double y = standsOn
                ? surface.point().y()
                : placed == null ? storey : placed.bounds().min().y();
        return Rounding.toStep(state.scene().storeys().at(y).elevation() < storey ? storey : y, 1e-6);
    }

    public SnapPoint at(Input input) {
        return at(input, Guides.NONE);
    }

    /** As {@link #at}, for a tool with no rounding of its own: where nothing attracts, snapping puts the point on the grid. */
    public SnapPoint orOnGridAt(Input input) {
        SnapPoint snap = at(input);
        return snap.isSnapped() ? snap : new SnapPoint(onGrid(snap.surface(), input), snap.kind(), snap.guides());
    }

    /** As {@link #freeAt}, but snapping puts the point on the grid. */
    public SurfacePoint freeOrOnGridAt(Input input) {
        return onGrid(freeAt(input), input);
    }

    /** It stays in the plane of its surface. */
    private SurfacePoint onGrid(SurfacePoint free, Input input) {
        if (!context.snapping.snaps(input)) {
            return free;
        }
        Vec3 normal = free.normal();
        Axis out = normal.dominantAxis();
        Vec3 point = free.point()
                .map(context.snapping::onGrid)
                .with(out, free.point().get(out));
        double off = point.minus(free.point()).dot(normal) / normal.get(out);
        return new SurfacePoint(point.with(out, point.get(out) - off), normal, free.object());
    }

    /** The point under the cursor, with no attraction. */
    public SurfacePoint freeAt(Input input) {
        return freePoint(new Surroundings(context.view, state, accept, input.pixel()), input, Guides.NONE);
    }

    public SnapPoint at(Input input, Guides guides) {
        Surroundings near = new Surroundings(context.view, state, accept, input.pixel());
        SurfacePoint free = freePoint(near, input, guides);
        Optional<Candidate> found = input.attracts() ? best(near, guides, free.point(), input) : Optional.empty();
        if (found.isEmpty()) {
            return new SnapPoint(free, free.object() == null ? SnapPoint.Kind.FREE : SnapPoint.Kind.FACE, List.of());
        }
        Candidate best = found.get();
        Vec3 point = Rounding.tidy(guides.kept(best.point));
        if (best.kind.isPoint() && best.guides.isEmpty()) {
            remembered = Optional.of(best.point);
        }
        List<Mark> marks = new ArrayList<>(List.of(Mark.dashed(best.point, point, Cue.GUIDE)));
        best.guides.forEach(guide -> marks.add(Mark.dashed(guide.from().lerp(guide.to(), 0.5), point, Cue.GUIDE)));
        SurfacePoint surface = near.surfaceHolding(point).orElse(new SurfacePoint(point, free.normal(), free.object()));
        return new SnapPoint(surface, best.kind, marks);
    }

    private SurfacePoint freePoint(Surroundings near, Input input, Guides guides) {
        ScreenProjection projection = context.projection();

        Optional<SurfacePoint> onUnderlay = context.view.underlays().stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> projection
                        .onPlane(input.pixel(), Vec3.Y.times(underlay.elevation()), Vec3.Y)
                        .map(point -> point.with(Axis.Y, underlay.elevation()))
                        .filter(point -> underlay.bounds().grown(1).clamp(point).equals(point))
                        .stream())
                .min(Comparator.comparingDouble(projection.camera()::depthOf))
                .map(point -> new SurfacePoint(point, Vec3.Y, null));
        return guides.onPlane()
                .flatMap(plane -> projection
                        .onPlane(input.pixel(), plane.point(), plane.normal())
                        .map(point -> new SurfacePoint(guides.kept(point), plane.normal(), null)))
                .or(() -> near.obstacleUnderCursor())
                .or(() -> onUnderlay)
                .orElseGet(() -> SurfacePoint.onGround(
                        projection, input.pixel(), context.view.storey().elevation()));
    }

    private Optional<Candidate> best(Surroundings near, Guides guides, Vec3 free, Input input) {
        List<SnapLine> lines =
                near.lines(context.view.underlays()).stream().limit(MAX_LINES).toList();
        double span =
                guides.chain().stream().mapToDouble(free::distanceTo).max().orElse(0)
                        + remembered.map(free::distanceTo).orElse(0.0);
        List<SnapLine> followed = guides.lines(remembered, 2 * span + 1).stream()
                .filter(line -> near.pixelsTo(line.closestTo(near.ray)) <= Surroundings.REACH_PIXELS)
                .toList();
        Predicate<Vec3> square = guides.squarePoints();
        ToDoubleFunction<Vec3> pixelsLessLead =
                point -> near.pixelsTo(point) - (square.test(point) ? SQUARE_LEAD_PIXELS : 0);
        Function<Stream<Candidate>, Optional<Candidate>> closestShown = candidates -> candidates
                .filter(candidate -> near.pixelsTo(candidate.point) <= Surroundings.REACH_PIXELS)
                // Seen from above, an upright edge's two ends are in one place, and things are built from the lower.
                .sorted(Comparator.comparingDouble(
                                (Candidate candidate) -> Math.rint(100 * pixelsLessLead.applyAsDouble(candidate.point)))
                        .thenComparingDouble(candidate -> candidate.point.y()))
                .filter(candidate -> near.shows(candidate.point))
                .findFirst();
        return closestShown
                .apply(lines.stream().flatMap(PointSnapper::endsOf))
                .or(() -> closestShown.apply(crossingsAmong(lines)))
                .or(() -> closestShown.apply(followed.stream().limit(1).flatMap(guide -> lines.stream()
                        .flatMap(line -> line.crossing(guide).stream()
                                .map(point -> new Candidate(point, line.kind(), List.of(guide)))))))
                .or(() -> closestShown.apply(lines.stream()
                        .map(line ->
                                new Candidate(line.from().lerp(line.to(), 0.5), SnapPoint.Kind.MIDPOINT, List.of()))))
                .or(() -> crossingOfGuides(followed, near))
                .or(() -> closestShown.apply(lines.stream()
                        .map(line ->
                                new Candidate(roundedAlong(line, line.from(), near, input), line.kind(), List.of()))))
                .or(() -> followed.stream()
                        .findFirst()
                        .map(guide -> new Candidate(
                                roundedAlong(guide, guide.from().lerp(guide.to(), 0.5), near, input),
                                guide.kind(),
                                List.of(guide))));
    }

    private static Stream<Candidate> endsOf(SnapLine line) {
        SnapPoint.Kind kind = line.kind() == SnapPoint.Kind.EDGE ? SnapPoint.Kind.CORNER : SnapPoint.Kind.END;
        return Stream.of(line.from(), line.to()).map(end -> new Candidate(end, kind, List.of()));
    }

    private static Stream<Candidate> crossingsAmong(List<SnapLine> lines) {
        return IntStream.range(0, lines.size())
                .boxed()
                .flatMap(first -> lines.stream()
                        .skip(first + 1L)
                        .flatMap(other -> lines
                                .get(first)
                                .crossing(other)
                                .filter(point -> other.crossing(lines.get(first))
                                        .filter(same -> same.distanceTo(point) < 1e-6)
                                        .isPresent())
                                .stream()))
                .map(point -> new Candidate(point, SnapPoint.Kind.CROSSING, List.of()));
    }

    private static Optional<Candidate> crossingOfGuides(List<SnapLine> guides, Surroundings near) {
        return guides.stream()
                .skip(1)
                .flatMap(other -> guides.get(0).crossing(other).stream()
                        .map(point -> new Candidate(point, SnapPoint.Kind.IN_LINE, List.of(guides.get(0), other))))
                .filter(candidate -> near.pixelsTo(candidate.point) <= Surroundings.REACH_PIXELS)
                .findFirst();
    }

    /** The point of the line by the cursor, at a distance from {@code origin} that is whole grid steps, or as fine as a pixel. */
    private Vec3 roundedAlong(SnapLine line, Vec3 origin, Surroundings near, Input input) {
        Vec3 point = line.closestTo(near.ray);
        double distance = point.minus(origin).dot(line.direction());
        return origin.plus(line.direction().times(context.rounded(distance, point, input)));
    }
}
