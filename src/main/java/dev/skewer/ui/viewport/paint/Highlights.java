package dev.skewer.ui.viewport.paint;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.picking.Hit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Outlines: dashed white for hover, solid for selected, and bold with a dot for active. They show through everything. */
public final class Highlights {
    static final int MAX_OUTLINED = 150;

    private final ViewState viewState;
    private final Contours contours;
    private final Inspection inspection;
    private final Signal<ToolKind> tool;
    private final Editor editor;
    private @Nullable List<Mark> ofSelection;
    private List<Mark> ofHover = List.of();
    private List<Mark> ofHoveredPart = List.of();
    private Optional<String> hovered = Optional.empty();
    private Optional<String> hoveredPart = Optional.empty();

    /** {@code changed} runs when an outline that took a while is ready. */
    public Highlights(
            Editor editor, ViewState viewState, Inspection inspection, Signal<ToolKind> tool, Runnable changed) {
        this.viewState = viewState;
        this.inspection = inspection;
        this.tool = tool;
        this.editor = editor;
        this.contours = new Contours(editor, viewState, () -> {
            ofSelection = null;
            changed.run();
        });
        viewState.onCutawayChange(() -> ofSelection = null);
        Signal.onAny(() -> ofSelection = null, viewState.camera, viewState.viewport, editor.states(), editor.motion());
    }

    /** Whether a selection is too large to outline, so that its own edges must show through other objects instead. */
    public static boolean leavesToEdges(ResolvedSelection selected) {
        return selected.members().size() > MAX_OUTLINED;
    }

    public boolean isUpToDate() {
        return contours.isIdle();
    }

    public List<Mark> marks() {
        Optional<String> part = underCursor();
        Optional<String> whole = inspection.spotlight.get().or(() -> part.map(viewState.state()::wholeOf)
                .filter(id -> !viewState.state().selection().contains(id)));
        if (ofSelection == null || !whole.equals(hovered)) {
            hovered = whole;
            ofHover = outlineHovered(whole, Mark.Stroke.DASHED);
        }
        // The hit table lists the part, so it is hinted within the whole that a click would take.
        Optional<String> hinted = part.filter(id -> inspection.spotlight.get().isEmpty()
                && !viewState.state().wholeOf(id).equals(id));
        if (ofSelection == null || !hinted.equals(hoveredPart)) {
            hoveredPart = hinted;
            ofHoveredPart = outlineHovered(hinted, Mark.Stroke.THIN);
        }
        if (ofSelection == null) {
            ofSelection = outlineSelection();
        }
        List<Mark> marks = Stream.of(ofHoveredPart, ofSelection, ofHover)
                .flatMap(List::stream)
                .toList();
        contours.start(id -> hovered.equals(Optional.of(id))
                || hoveredPart.equals(Optional.of(id))
                || viewState.state().selection().contains(id));
        return marks;
    }

    private Optional<String> underCursor() {
        boolean onHandle = viewState.toolMarks.get().stream().anyMatch(mark -> mark.cue() == Cue.HOT);
        return tool.get().selects() && !onHandle ? viewState.hovered().map(Hit::key) : Optional.empty();
    }

    private List<Mark> outlineHovered(Optional<String> pointedAt, Mark.Stroke stroke) {
        Hierarchy objects = viewState.state().objects();
        Outlines outlines = new Outlines(viewState, contours, objects, UnaryOperator.identity());
        return pointedAt.filter(objects::contains).stream()
                .map(id -> outlines.of(id).orElseGet(() -> outlines.boxAroundMany(id)))
                .<Mark>map(ends -> new Mark.Lines(ends, Cue.HOVER, stroke))
                .toList();
    }

    private List<Mark> outlineSelection() {
        EditorState state = viewState.state();
        Transform motion = editor.motion().get();
        // A drag is drawn from its motion, which is always newer than the state.
        Hierarchy objects = state.moving() ? state.committed().objects() : state.objects();
        ResolvedSelection selected = state.moving() ? state.committedSelected() : state.selected();
        UnaryOperator<Placed> dragged =
                placed -> selected.moving().contains(placed.id()) ? placed.movedBy(motion) : placed;
        Outlines outlines = new Outlines(viewState, contours, objects, dragged);
        List<Mark> marks = new ArrayList<>();
        state.selection().active().ifPresent(id -> {
            marks.add(new Mark.Lines(outlines.of(id).orElse(List.of()), Cue.ACTIVE, Mark.Stroke.BOLD));
            Placed active = dragged.apply(objects.get(id));
            // A wall's or slab's origin is usually the world's, which says nothing about it.
            if (active.object().form().path().isEmpty()) {
                marks.add(new Mark.Point(active.worldFromLocal().origin(), Cue.ACTIVE, Mark.Glyph.DOT));
            }
        });
        if (leavesToEdges(selected)) {
            marks.add(new Mark.Lines(
                    Outlines.edges(selected.bounds(), motion, viewState.cutOrInfinity()),
                    Cue.SELECTED,
                    Mark.Stroke.MEDIUM));
        } else {
            state.selection().ids().stream()
                    .filter(id -> !state.selection().isActive(id))
                    .forEach(id -> marks.add(
                            0, new Mark.Lines(outlines.of(id).orElse(List.of()), Cue.SELECTED, Mark.Stroke.MEDIUM)));
        }
        return marks;
    }
}
