package dev.skewer.editing.edits;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Raises or lowers a storey and all those above it, with everything that belongs to them. */
final class StoreyShift {
    private StoreyShift() {}

    static Scene of(Scene scene, Storey lowest, double rise) {
        Storeys storeys = scene.storeys();
        Predicate<Storey> moves = storey -> storey.elevation() >= lowest.elevation();
        DoubleUnaryOperator shift = y -> moves.test(storeys.at(y)) ? Rounding.tidy(y + rise) : y;
        UnaryOperator<Vec3> shifted = point -> point.with(Axis.Y, shift.applyAsDouble(point.y()));
        UnaryOperator<Attachment> free = at -> at.object() == null ? Attachment.free(shifted.apply(at.point())) : at;
        Hierarchy objects = scene.objects();
        for (Placed root : rootsOf(objects, storeys, moves)) {
            objects = Moves.move(objects, root, Transform.translation(Vec3.Y.times(rise)));
        }
        return scene.withObjects(objects)
                .withLabels(scene.labels().stream()
                        .map(label -> label.movedTo(free.apply(label.at())))
                        .toList())
                .withUnderlays(scene.underlays().stream()
                        .map(underlay -> underlay.withPlacement(underlay.placement()
                                .withPosition(shifted.apply(underlay.placement().position()))))
                        .toList())
                .withProbes(scene.probes().stream()
                        .map(probe -> probe.withQuestion(shifted(probe, shifted, free)))
                        .toList());
    }

    private static Question shifted(Probe probe, UnaryOperator<Vec3> shifted, UnaryOperator<Attachment> free) {
        DoubleUnaryOperator riseAt = y -> shifted.apply(Vec3.Y.times(y)).y() - y;
        Question question = probe.question();
        Schema<? extends Question> schema = question.kind().schema();
        return probe.area()
                .filter(area -> area.storey() == null)
                .<Question>map(area -> new Area(
                        area.outline(),
                        area.y() + riseAt.applyAsDouble(area.y()),
                        area.cameras(),
                        area.density(),
                        area.atLeast(),
                        null,
                        area.steepest()))
                .or(() -> probe.dimension().map(line -> line.between(free.apply(line.from()), free.apply(line.to()))))
                .orElseGet(() -> schema.mapped(
                        schema.mapped(question, FieldType.POINT, shifted),
                        Route.Heights.TYPE,
                        heights -> question.storey() == null
                                ? heights.raised(riseAt.applyAsDouble(heights.low()))
                                : heights));
    }

    /** The outermost objects that belong wholly to the chosen storeys: those themselves, and what lies loose at their heights. */
    static List<Placed> rootsOf(Hierarchy objects, Storeys storeys, Predicate<Storey> chosen) {
        List<Placed> roots = new ArrayList<>();
        for (Deque<String> open = new ArrayDeque<>(objects.childrenOf(null)); !open.isEmpty(); ) {
            Placed placed = objects.get(open.remove());
            if (placed.form().kind() == FormKind.GROUP
                    && !objects.childrenOf(placed.id()).isEmpty()) {
                open.addAll(objects.childrenOf(placed.id()));
            } else if (chosen.test(storeys.of(placed))) {
                roots.add(placed);
            }
        }
        return roots;
    }
}
