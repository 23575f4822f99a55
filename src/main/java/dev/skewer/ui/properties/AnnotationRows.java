package dev.skewer.ui.properties;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.annotate.AnnotationOptions;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Probe;
import java.util.List;

/** The rows of labels, and those that only dimensions have among probes. */
final class AnnotationRows {
    private AnnotationRows() {}

    static List<Row<?>> ofLabel(RowContext context, Element element) {
        return SchemaRows.addTo(Fields.of(context, element::labelIn, ProbeEdits::replace), TextLabel.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofDimension(RowContext context, AnnotationOptions annotating, Element element) {
        Signal<DimensionEdits.End> end = annotating.dimensionEnd;
        return List.of(
                new NumberRow(
                        context,
                        "Length",
                        context.units()::lengths,
                        0.01,
                        snapshot -> element
                                .probeIn(snapshot.scene())
                                .flatMap(Probe::dimension)
                                .filter(dimension ->
                                        dimension.references().stream().allMatch(snapshot.objects()::contains))
                                .map(dimension ->
                                        dimension.lineIn(snapshot.objects()).length())
                                .stream(),
                        change -> DimensionEdits.setLength(element, end.get(), change)),
                ChoiceRow.option(
                        context,
                        "Moves",
                        List.of(DimensionEdits.End.values()),
                        DimensionEdits.End::title,
                        end::get,
                        end::set));
    }
}
