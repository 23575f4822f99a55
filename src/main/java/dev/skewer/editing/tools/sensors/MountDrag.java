package dev.skewer.editing.tools.sensors;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Extents;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Device;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Mounts a sensor with one click, and aims it with the next. */
public final class MountDrag extends EditingDrag {
    /** From the surface that it is mounted on. */
    private static final double STANDOFF = 0.1;

    private static final double CAMERA_HEIGHT = 3;
    private static final double SCANNER_HEIGHT = 0.15;

    private final Device device;
    private final String name;
    private final SurfacePoint mount;
    private final boolean mountedOnGrid;
    private final PointSnapper snapper;

    /** Those that are being typed, and that were typed before Enter. */
    private OptionalDouble typedHeight = OptionalDouble.empty();

    private OptionalDouble keptHeight = OptionalDouble.empty();

    private MountDrag(ToolContext context, Input input, Device device, String name) {
        super(context, "Add " + name);
        this.device = device;
        this.name = name;
        this.snapper = new PointSnapper(context);
        this.mount = snapper.freeOrOnGridAt(input);
        this.mountedOnGrid = context.snapping.snaps(input);
    }

    /** Of the type in hand; or else of the kind that was selected last, if that has a datasheet. */
    public static Drag camera(ToolContext context, Optional<CameraType> inHand, Input input) {
        CameraSpec kind = inHand.map(CameraType::spec)
                .or(() -> context.state()
                        .currentCamera()
                        .map(NamedCamera::spec)
                        .filter(spec -> spec.optics().resolution() != null))
                .orElse(CameraSpec.DEFAULT);
        return new MountDrag(context, input, kind, "Camera");
    }

    public static Drag scanner(ToolContext context, Input input) {
        return new MountDrag(context, input, Beams.SAFETY_SCANNER, "Scanner");
    }

    public static Drag lidar(ToolContext context, Input input) {
        return new MountDrag(context, input, Beams.LIDAR, "Lidar");
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Vec3 pointed = snapper.freeOrOnGridAt(input).point();
        Vec3 target = context.snapping.snaps(input) ? pointed : rounded(pointed);
        typedHeight = typed.isEmpty() ? keptHeight : OptionalDouble.of(typedLength(typed));
        Vec3 eye = eyeFor(target, typedHeight);
        Vec3 aim = device instanceof CameraSpec ? target : target.with(Axis.Y, eye.y());
        if (aim.distanceTo(eye) < 2 * STANDOFF) {
            aim = eye.plus(Math.abs(mount.normal().y()) < 0.5 ? mount.normal() : Vec3.Z.negated());
        }
        Device aimed = device instanceof CameraSpec spec ? spec.withFocus(eye.distanceTo(aim)) : device;
        preview(SensorEdits.add(aimed, name, SensorEdits.aimed(eye, aim), parent()));
        return new Feedback(
                List.of(Mark.dashed(eye, aim, Cue.CAMERA), new Mark.Point(aim, Cue.CAMERA, Mark.Glyph.RING)),
                format(Rounding.tidy(eye.y() - start.storey().elevation())) + " high",
                "Click what it should look at. Type a height first, if need be. Esc cancels.");
    }

    /** The height is set, and the aim is still to come. */
    @Override
    public Optional<Drag> acceptAmount() {
        keptHeight = typedHeight;
        return Optional.of(this);
    }

    /** A click on a floor or a cut says only where on the plan, so the height is the usual one, under any ceiling. */
    private Vec3 eyeFor(Vec3 target, OptionalDouble height) {
        ScenePicker picker = start.picker();
        Vec3 eye = mountedOnGrid ? mount.point() : rounded(mount.point());
        if (mount.isWalkable() && (parent() == null || isOnCut())) {
            double floor = isOnCut() ? start.storey().elevation() : eye.y();
            double usual = floor
                    + (device instanceof CameraSpec
                            ? CAMERA_HEIGHT
                            : device.equals(Beams.LIDAR) ? CAMERA_HEIGHT / 2 : SCANNER_HEIGHT);
            eye = outOfSolids(eye.with(Axis.Y, floor + STANDOFF), target, picker);
            double ceiling = picker.nearest(Ray.of(eye, Vec3.Y), picker::isObstacle)
                    .map(hit -> hit.point().y())
                    .orElse(Double.POSITIVE_INFINITY);
            eye = eye.with(Axis.Y, Math.min(usual, ceiling - STANDOFF));
        } else {
            eye = eye.plus(mount.normal().times(STANDOFF));
        }
        return Rounding.tidy(
                height.isPresent() ? eye.with(Axis.Y, start.storey().elevation() + height.getAsDouble()) : eye);
    }

    private boolean isOnCut() {
        return context.view.cut().stream()
                .anyMatch(cut -> Math.abs(cut - mount.point().y()) < 1e-9);
    }

    /** A point in a wall comes out on the side of the target. */
    private static Vec3 outOfSolids(Vec3 point, Vec3 target, ScenePicker picker) {
        Vec3 level = target.minus(point).with(Axis.Y, 0);
        return level.length() == 0
                ? point
                : picker.nearest(Ray.of(point, level), picker::isObstacle)
                        .filter(Hit::backFace)
                        .map(hit -> hit.point().plus(hit.normal().times(STANDOFF)))
                        .orElse(point);
    }

    /** The thing that it was mounted on, so that it moves with that. Walls and floors stay, and need no children. */
    private @Nullable String parent() {
        return Optional.ofNullable(mount.object())
                .map(id -> start.objects().get(start.wholeOf(id)))
                .filter(placed -> placed.object().form().path().isEmpty()
                        && !placed.frozen()
                        && Extents.of(start.objects(), placed).max().y()
                                > start.storey().elevation() + 1e-6)
                .map(Placed::id)
                .orElse(null);
    }

    /** Across the surface that it lies on, to what a pixel tells apart. */
    private Vec3 rounded(Vec3 point) {
        Vec3 rounded = point.map(value -> projection.toPixelPrecision(value, point));
        return point.equals(mount.point())
                ? rounded.minus(mount.normal().times(rounded.minus(point).dot(mount.normal())))
                : rounded;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }
}
