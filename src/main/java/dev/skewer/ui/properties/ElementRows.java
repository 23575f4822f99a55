package dev.skewer.ui.properties;

import dev.skewer.editing.Element;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.annotate.AnnotationOptions;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The rows for a selected thing that is not an object. */
final class ElementRows {
    private ElementRows() {}

    static List<Row<?>> of(RowContext context, AnnotationOptions annotating, Element element) {
        return switch (element.kind()) {
            case UNDERLAY -> UnderlayRows.of(context, element);
            case OPENING -> BuildingRows.ofOpening(context, element);
            case CORNER -> BuildingRows.ofCorner(context, element);
            case SEGMENT -> BuildingRows.ofSegment(context, element);

            case LABEL -> AnnotationRows.ofLabel(context, element);
            case PROBE -> ofProbe(context, annotating, element);
        };
    }

    private static List<Row<?>> ofProbe(RowContext context, AnnotationOptions annotating, Element element) {
        Fields<Probe> named = Fields.of(context, element::probeIn, ProbeEdits::replace);
        named.text("Name", Probe::name, (old, name) -> old.named(old.id(), name));
        List<Row<?>> rows = new ArrayList<>(named.rows());
        element.probeIn(context.editor().state().scene()).ifPresent(probe -> {
            probe.dimension()
                    .ifPresent(dimension -> rows.addAll(AnnotationRows.ofDimension(context, annotating, element)));
            rows.addAll(ofQuestion(context, element, probe.question().kind().schema()));
        });
        return rows;
    }

    private static <Q extends Question> List<Row<?>> ofQuestion(RowContext context, Element element, Schema<Q> schema) {
        Fields<Q> fields = Fields.of(
                context,
                scene -> element.probeIn(scene)
                        .map(Probe::question)
                        .filter(schema.type()::isInstance)
                        .map(schema.type()::cast),
                question -> before -> {
                    Probe old = element.probeIn(before.scene()).orElseThrow();
                    return ProbeEdits.replace(old.withQuestion(question.typedOver(old.question())))
                            .apply(before);
                });
        boolean storeys = !context.editor().state().objects().storeyIds().isEmpty();
        return SchemaRows.addTo(fields, schema, storeys ? Set.of() : Set.of("storey"))
                .rows();
    }
}
