package dev.skewer.scene.document;

import dev.skewer.building.PlanPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.probes.Attachment;
import dev.skewer.scene.probes.ProbeField;
import dev.skewer.scene.probes.ProbeSchema;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.probes.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Rewrites the ids of the objects that a question names. */
public final class ObjectReferences<Q extends Question> implements ProbeField.Visitor<Q> {
    private final UnaryOperator<String> newId;
    private Q question;

    private ObjectReferences(Q question, UnaryOperator<String> newId) {
        this.question = question;
        this.newId = newId;
    }

    public static Question renamed(Question question, UnaryOperator<String> newId) {
        return renamed(question.kind().schema(), question, newId);
    }

    /** The scene with its probes and labels following objects whose ids have changed. */
    public static Scene redirected(Scene scene, UnaryOperator<String> newId) {
        return scene.withLabels(scene.labels().stream()
                        .map(label -> label.movedTo(label.at().renamed(newId)))
                        .toList())
                .withProbes(scene.probes().stream()
                        .map(probe -> probe.withQuestion(renamed(probe.question(), newId)))
                        .toList());
    }

    private static <Q extends Question> Q renamed(
            ProbeSchema<Q> schema, Question question, UnaryOperator<String> newId) {
        ObjectReferences<Q> references = new ObjectReferences<>(schema.type().cast(question), newId);
        schema.accept(references);
        return references.question;
    }

    private <T> void change(ProbeField<Q, T> field, UnaryOperator<T> change) {
        question = field.set().apply(question, change.apply(field.get().apply(question)));
    }

    @Override
    public void object(ProbeField<Q, String> field) {
        change(field, newId);
    }

    @Override
    public void optionalObject(ProbeField<Q, Optional<String>> field) {
        change(field, id -> id.map(newId));
    }

    @Override
    public void attachment(ProbeField<Q, Attachment> field) {
        change(field, end -> end.renamed(newId));
    }

    @Override
    public void axis(ProbeField<Q, Optional<Axis>> field) {}

    @Override
    public void offset(ProbeField<Q, Vec3> field) {}

    @Override
    public void point(ProbeField<Q, Vec3> field) {}

    @Override
    public void direction(ProbeField<Q, Vec3> field) {}

    @Override
    public void camera(ProbeField<Q, String> field) {
        change(field, newId);
    }

    @Override
    public void leastLength(ProbeField<Q, Optional<Double>> field) {}

    @Override
    public void leastShare(ProbeField<Q, Optional<Double>> field) {}

    @Override
    public void objects(ProbeField<Q, List<String>> field) {
        change(field, ids -> ids.stream().map(newId).toList());
    }

    @Override
    public void optionalObjects(ProbeField<Q, List<String>> field) {
        objects(field);
    }

    @Override
    public void cameras(ProbeField<Q, List<String>> field) {
        objects(field);
    }

    @Override
    public void allowance(ProbeField<Q, Double> field) {}

    @Override
    public void height(ProbeField<Q, Double> field) {}

    @Override
    public void heights(ProbeField<Q, Route.Heights> field) {}

    @Override
    public void density(ProbeField<Q, Optional<Double>> field) {}

    @Override
    public void planPoint(ProbeField<Q, PlanPoint> field) {}

    @Override
    public void outline(ProbeField<Q, List<PlanPoint>> field) {}

    @Override
    public void pin(ProbeField<Q, Optional<Question.Pin>> field) {}
}
