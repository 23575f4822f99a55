package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.edits.TrsField;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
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

    private SensorRows() {}

    /** Those that come before the position. */
    static List<Row<?>> ofOptics(RowContext context) {
        Fields<CameraSpec> fields = cameras(context);
        fields.parsed(
                "Resolution",
                spec -> Optional.ofNullable(spec.optics().resolution()),
                given -> given.map(pixels -> pixels.across() + " × " + pixels.down())
                        .orElse(""),
                (old, text) ->
                        old.withOptics(new Optics(resolution(text), old.optics().angle())));
        focal(fields, "Lens", Optics.Focal::focalLength, (old, length) -> new Optics.Focal(length, old.sensorWidth()));
        focal(
                fields,
                "Sensor width",
                Optics.Focal::sensorWidth,
                (old, width) -> new Optics.Focal(old.focalLength(), width));
        fields.number(
                "Horizontal FOV",
                () -> Quantity.ANGLE,
                0.25,
                CameraSpec::degreesAcross,
                (old, degrees) ->
                        old.withOptics(new Optics(old.optics().resolution(), new Optics.Horizontal(degrees))));
        fields.number(
                "Vertical FOV",
                () -> Quantity.ANGLE,
                0.25,
                spec -> Math.toDegrees(2 * Math.atan(spec.lens().heightAt(1) / 2)),
                (old, degrees) -> old.withLens(new Lens.Perspective(degrees)));
        return fields.rows();
    }

    static List<Row<?>> ofParallelView(RowContext context) {
        Fields<CameraSpec> fields = cameras(context);
        fields.length(
                "View height",
                spec -> spec.lens().heightAt(1),
                (old, height) -> old.withLens(new Lens.Orthographic(height)));
        return fields.rows();
    }

    static List<Row<?>> ofBeams(RowContext context) {
        Fields<Beams> fields = new Fields<>(context, selected(Sensors::beamsOf), SensorEdits::changeScanners);
        Supplier<Quantity> angle = () -> Quantity.ANGLE;
        fields.number("Sweep from", angle, 0.05, Beams::from, (old, from) -> old.withSweep(from, old.to(), old.step()));
        fields.number("Sweep to", angle, 0.05, Beams::to, (old, to) -> old.withSweep(old.from(), to, old.step()));
        fields.number("Step", angle, 0.05, Beams::step, (old, step) -> old.withSweep(old.from(), old.to(), step));
        fields.parsed(
                "Rings at",
                Beams::elevations,
                angles -> angles.stream().map(Decimals::exact).collect(Collectors.joining("; ")),
                (old, text) -> new Beams(old.from(), old.to(), old.step(), angles(text), old.least(), old.most()));
        fields.number(
                "Range from", fields::lengths, 0.05, Beams::least, (old, near) -> old.withRange(near, old.most()));
        fields.number("Range to", fields::lengths, 0.05, Beams::most, (old, far) -> old.withRange(old.least(), far));
        return fields.rows();
    }

    /** Those that come after the position. */
    static List<Row<?>> ofAim(RowContext context, FormKind kind) {
        List<Row<?>> rows = new ArrayList<>(
                List.of(turn(context, "Pan", Axis.Y), turn(context, "Tilt", Axis.X), turn(context, "Roll", Axis.Z)));
        if (kind == FormKind.CAMERA) {
            Fields<Vec3> target = new Fields<>(
                    context,
                    snapshot -> ObjectRows.selected(snapshot)
                            .flatMap(placed -> Sensors.cameraOf(placed).stream())
                            .map(named -> named.camera().target()),
                    SensorEdits::retarget);
            target.vector("Target", target::lengths, point -> point, (old, point) -> point);
            Fields<CameraSpec> fields = cameras(context);
            fields.number("Aspect", () -> Quantity.NUMBER, 0.01, CameraSpec::aspect, CameraSpec::withAspect);
            fields.length("Near", CameraSpec::near, (old, near) -> old.withClipping(near, old.far()));
            fields.number(
                    "Far", fields::lengths, 0.1, CameraSpec::far, (old, far) -> old.withClipping(old.near(), far));
            rows.addAll(target.rows());
            rows.addAll(fields.rows());
        }
        return rows;
    }

    private static Row<?> turn(RowContext context, String name, Axis axis) {
        return new NumberRow(
                context,
                name,
                () -> Quantity.ANGLE,
                0.5,
                snapshot -> ObjectRows.selected(snapshot).map(placed -> TrsField.ROTATION
                        .of(placed.object().placement())
                        .get(axis)),
                change -> TrsField.ROTATION.change(axis, change));
    }

    /** A camera that is given by an angle has the lens that would give that on the usual sensor. */
    private static void focal(
            Fields<CameraSpec> fields,
            String name,
            Function<Optics.Focal, Double> get,
            BiFunction<Optics.Focal, Double, Optics.Focal> set) {
        Function<CameraSpec, Optics.Focal> focal = spec -> spec.optics().angle() instanceof Optics.Focal given
                ? given
                : new Optics.Focal(Optics.DEFAULT_SENSOR_WIDTH / spec.width(), Optics.DEFAULT_SENSOR_WIDTH);
        fields.number(
                name,
                () -> Quantity.MILLIMETRES,
                0.02,
                focal.andThen(get),
                (old, value) ->
                        old.withOptics(new Optics(old.optics().resolution(), set.apply(focal.apply(old), value))));
    }

    private static Fields<CameraSpec> cameras(RowContext context) {
        return new Fields<>(context, selected(Sensors::specOf), SensorEdits::changeCameras);
    }

    private static <D> Function<Snapshot, Stream<D>> selected(Function<SceneObject, Optional<D>> device) {
        return snapshot -> ObjectRows.selected(snapshot).flatMap(placed -> device.apply(placed.object()).stream());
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
