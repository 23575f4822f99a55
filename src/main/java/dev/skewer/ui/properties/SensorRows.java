package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.edits.TrsField;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Lens;
import dev.skewer.model.FormKind;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Optics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows for selected cameras and scanners, in a datasheet's terms. */
final class SensorRows {
    private static final Pattern RESOLUTION =
            Pattern.compile("\\s*(\\d{1,6})\\s*[x×*,\\s]\\s*(\\d{1,6})\\s*", Pattern.CASE_INSENSITIVE);

    private final RowContext context;
    private final List<Row<?>> rows = new ArrayList<>();

    private SensorRows(RowContext context) {
        this.context = context;
    }

    /** Those that come before the position. */
    static List<Row<?>> ofOptics(RowContext context) {
        SensorRows made = new SensorRows(context);
        made.rows.add(new TextRow<>(
                context,
                "Resolution",
                each(Sensors::specOf, spec -> Optional.ofNullable(spec.optics().resolution())),
                given -> given.map(pixels -> pixels.across() + " × " + pixels.down())
                        .orElse(""),
                text -> SensorEdits.changeCameras(spec -> spec.withOptics(
                        new Optics(resolution(text), spec.optics().angle())))));
        made.focal("Lens", Optics.Focal::focalLength, (old, length) -> new Optics.Focal(length, old.sensorWidth()));
        made.focal(
                "Sensor width", Optics.Focal::sensorWidth, (old, width) -> new Optics.Focal(old.focalLength(), width));
        made.camera(
                "Horizontal FOV",
                () -> Quantity.ANGLE,
                0.25,
                CameraSpec::degreesAcross,
                (old, degrees) ->
                        old.withOptics(new Optics(old.optics().resolution(), new Optics.Horizontal(degrees))));
        made.camera(
                "Vertical FOV",
                () -> Quantity.ANGLE,
                0.25,
                spec -> Math.toDegrees(2 * Math.atan(spec.lens().heightAt(1) / 2)),
                (old, degrees) -> old.withLens(new Lens.Perspective(degrees)));
        return made.rows;
    }

    static List<Row<?>> ofParallelView(RowContext context) {
        SensorRows made = new SensorRows(context);
        made.camera(
                "View height",
                context.units()::lengths,
                0.01,
                spec -> spec.lens().heightAt(1),
                (old, height) -> old.withLens(new Lens.Orthographic(height)));
        return made.rows;
    }

    static List<Row<?>> ofBeams(RowContext context) {
        SensorRows made = new SensorRows(context);
        made.scanner(
                "Sweep from",
                () -> Quantity.ANGLE,
                Beams::from,
                (old, from) -> new Beams(from, old.to(), old.step(), old.elevations(), old.least(), old.most()));
        made.scanner(
                "Sweep to",
                () -> Quantity.ANGLE,
                Beams::to,
                (old, to) -> new Beams(old.from(), to, old.step(), old.elevations(), old.least(), old.most()));
        made.scanner(
                "Step",
                () -> Quantity.ANGLE,
                Beams::step,
                (old, step) -> new Beams(old.from(), old.to(), step, old.elevations(), old.least(), old.most()));
        made.rows.add(new TextRow<>(
                context,
                "Rings at",
                each(Sensors::beamsOf, Beams::elevations),
                angles -> angles.stream().map(Decimals::exact).collect(Collectors.joining("; ")),
                text -> SensorEdits.changeScanners(
                        old -> new Beams(old.from(), old.to(), old.step(), angles(text), old.least(), old.most()))));
        made.scanner(
                "Range from",
                context.units()::lengths,
                Beams::least,
                (old, least) -> new Beams(old.from(), old.to(), old.step(), old.elevations(), least, old.most()));
        made.scanner(
                "Range to",
                context.units()::lengths,
                Beams::most,
                (old, most) -> new Beams(old.from(), old.to(), old.step(), old.elevations(), old.least(), most));
        return made.rows;
    }

    /** Those that come after the position. */
    static List<Row<?>> ofAim(RowContext context, FormKind kind) {
        SensorRows made = new SensorRows(context);
        made.turn("Pan", Axis.Y);
        made.turn("Tilt", Axis.X);
        made.turn("Roll", Axis.Z);
        if (kind == FormKind.CAMERA) {
            for (Axis axis : Axis.values()) {
                made.rows.add(new NumberRow(
                        context,
                        "Target " + axis,
                        context.units()::lengths,
                        0.01,
                        snapshot -> ObjectRows.selected(snapshot)
                                .flatMap(placed -> Sensors.cameraOf(placed).stream())
                                .map(named -> named.camera().target().get(axis)),
                        change -> SensorEdits.retarget(
                                target -> target.with(axis, change.applyAsDouble(target.get(axis))))));
            }
            made.camera("Aspect", () -> Quantity.NUMBER, 0.01, CameraSpec::aspect, CameraSpec::withAspect);
            made.camera(
                    "Near",
                    context.units()::lengths,
                    0.01,
                    CameraSpec::near,
                    (old, near) -> old.withClipping(near, old.far()));
            made.camera(
                    "Far",
                    context.units()::lengths,
                    0.1,
                    CameraSpec::far,
                    (old, far) -> old.withClipping(old.near(), far));
        }
        return made.rows;
    }

    private void turn(String name, Axis axis) {
        rows.add(new NumberRow(
                context,
                name,
                () -> Quantity.ANGLE,
                0.5,
                snapshot -> ObjectRows.selected(snapshot).map(placed -> TrsField.ROTATION
                        .of(placed.object().placement())
                        .get(axis)),
                change -> TrsField.ROTATION.change(axis, change)));
    }

    /** A camera that is given by an angle has the lens that would give that on the usual sensor. */
    private void focal(
            String name, Function<Optics.Focal, Double> get, BiFunction<Optics.Focal, Double, Optics.Focal> set) {
        Function<CameraSpec, Optics.Focal> focal = spec -> spec.optics().angle() instanceof Optics.Focal given
                ? given
                : new Optics.Focal(Optics.DEFAULT_SENSOR_WIDTH / spec.width(), Optics.DEFAULT_SENSOR_WIDTH);
        camera(
                name,
                () -> Quantity.MILLIMETRES,
                0.02,
                focal.andThen(get),
                (old, value) ->
                        old.withOptics(new Optics(old.optics().resolution(), set.apply(focal.apply(old), value))));
    }

    private void camera(
            String name,
            Supplier<Quantity> quantity,
            double step,
            Function<CameraSpec, Double> get,
            BiFunction<CameraSpec, Double, CameraSpec> set) {
        rows.add(new NumberRow(
                context,
                name,
                quantity,
                step,
                each(Sensors::specOf, get),
                change -> SensorEdits.changeCameras(old -> set.apply(old, change.applyAsDouble(get.apply(old))))));
    }

    private void scanner(
            String name,
            Supplier<Quantity> quantity,
            Function<Beams, Double> get,
            BiFunction<Beams, Double, Beams> set) {
        rows.add(new NumberRow(
                context,
                name,
                quantity,
                0.05,
                each(Sensors::beamsOf, get),
                change -> SensorEdits.changeScanners(old -> set.apply(old, change.applyAsDouble(get.apply(old))))));
    }

    private static <D, T> Function<Snapshot, Stream<T>> each(
            Function<SceneObject, Optional<D>> device, Function<D, T> value) {
        return snapshot -> ObjectRows.selected(snapshot)
                .flatMap(placed -> device.apply(placed.object()).stream())
                .map(value);
    }

    private static Optics.@Nullable Resolution resolution(String text) {
        Matcher pixels = RESOLUTION.matcher(text);
        if (!text.isBlank() && !pixels.matches()) {
            throw new UserError("Type the pixels across and down, such as 1920 x 1080");
        }
        return text.isBlank()
                ? null
                : new Optics.Resolution(Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)));
    }

    /** A comma parts two angles only before a space, since it may be a decimal one. */
    private static List<Double> angles(String text) {
        return Pattern.compile("\\s*;\\s*|,?\\s+")
                .splitAsStream(text.strip())
                .map(angle -> Quantity.ANGLE.parse(angle).applyAsDouble(0))
                .toList();
    }
}
