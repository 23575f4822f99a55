package dev.skewer.editing.tools.annotate;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.edits.DimensionEdits;

/** What the dimension and label tools share with the properties. */
public final class AnnotationOptions {
    /** The end of the selected dimension that a typed length moves. */
    public final Signal<DimensionEdits.End> dimensionEnd = new Signal<>(DimensionEdits.End.SECOND);

    /** Counts the times that the selected label's text has been asked for. */
    public final Signal<Integer> textRequests = new Signal<>(0);
}
