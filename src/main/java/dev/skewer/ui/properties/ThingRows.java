package dev.skewer.ui.properties;

import dev.skewer.editor.Thing;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Refusal;
import dev.skewer.units.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The rows for a selected thing that is not an object. */
final class ThingRows {
    private ThingRows() {}

    static List<Row<?>> of(RowContext context, Thing thing) {
        return switch (thing.kind()) {
            case UNDERLAY -> UnderlayRows.of(context, thing);
            case OPENING -> BuildingRows.ofOpening(context, thing);
            case CORNER -> BuildingRows.ofCorner(context, thing);
            case SEGMENT -> BuildingRows.ofSegment(context, thing);
            case CAMERA -> ofCamera(new Fields<>(context, thing::cameraIn, ProbeEdits::replace));
            case LABEL -> AnnotationRows.ofLabel(context, thing);
            case PROBE -> ofProbe(context, thing);
        };
    }

    private static List<Row<?>> ofProbe(RowContext context, Thing thing) {
        Fields<Probe> named = new Fields<>(context, thing::probeIn, ProbeEdits::replace);
        named.text("Name", Probe::name, (old, name) -> new Probe(old.id(), name, old.question(), old.extras()));
        List<Row<?>> rows = new ArrayList<>(named.rows());
        thing.probeIn(context.editor().state().scene()).ifPresent(probe -> {
            probe.dimension().ifPresent(dimension -> rows.addAll(AnnotationRows.ofDimension(context, thing)));
            rows.addAll(ProbeRows.of(context, probe));
        });
        return rows;
    }

    private static List<Row<?>> ofCamera(Fields<NamedCamera> fields) {
        fields.text("Name", NamedCamera::name, (old, name) -> old.named(old.id(), name));
        fields.vector(
                "Eye",
                fields::lengths,
                named -> named.camera().eye(),
                set((old, eye) -> new Camera(eye, old.target(), old.up(), old.lens(), old.near(), old.far())));
        fields.vector(
                "Target",
                fields::lengths,
                named -> named.camera().target(),
                set((old, target) -> new Camera(old.eye(), target, old.up(), old.lens(), old.near(), old.far())));
        BiFunction<NamedCamera, Lens, NamedCamera> withLens =
                set((old, lens) -> new Camera(old.eye(), old.target(), old.up(), lens, old.near(), old.far()));
        if (fields.current().filter(named -> named.camera().isOrthographic()).isPresent()) {
            fields.number(
                    "View height",
                    fields::lengths,
                    0.01,
                    named -> named.camera().lens().heightAt(1),
                    (old, height) -> withLens.apply(old, new Lens.Orthographic(height)));
        } else {
            fields.number(
                    "Field of view",
                    () -> Quantity.ANGLE,
                    0.25,
                    named -> named.camera().lens() instanceof Lens.Perspective lens ? lens.fov() : 0.0,
                    (old, fov) -> withLens.apply(old, new Lens.Perspective(fov)));
        }
        fields.number("Aspect", () -> Quantity.NUMBER, 0.01, NamedCamera::aspect, (old, aspect) -> {
            require(aspect > 0, "It must be greater than 0");
            return old.withAspect(aspect);
        });
        fields.number(
                "Near",
                fields::lengths,
                0.01,
                named -> named.camera().near(),
                set((old, near) -> new Camera(old.eye(), old.target(), old.up(), old.lens(), near, old.far())));
        fields.number(
                "Far",
                fields::lengths,
                0.1,
                named -> named.camera().far(),
                set((old, far) -> new Camera(old.eye(), old.target(), old.up(), old.lens(), old.near(), far)));
        return fields.rows();
    }

    private static <T> BiFunction<NamedCamera, T, NamedCamera> set(BiFunction<Camera, T, Camera> change) {
        return (named, value) -> named.withCamera(change.apply(named.camera(), value));
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Refusal(otherwise);
        }
    }
}
