package dev.skewer.editing.tools.building;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.model.building.Opening;
import java.util.Optional;

/** Commands on walls that depend on where the cursor is. */
public final class BuildingCommands {
    private final ToolContext context;

    public BuildingCommands(ToolContext context) {
        this.context = context;
    }

    /** In the middle of the selected segment; or else where the cursor points at a wall. */
    public void addCorner() {
        EditorState state = context.state();
        state.selection()
                .soleElement()
                .filter(element -> element.kind() == Element.Kind.SEGMENT)
                .map(element -> PathEdits.addCorner(
                        element.id(),
                        element.number(),
                        element.pathIn(state.scene())
                                        .orElseThrow()
                                        .segment(element.number())
                                        .length()
                                / 2))
                .or(() -> pointedAt()
                        .map(on -> PathEdits.addCorner(
                                on.wall().id(),
                                on.segment(),
                                context.projection().toPixelPrecision(on.along(), on.inWorld(on.along(), 0)))))
                .ifPresentOrElse(
                        edit -> context.editor.edit("Add Corner", edit),
                        () -> context.editor.complain(
                                "Point at a wall, or select one of its segments, to add a corner"));
    }

    /** Where the cursor points at a wall; or else in the wall that is selected, in whole or in part. */
    public void paste(Opening copied) {
        EditorState state = context.state();
        Optional<String> selected = state.selection()
                .active()
                .or(() -> state.selection()
                        .soleElement()
                        .filter(Element::isSubObject)
                        .map(Element::id))
                .filter(id -> state.objects().get(id).object().form().asWall().isPresent());
        pointedAt()
                .map(on -> OpeningEdits.addNear(
                        on.wall().id(),
                        copied.placed(
                                on.segment(),
                                context.projection().toPixelPrecision(on.along(), on.inWorld(on.along(), 0)))))
                .or(() -> selected.map(id -> OpeningEdits.addNear(id, copied)))
                .ifPresentOrElse(
                        edit -> context.editor.edit("Paste", edit),
                        () -> context.editor.complain("Point at a wall, or select one, to paste the "
                                + copied.kind().word()));
    }

    private Optional<WallPoint> pointedAt() {
        return context.view
                .anchor
                .or(() -> context.view.hover.get().map(Pick::pixel))
                .flatMap(pixel -> WallPoint.under(context.view, context.state(), pixel));
    }
}
