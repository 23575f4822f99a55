package dev.skewer.ui.properties;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Thing;
import dev.skewer.editor.edits.DimensionEdits;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.scene.document.TextLabel;
import dev.skewer.scene.probes.Probe;
import java.util.List;

/** The rows of labels, and those that only dimensions have among probes. */
final class AnnotationRows {
    private AnnotationRows() {}

    static List<Row<?>> ofLabel(RowContext context, Thing thing) {
        return SchemaRows.addTo(Fields.of(context, thing::labelIn, ProbeEdits::replace), TextLabel.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofDimension(RowContext context, Thing thing) {
        Signal<DimensionEdits.End> end = context.options().dimensionEnd;
        return List.of(
                new NumberRow(
                        context,
                        "Length",
                        context.options()::lengths,
                        0.01,
                        snapshot -> thing
                                .probeIn(snapshot.scene())
                                .flatMap(Probe::dimension)
                                .filter(dimension ->
                                        dimension.references().stream().allMatch(snapshot.objects()::contains))
                                .map(dimension ->
                                        dimension.lineIn(snapshot.objects()).length())
                                .stream(),
                        change -> DimensionEdits.setLength(thing, end.get(), change)),
                ChoiceRow.option(
                        context,
                        "Moves",
                        List.of(DimensionEdits.End.values()),
                        DimensionEdits.End::title,
                        end::get,
                        end::set));
    }
}
