package dev.skewer.io.json;

import dev.skewer.building.PlanPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.scene.probes.Attachment;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.ProbeField;
import dev.skewer.scene.probes.ProbeKind;
import dev.skewer.scene.probes.ProbeSchema;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.probes.Route;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes one probe, by the {@link ProbeSchema} of its kind. */
final class ProbeWriter<Q> implements ProbeField.Visitor<Q> {
    private final Q question;
    private final JsonLine line;

    private ProbeWriter(Q question, JsonLine line) {
        this.question = question;
        this.line = line;
    }

    static JsonLine write(Probe probe) {
        ProbeKind kind = probe.question().kind();
        JsonLine line = SceneWriter.named(probe.id(), probe.name()).text("kind", kind.word());
        addFields(kind.schema(), probe.question(), line);
        return line.extras(probe.extras());
    }

    private static <Q extends Question> void addFields(ProbeSchema<Q> schema, Question question, JsonLine line) {
        schema.accept(new ProbeWriter<>(schema.type().cast(question), line));
    }

    @Override
    public void point(ProbeField<Q, Vec3> field) {
        line.vector(field.key(), valueOf(field));
    }

    @Override
    public void direction(ProbeField<Q, Vec3> field) {
        line.vector(field.key(), valueOf(field));
    }

    @Override
    public void object(ProbeField<Q, String> field) {
        line.text(field.key(), valueOf(field));
    }

    @Override
    public void optionalObject(ProbeField<Q, Optional<String>> field) {
        valueOf(field).ifPresent(id -> line.text(field.key(), id));
    }

    @Override
    public void camera(ProbeField<Q, String> field) {
        line.text(field.key(), valueOf(field));
    }

    @Override
    public void leastLength(ProbeField<Q, Optional<Double>> field) {
        valueOf(field).ifPresent(least -> line.number(field.key(), least));
    }

    @Override
    public void leastShare(ProbeField<Q, Optional<Double>> field) {
        valueOf(field).ifPresent(least -> line.number(field.key(), least));
    }

    @Override
    public void attachment(ProbeField<Q, Attachment> field) {
        AttachmentFormat.write(field.key(), valueOf(field), line);
    }

    @Override
    public void axis(ProbeField<Q, Optional<Axis>> field) {
        valueOf(field).ifPresent(axis -> line.text(field.key(), wordFor(axis)));
    }

    static String wordFor(Axis axis) {
        return axis.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public void offset(ProbeField<Q, Vec3> field) {
        SceneWriter.addUnless(Vec3.ZERO, field.key(), valueOf(field), line);
    }

    @Override
    public void objects(ProbeField<Q, List<String>> field) {
        List<String> ids = valueOf(field);
        if (ids.size() == 1) {
            line.text(field.key(), ids.get(0));
        } else if (!ids.isEmpty()) {
            line.texts(field.key(), ids);
        }
    }

    @Override
    public void optionalObjects(ProbeField<Q, List<String>> field) {
        objects(field);
    }

    @Override
    public void cameras(ProbeField<Q, List<String>> field) {
        if (!valueOf(field).isEmpty()) {
            line.texts(field.key(), valueOf(field));
        }
    }

    @Override
    public void allowance(ProbeField<Q, Double> field) {
        if (valueOf(field) != 0) {
            line.number(field.key(), valueOf(field));
        }
    }

    @Override
    public void height(ProbeField<Q, Double> field) {
        line.number(field.key(), valueOf(field));
    }

    @Override
    public void heights(ProbeField<Q, Route.Heights> field) {
        line.numbers(field.key(), valueOf(field).low(), valueOf(field).high());
    }

    @Override
    public void density(ProbeField<Q, Optional<Double>> field) {
        valueOf(field).ifPresent(least -> line.number(field.key(), least));
    }

    @Override
    public void planPoint(ProbeField<Q, PlanPoint> field) {
        line.numbers(field.key(), valueOf(field).x(), valueOf(field).z());
    }

    @Override
    public void outline(ProbeField<Q, List<PlanPoint>> field) {
        line.raw(field.key(), BuildingFormat.spelled(valueOf(field)));
    }

    @Override
    public void pin(ProbeField<Q, Optional<Question.Pin>> field) {
        valueOf(field).ifPresent(pin -> line.object(field.key(), lineOf(pin)));
    }

    private <T> T valueOf(ProbeField<Q, T> field) {
        return field.get().apply(question);
    }

    private static JsonLine lineOf(Question.Pin pin) {
        Viewport viewport = pin.viewport();
        return JsonLine.spaced()
                .object("camera", CameraFormat.write(pin.camera(), JsonLine.spaced()))
                .numbers("viewport", viewport.x(), viewport.y(), viewport.width(), viewport.height())
                .numbers("pixel", pin.x(), pin.y());
    }
}
