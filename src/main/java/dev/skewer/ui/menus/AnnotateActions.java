package dev.skewer.ui.menus;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.OutsideDimensions;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.List;

/** What is written on the drawings: dimensions, labels and section lines. */
public final class AnnotateActions {
    final Action dimension;
    final Action label;
    final Action section;
    final List<Entry> entries;

    public AnnotateActions(Editor editor, Signal<ToolKind> tool, Display display) {
        this.dimension = Action.tool("Dimension", tool, ToolKind.DIMENSION, "Shift+M", "arrow-expand-horizontal");
        this.label = Action.tool("Label", tool, ToolKind.LABEL, "Shift+L", "label-outline");
        this.section = Action.tool("Section Line", tool, ToolKind.SECTION, "Shift+N", "arrow-split-horizontal");
        this.entries = List.of(
                dimension,
                Action.of("Dimension the Outside", () -> editor.edit("Dimension the Outside", OutsideDimensions.add()))
                        .keys("Alt+M")
                        .icon("ruler-square-compass"),
                label,
                section,
                Action.toggle("Draw Dimensions and Labels", display.annotations).keys("Shift+Alt+M"));
    }
}
