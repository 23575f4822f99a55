package dev.skewer.editing.tools.drag;

import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.editing.tools.snap.Snapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Slides the selection over the surface under the cursor, or level where there is none.
 *
 * <p>The selection is carried by its foot, the point of its base below where it was grabbed. The foot keeps its place on
 * screen beside the cursor, so nothing jumps as the drag begins.
 *
 * <p>When the selection is seen through other things, the surface under the cursor is one of those. Then it keeps to the
 * surface that it stands on.
 */
public final class SurfaceDrag extends EditingDrag {

    private final ScenePicker seen;
    private final Pixel grabbed;
    private final Vec3 foot;
    private final List<OrientedBox> moving;
    private final Snapper snapper;

    private final StandingSurface support;
    private final boolean seenThrough;

    /** Whether the foot has been behind something since the drag began. */
    private boolean footHidden;

    /** What lay behind the grabbed point. It is no place to land until the cursor has left it and come back. */
    private @Nullable String backdrop;

    private Vec3 travel = Vec3.ZERO;

    public SurfaceDrag(ToolContext context, Pixel grabbed, Vec3 grabbedPoint) {
        super(context, "Move");
        this.seen = context.view.picker(start);
        this.grabbed = grabbed;
        this.moving = OrientedBox.ofMoving(start);
        Vec3 base = grabbedPoint.with(Axis.Y, -OrientedBox.reach(moving, Vec3.Y.negated()));
        this.foot = projection.isInFront(base) ? base : grabbedPoint;
        this.snapper = new Snapper(start, projection, context.snapping);
        this.backdrop = surfaceAt(grabbed).map(SurfacePoint::object).orElse(null);
        double height = OrientedBox.reach(moving, Vec3.Y) - base.y();
        this.support = new StandingSurface(start, foot, Math.max(height / 2, projection.metresPerPixel(foot)));
        this.seenThrough = context.view.isWireframe() || isHidden(grabbedPoint);
        this.footHidden = isHidden(foot);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Pixel home = projection.project(foot);
        Pixel footPixel = new Pixel(home.x() + input.x() - grabbed.x(), home.y() + input.y() - grabbed.y());
        boolean sideOn = projection.camera().isOrthographic()
                && Math.abs(projection.camera().forward().y()) < 0.05;
        Vec3 level = sideOn ? projection.camera().forward() : Vec3.Y;
        Optional<Vec3> levelTravel = new DragConstraint(projection, home, foot).over(level, footPixel);
        footHidden =
                footHidden && levelTravel.map(foot::plus).map(this::isHidden).orElse(true);
        boolean onSupport = !sideOn && (seenThrough || footHidden);
        Optional<SurfacePoint> landing = sideOn || onSupport ? Optional.empty() : landing(input.pixel(), footPixel);
        Vec3 normal = landing.map(SurfacePoint::normal).orElse(level);
        travel = landing.map(surfacePoint -> surfacePoint.point().minus(foot))
                .or(() -> levelTravel)
                .orElse(travel);

        List<Mark> marks = new ArrayList<>();
        Vec3 offset = travel;
        for (Axis axis : List.of(
                normal.dominantAxis().next(), normal.dominantAxis().next().next())) {
            double distance = projection.toPixelPrecision(travel.get(axis), foot);
            if (typed.isEmpty() && context.snapping.snaps(input)) {
                double position = start.active()
                        .map(active -> active.worldFromLocal().origin().get(axis))
                        .orElse(0.0);
                Snapper.Snap snap = snapper.snapMove(
                        input, moving, axis.unit(), travel, context.snapping.onGrid(position + distance) - position);
                distance = snap.distance();
                marks.addAll(snap.guide());
            }
            offset = offset.with(axis, distance);
        }
        if (!typed.isEmpty()) {
            offset = travel.minus(normal.times(travel.dot(normal))).normalized().times(typedLength(typed));
        }
        if (landing.isPresent()) {
            offset = restingOn(landing.get(), offset);
        } else if (onSupport) {
            offset = offset.with(Axis.Y, support.riseAfter(offset));
        }
        previewMotion(Transform.translation(offset));
        marks.add(Mark.dashed(foot, foot.plus(offset), Cue.PLAIN));
        marks.add(new Mark.Point(foot.plus(offset), Cue.HOT, Mark.Glyph.DOT));
        String onto = (onSupport ? support.object() : landing.map(SurfacePoint::object))
                .map(id -> "   on " + start.objects().get(id).name())
                .orElse("");
        return new Feedback(
                marks,
                "X " + format(offset.x()) + "   Y " + format(offset.y()) + "   Z " + format(offset.z()) + onto,
                AMOUNT_HINT);
    }

    /** The surface under the foot; but a top that the cursor points at wins over one lower down. */
    private Optional<SurfacePoint> landing(Pixel cursor, Pixel footPixel) {
        Optional<SurfacePoint> underFoot = surfaceAt(footPixel);
        Optional<SurfacePoint> pointedAt = surfaceAt(cursor);
        if (pointedAt
                .filter(surfacePoint -> Objects.equals(surfacePoint.object(), backdrop))
                .isEmpty()) {
            backdrop = null;
        }
        return pointedAt
                .filter(top -> backdrop == null && top.isWalkable())
                .filter(top -> underFoot.isEmpty()
                        || top.point().y() > underFoot.get().point().y() + 1e-6)
                .filter(top -> underFoot.isEmpty()
                        || !underFoot.get().isWalkable()
                        || !Objects.equals(underFoot.get().object(), top.object()))
                .or(() -> underFoot);
    }

    /** Moves {@code offset} off the surface until the selection just touches it. */
    private Vec3 restingOn(SurfacePoint surfacePoint, Vec3 offset) {
        Vec3 normal = surfacePoint.normal();
        double lowest = offset.dot(normal) - OrientedBox.reach(moving, normal.negated());
        Vec3 away = surfacePoint.isWalkable() ? Vec3.Y : normal;
        return offset.plus(away.times((surfacePoint.point().dot(normal) - lowest) / away.dot(normal)));
    }

    /** Whether something that stays put lies between the eye and {@code point}. */
    private boolean isHidden(Vec3 point) {
        double depth = projection.camera().depthOf(point) - projection.metresPerPixel(point);
        return surfaceAt(projection.project(point))
                .filter(surface -> projection.camera().depthOf(surface.point()) < depth)
                .isPresent();
    }

    private Optional<SurfacePoint> surfaceAt(Pixel pixel) {
        Ray ray = projection.ray(pixel);
        return seen.all(ray).stream()
                .filter(hit -> !start.selected().moves(hit.key()))
                .filter(hit -> seen.isObstacle(hit.key()) && SurfacePoint.isOnRealSurface(hit))
                .findFirst()
                .map(hit -> SurfacePoint.of(hit, ray));
    }
}
