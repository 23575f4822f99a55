package dev.skewer.ui.properties;

import dev.skewer.editor.Thing;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.fields.Schema;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.Question;
import java.util.ArrayList;
import java.util.List;

/** The rows for a selected thing that is not an object. */
final class ThingRows {
    private ThingRows() {}

    static List<Row<?>> of(RowContext context, Thing thing) {
        return switch (thing.kind()) {
            case UNDERLAY -> UnderlayRows.of(context, thing);
            case OPENING -> BuildingRows.ofOpening(context, thing);
            case CORNER -> BuildingRows.ofCorner(context, thing);
            case SEGMENT -> BuildingRows.ofSegment(context, thing);

            case LABEL -> AnnotationRows.ofLabel(context, thing);
            case PROBE -> ofProbe(context, thing);
        };
    }

    private static List<Row<?>> ofProbe(RowContext context, Thing thing) {
        Fields<Probe> named = Fields.of(context, thing::probeIn, ProbeEdits::replace);
        named.text("Name", Probe::name, (old, name) -> new Probe(old.id(), name, old.question(), old.extras()));
        List<Row<?>> rows = new ArrayList<>(named.rows());
        thing.probeIn(context.editor().state().scene()).ifPresent(probe -> {
            probe.dimension().ifPresent(dimension -> rows.addAll(AnnotationRows.ofDimension(context, thing)));
            rows.addAll(ofQuestion(context, thing, probe.question().kind().schema()));
        });
        return rows;
    }

    private static <Q extends Question> List<Row<?>> ofQuestion(RowContext context, Thing thing, Schema<Q> schema) {
        Fields<Q> fields = Fields.of(
                context,
                scene -> thing.probeIn(scene)
                        .map(Probe::question)
                        .filter(schema.type()::isInstance)
                        .map(schema.type()::cast),
                question -> before -> {
                    Probe old = thing.probeIn(before.scene()).orElseThrow();
                    return ProbeEdits.replace(old.withQuestion(question.typedOver(old.question())))
                            .apply(before);
                });
        return SchemaRows.addTo(fields, schema).rows();
    }
}
