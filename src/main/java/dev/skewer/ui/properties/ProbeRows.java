package dev.skewer.ui.properties;

import dev.skewer.building.PlanPoint;
import dev.skewer.editor.Edit;
import dev.skewer.editor.Thing;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Attachment;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.ProbeField;
import dev.skewer.scene.probes.ProbeSchema;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.probes.Route;
import dev.skewer.units.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rows for a probe's question, made from the {@link ProbeSchema} of its kind. What it names comes first. */
final class ProbeRows<Q extends Question> implements ProbeField.Visitor<Q> {
    private final Fields<Q> subjects;
    private final Fields<Q> numbers;

    private ProbeRows(RowContext context, Thing probe, Class<Q> type) {
        Function<Scene, Optional<Q>> find = scene -> probe.probeIn(scene)
                .map(Probe::question)
                .filter(type::isInstance)
                .map(type::cast);
        Function<Q, Edit> replace = question -> before -> {
            question.requireConsistent();
            Probe old = probe.probeIn(before.scene()).orElseThrow();
            return ProbeEdits.replace(old.withQuestion(question)).apply(before);
        };
        subjects = new Fields<>(context, find, replace);
        numbers = new Fields<>(context, find, replace);
    }

    static List<Row<?>> of(RowContext context, Probe probe) {
        return of(context, Thing.of(probe), probe.question().kind().schema());
    }

    private static <Q extends Question> List<Row<?>> of(RowContext context, Thing probe, ProbeSchema<Q> schema) {
        ProbeRows<Q> made = new ProbeRows<>(context, probe, schema.type());
        schema.accept(made);
        List<Row<?>> rows = new ArrayList<>(made.subjects.rows());
        rows.addAll(made.numbers.rows());
        return rows;
    }

    @Override
    public void point(ProbeField<Q, Vec3> field) {
        numbers.vector(field.label(), numbers::lengths, field.get(), field.set());
    }

    @Override
    public void direction(ProbeField<Q, Vec3> field) {
        numbers.vector(
                field.label(),
                () -> Quantity.NUMBER,
                field.get(),
                checked(field, direction -> direction.length() > 0, "A direction cannot be zero"));
    }

    @Override
    public void object(ProbeField<Q, String> field) {
        subjects.object(field.label(), field.get(), checked(field, id -> !id.isBlank(), "It cannot be empty"));
    }

    @Override
    public void optionalObject(ProbeField<Q, Optional<String>> field) {
        subjects.object(field.label(), question -> field.get().apply(question).orElse(""), (old, id) -> field.set()
                .apply(old, id.isEmpty() ? Optional.empty() : Optional.of(id)));
    }

    @Override
    public void camera(ProbeField<Q, String> field) {
        subjects.camera(field.label(), field.get(), field.set());
    }

    @Override
    public void leastLength(ProbeField<Q, Optional<Double>> field) {
        numbers.limit(field.label(), numbers::lengths, field.get(), field.set());
    }

    @Override
    public void leastShare(ProbeField<Q, Optional<Double>> field) {
        numbers.limit(
                field.label(),
                () -> Quantity.SHARE,
                field.get(),
                checked(
                        field,
                        least -> least.filter(share -> share < 0 || share > 1).isEmpty(),
                        "A share lies between 0% and 100%"));
    }

    @Override
    public void attachment(ProbeField<Q, Attachment> field) {
        // It is set by pointing in the view, and the probe's line in Probes names its object.
    }

    @Override
    public void axis(ProbeField<Q, Optional<Axis>> field) {
        List<Optional<Axis>> choices = Stream.concat(
                        Stream.of(Optional.<Axis>empty()),
                        Stream.of(Axis.values()).map(Optional::of))
                .toList();
        subjects.choice(
                field.label(), choices, axis -> axis.map(Axis::name).orElse("Straight"), field.get(), field.set());
    }

    @Override
    public void offset(ProbeField<Q, Vec3> field) {
        // It is set by dragging the line.
    }

    @Override
    public void objects(ProbeField<Q, List<String>> field) {
        subjects.objects(field.label(), "", field.get(), checked(field, ids -> !ids.isEmpty(), "It cannot be empty"));
    }

    @Override
    public void optionalObjects(ProbeField<Q, List<String>> field) {
        subjects.objects(field.label(), "All else", field.get(), field.set());
    }

    @Override
    public void cameras(ProbeField<Q, List<String>> field) {
        subjects.cameras(field.label(), field.get(), field.set());
    }

    @Override
    public void allowance(ProbeField<Q, Double> field) {
        height(field);
    }

    @Override
    public void height(ProbeField<Q, Double> field) {
        numbers.length(field.label(), field.get(), field.set());
    }

    @Override
    public void heights(ProbeField<Q, Route.Heights> field) {
        numbers.length("Bottom", field.get().andThen(Route.Heights::low), (old, low) -> field.set()
                .apply(old, new Route.Heights(low, field.get().apply(old).high())));
        numbers.length("Top", field.get().andThen(Route.Heights::high), (old, high) -> field.set()
                .apply(old, new Route.Heights(field.get().apply(old).low(), high)));
    }

    @Override
    public void density(ProbeField<Q, Optional<Double>> field) {
        numbers.limit(field.label(), () -> Quantity.DENSITY, field.get(), field.set());
    }

    @Override
    public void planPoint(ProbeField<Q, PlanPoint> field) {
        numbers.length(field.label() + " X", field.get().andThen(PlanPoint::x), (old, x) -> field.set()
                .apply(old, new PlanPoint(x, field.get().apply(old).z())));
        numbers.length(field.label() + " Z", field.get().andThen(PlanPoint::z), (old, z) -> field.set()
                .apply(old, new PlanPoint(field.get().apply(old).x(), z)));
    }

    @Override
    public void outline(ProbeField<Q, List<PlanPoint>> field) {
        // It is drawn in the view.
    }

    @Override
    public void pin(ProbeField<Q, Optional<Question.Pin>> field) {
        // A pin is set by picking in the view, so it has no row.
    }

    private <T> BiFunction<Q, T, Q> checked(ProbeField<Q, T> field, Predicate<T> allowed, String otherwise) {
        return (old, value) -> {
            if (!allowed.test(value)) {
                throw new Refusal(otherwise);
            }
            return field.set().apply(old, value);
        };
    }
}
