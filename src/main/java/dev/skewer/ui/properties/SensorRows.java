package dev.skewer.ui.properties;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.DatasheetEdits;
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
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import dev.skewer.output.parts.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows for selected cameras and scanners, in a datasheet's terms. */
final class SensorRows {

    private SensorRows() {}

    /** Those that come before the position. */
    static List<Row<?>> ofOptics(RowContext context) {
        Fields<CameraSpec> fields = cameras(context);
        fields.rows().add(type(context));
        fields.parsed(
                "Resolution",
                spec -> Optional.ofNullable(spec.optics().resolution()),
                given -> given.map(Optics.Resolution::text).orElse(""),
                (old, text) -> DatasheetEdits.resolution(old, text.isBlank() ? null : Optics.Resolution.parse(text)));
        span(fields, "Lens", Quantity.MILLIMETRES, " mm", Optics::focalLength, DatasheetEdits::lens);
        fields.limit(
                "Sensor width",
                () -> Quantity.MILLIMETRES,
                spec -> spec.optics().angle() instanceof Optics.Focal focal
                        ? Optional.of(focal.sensorWidth())
                        : Optional.empty(),
                (old, width) -> width.map(typed -> DatasheetEdits.sensorWidth(old, typed))
                        .orElse(old));
        fields.number("Horizontal FOV", () -> Quantity.ANGLE, 0.25, DatasheetEdits::across, DatasheetEdits::horizontal);
        fields.number("Vertical FOV", () -> Quantity.ANGLE, 0.25, DatasheetEdits::down, DatasheetEdits::vertical);
        return fields.rows();
    }

    /** The rest of a datasheet, which comes after the aim. */
    static List<Row<?>> ofType(RowContext context) {
        Fields<CameraSpec> fields = cameras(context);
        fields.flag("Fisheye", spec -> spec.optics().angle() instanceof Optics.Fisheye, DatasheetEdits::fisheye);
        span(
                fields,
                "Zoom range",
                Quantity.ANGLE,
                "°",
                optics -> Optional.ofNullable(optics.zoom()),
                DatasheetEdits::zoom);
        fields.flag("PTZ", spec -> spec.optics().ptz(), DatasheetEdits::ptz);
        fields.text("Type name", CameraSpec::type, (old, name) -> old.withTypeName(name.strip()));
        fields.parsed(
                "Price",
                spec -> Optional.ofNullable(spec.price()),
                price -> price.map(Decimals::exact).orElse(""),
                (old, text) -> old.withPrice(text.isBlank() ? null : (Double) Money.parse(text)));
        return fields.rows();
    }

    private static Row<?> type(RowContext context) {
        Supplier<List<CameraType>> offered =
                () -> context.cameraTypes().offeredIn(context.editor().state().scene());
        return new ChoiceRow<String>(
                context,
                "Type",
                () -> offered.get().stream().map(CameraType::name).toList(),
                name -> name,
                selected(Sensors::specOf).andThen(specs -> specs.map(CameraSpec::type)),
                name -> offered.get().stream()
                        .filter(type -> type.name().equals(name))
                        .forEach(type -> context.editor()
                                .edit("Change Type", SensorEdits.changeCameras(old -> old.withType(type)))));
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

    /** A figure, a range or nothing. */
    private static void span(
            Fields<CameraSpec> fields,
            String name,
            Quantity quantity,
            String unit,
            Function<Optics, Optional<Span>> get,
            BiFunction<CameraSpec, @Nullable Span, CameraSpec> set) {
        fields.parsed(
                name,
                spec -> get.apply(spec.optics()),
                span -> span.map(given -> given.text(unit)).orElse(""),
                (old, text) -> {
                    double before = get.apply(old.optics()).map(Span::least).orElse(0.0);
                    return set.apply(
                            old,
                            text.isBlank()
                                    ? null
                                    : Span.parse(text, figure -> quantity.parse(figure)
                                            .applyAsDouble(before)));
                });
    }

    private static Fields<CameraSpec> cameras(RowContext context) {
        return new Fields<>(context, selected(Sensors::specOf), SensorEdits::changeCameras);
    }

    private static <D> Function<Snapshot, Stream<D>> selected(Function<SceneObject, Optional<D>> device) {
        return snapshot -> ObjectRows.selected(snapshot).flatMap(placed -> device.apply(placed.object()).stream());
    }

    /** A comma parts two angles only before a space, since it may be a decimal one. */
    private static List<Double> angles(String text) {
        return Pattern.compile("\\s*;\\s*|,?\\s+")
                .splitAsStream(text.strip())
                .map(angle -> Quantity.ANGLE.parse(angle).applyAsDouble(0))
                .toList();
    }
}
