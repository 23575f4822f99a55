package dev.skewer.editing.tools.building;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Opening;
import java.util.List;
import java.util.Optional;

/** Places a door, a window or a gap where the cursor points at a wall. As a drag, it follows the cursor until it is let go. */
public final class OpeningPlacer implements Drag.OneClick {
    static final double REACH_PIXELS = 8;

    private final ToolContext context;
    private final EditorState state;
    private final Opening.Kind kind;
    private final BuildingOptions building;
    private Optional<Proposal> proposal = Optional.empty();

    private record Proposal(WallPoint on, Opening opening) {}

    public OpeningPlacer(ToolContext context, BuildingOptions building, Opening.Kind kind) {
        this.context = context;
        this.building = building;
        this.state = context.state();
        this.kind = kind;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        proposal =
                WallPoint.under(context.view, state, input.pixel()).map(on -> new Proposal(on, openingAt(on, input)));
        LengthUnit unit = context.units.get();
        return new Feedback(
                proposal.map(found ->
                                OpeningMarks.measured(found.on.wall(), found.on.plan(), found.opening, Cue.HOT, unit))
                        .orElse(List.of()),
                proposal.map(found -> unit.format(found.opening.width()) + " × " + unit.format(found.opening.height()))
                        .orElse(""),
                "Let go to place it. Ctrl snaps. Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        proposal.ifPresentOrElse(
                found -> context.editor.edit(
                        "Add " + kind.title(), OpeningEdits.add(found.on.wall().id(), found.opening)),
                () -> context.editor.complain("Point at a wall to cut a " + kind.word() + " in it"));
        return Optional.empty();
    }

    private Opening openingAt(WallPoint on, Input input) {
        BuildingOptions.OpeningSize size = building.sizeOf(kind);
        Opening usual = new Opening(
                kind,
                on.segment(),
                on.along(),
                size.width().get(),
                size.height().get(),
                size.sill().get());
        Jambs jambs = new Jambs(on, context.view.underlays(), null);
        Opening placed = jambs.drawnAt(on.along(), kind)
                .filter(doorway -> input.attracts())
                .map(doorway -> usual.placed(on.segment(), Rounding.tidy((doorway.from() + doorway.to()) / 2))
                        .sized(Rounding.tidy(doorway.to() - doorway.from()), usual.height(), usual.sill()))
                .orElseGet(() -> slid(context, on, usual, jambs, input));
        return kind == Opening.Kind.DOOR ? jambs.hungAsDrawn(placed) : placed;
    }

    /** The opening about where it is: with a side on a line's end or its middle on the segment's, or else a round distance from the start. */
    static Opening slid(ToolContext context, WallPoint on, Opening opening, Jambs jambs, Input input) {
        Vec3 where = on.inWorld(opening.at(), 0);
        double reach = input.attracts() ? REACH_PIXELS * context.projection().metresPerPixel(where) : 0;
        double side = opening.at() - opening.width() / 2;
        double shift = jambs.shiftFor(List.of(side, side + opening.width()), reach)
                .or(() -> Optional.of(on.line().length() / 2 - opening.at())
                        .filter(toMiddle -> Math.abs(toMiddle) <= reach))
                .orElseGet(() -> context.rounded(side, where, input) - side);
        return on.plan().fitted(opening.placed(opening.segment(), opening.at() + shift));
    }
}
