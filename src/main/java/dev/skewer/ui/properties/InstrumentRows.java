package dev.skewer.ui.properties;

import dev.skewer.editor.Instrument;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.Scene;
import dev.skewer.units.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** The rows for a probe or a named camera. */
final class InstrumentRows {
    private InstrumentRows() {}

    static List<Row<?>> of(RowContext context, Instrument instrument) {
        Scene scene = context.editor().state().scene();
        if (instrument.kind() == Instrument.Kind.CAMERA) {
            return ofCamera(new Fields<>(context, instrument::cameraIn, ProbeEdits::replace));
        }
        Fields<Probe> named = new Fields<>(context, instrument::probeIn, ProbeEdits::replace);
        named.text("Name", Probe::name, (old, name) -> new Probe(old.id(), name, old.question(), old.extras()));
        List<Row<?>> rows = new ArrayList<>(named.rows());
        Question question = instrument.probeIn(scene).map(Probe::question).orElse(null);
        if (question instanceof Question.AlongRay) {
            rows.addAll(ofRay(fields(context, instrument, Question.AlongRay.class)));
        } else if (question instanceof Question.Sightline) {
            rows.addAll(ofSightline(fields(context, instrument, Question.Sightline.class)));
        } else if (question instanceof Question.Clearance) {
            rows.addAll(ofClearance(fields(context, instrument, Question.Clearance.class)));
        } else if (question instanceof Question.Coverage) {
            rows.addAll(ofCoverage(fields(context, instrument, Question.Coverage.class)));
        }
        return rows;
    }

    private static <Q extends Question> Fields<Q> fields(RowContext context, Instrument instrument, Class<Q> kind) {
        return new Fields<>(
                context,
                scene -> instrument
                        .probeIn(scene)
                        .map(Probe::question)
                        .filter(kind::isInstance)
                        .map(kind::cast),
                question -> before -> {
                    Probe old = instrument.probeIn(before.scene()).orElseThrow();
                    return ProbeEdits.replace(new Probe(old.id(), old.name(), question, old.extras()))
                            .apply(before);
                });
    }

    private static List<Row<?>> ofRay(Fields<Question.AlongRay> fields) {
        fields.object(
                "Must hit",
                ray -> Objects.requireNonNullElse(ray.expect(), ""),
                (ray, id) -> new Question.AlongRay(
                        ray.origin(), ray.direction(), id.isEmpty() ? null : id, ray.pinnedFrom()));
        // A ray that is typed over has left the pixel it was pinned from.
        fields.vector(
                "Origin",
                fields::lengths,
                Question.AlongRay::origin,
                (ray, origin) -> new Question.AlongRay(origin, ray.direction(), ray.expect(), null));
        fields.vector("Direction", () -> Quantity.NUMBER, Question.AlongRay::direction, (ray, direction) -> {
            require(direction.length() > 0, "A direction cannot be zero");
            return new Question.AlongRay(ray.origin(), direction, ray.expect(), null);
        });
        return fields.rows();
    }

    private static List<Row<?>> ofSightline(Fields<Question.Sightline> fields) {
        BiFunction<Vec3, Vec3, Question.Sightline> line = (from, to) -> {
            require(from.distanceTo(to) > 0, "The two ends cannot be the same point");
            return new Question.Sightline(from, to);
        };
        fields.vector("From", fields::lengths, Question.Sightline::from, (old, from) -> line.apply(from, old.to()));
        fields.vector("To", fields::lengths, Question.Sightline::to, (old, to) -> line.apply(old.from(), to));
        return fields.rows();
    }

    private static List<Row<?>> ofClearance(Fields<Question.Clearance> fields) {
        fields.object(
                "Between", Question.Clearance::a, (old, a) -> new Question.Clearance(given(a), old.b(), old.atLeast()));
        fields.object(
                "And", Question.Clearance::b, (old, b) -> new Question.Clearance(old.a(), given(b), old.atLeast()));
        fields.limit(
                fields::lengths,
                old -> Optional.ofNullable(old.atLeast()),
                (old, limit) -> new Question.Clearance(old.a(), old.b(), limit.orElse(null)));
        return fields.rows();
    }

    private static List<Row<?>> ofCoverage(Fields<Question.Coverage> fields) {
        fields.camera(
                Question.Coverage::camera, (old, camera) -> new Question.Coverage(camera, old.target(), old.atLeast()));
        fields.object(
                "Target",
                Question.Coverage::target,
                (old, target) -> new Question.Coverage(old.camera(), given(target), old.atLeast()));
        fields.limit(() -> Quantity.SHARE, old -> Optional.ofNullable(old.atLeast()), (old, limit) -> {
            require(limit.filter(share -> share < 0 || share > 1).isEmpty(), "A share lies between 0% and 100%");
            return new Question.Coverage(old.camera(), old.target(), limit.orElse(null));
        });
        return fields.rows();
    }

    private static List<Row<?>> ofCamera(Fields<NamedCamera> fields) {
        fields.text(
                "Name",
                NamedCamera::name,
                (old, name) -> new NamedCamera(old.id(), name, old.camera(), old.aspect(), old.extras()));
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
            return new NamedCamera(old.id(), old.name(), old.camera(), aspect, old.extras());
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

    private static String given(String id) {
        require(!id.isBlank(), "It cannot be empty");
        return id;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Refusal(otherwise);
        }
    }
}
