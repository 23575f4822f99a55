package dev.skewer.viewport.paint;

import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.Section;
import dev.skewer.drawing.Wireframe;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.ResolvedSelection;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Ink;
import dev.skewer.overlay.Mark;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.tools.ViewState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Outlines: dashed white for hover, solid for selected, and bold with a dot for active. They show through everything. */
public final class Highlights {
    public static final int MOST_OUTLINED = 150;

    /** Outlining stops here, so that a selection of many detailed models does not slow the view. */
    private static final int MOST_TRIANGLES = 60_000;

    private final ViewState viewState;
    private final Contours contours;
    private @Nullable List<Mark> ofSelection;
    private List<Mark> ofHover = List.of();
    private Optional<String> hovered = Optional.empty();

    /** {@code changed} runs when an outline that took a while is ready. */
    public Highlights(ViewState viewState, Runnable changed) {
        this.viewState = viewState;
        this.contours = new Contours(viewState, () -> {
            ofSelection = null;
            changed.run();
        });
        viewState.onCutawayChange(() -> ofSelection = null);
        Signal.onAny(
                () -> ofSelection = null,
                viewState.camera,
                viewState.viewport,
                viewState.editor.states(),
                viewState.editor.motion());
    }

    public boolean isUpToDate() {
        return contours.isIdle();
    }

    public List<Mark> marks() {
        Optional<String> pointedAt = pointedAt();
        if (ofSelection == null || !pointedAt.equals(hovered)) {
            hovered = pointedAt;
            Hierarchy objects = viewState.state().objects();
            ofHover = pointedAt
                    .filter(objects::contains)
                    .map(id -> outline(objects, id, UnaryOperator.identity(), new AtomicInteger(MOST_TRIANGLES)))
                    .<List<Mark>>map(ends -> List.of(new Mark.Lines(ends, Ink.HOVER, Mark.Stroke.DASHED)))
                    .orElse(List.of());
        }
        if (ofSelection == null) {
            ofSelection = outlineSelection();
        }
        contours.start(id ->
                hovered.equals(Optional.of(id)) || viewState.state().selection().contains(id));
        return Stream.concat(ofSelection.stream(), ofHover.stream()).toList();
    }

    private Optional<String> pointedAt() {
        boolean onHandle = viewState.toolMarks.get().stream().anyMatch(mark -> mark.ink() == Ink.HOT);
        boolean selecting = viewState.options.tool.get().selects() && !onHandle;
        return viewState.inspection.spotlight.get().or(() -> viewState
                .hovered()
                .map(Hit::key)
                .filter(id -> selecting && !viewState.state().selection().contains(id)));
    }

    private List<Mark> outlineSelection() {
        EditorState state = viewState.state();
        Transform motion = viewState.editor.motion().get();
        // A drag is drawn from its motion, which is always newer than the state.
        Hierarchy objects = state.moving() ? state.committed().objects() : state.objects();
        ResolvedSelection selected = state.moving() ? state.committedSelected() : state.selected();
        UnaryOperator<Placed> dragged =
                placed -> selected.moving().contains(placed.id()) ? placed.movedBy(motion) : placed;
        AtomicInteger triangles = new AtomicInteger(MOST_TRIANGLES);
        List<Mark> marks = new ArrayList<>();
        state.selection().active().ifPresent(id -> {
            marks.add(new Mark.Lines(outline(objects, id, dragged, triangles), Ink.ACTIVE, Mark.Stroke.BOLD));
            Placed active = dragged.apply(objects.get(id));
            // A wall's or slab's origin is usually the world's, which says nothing about it.
            if (active.object().form().path().isEmpty()) {
                marks.add(new Mark.Point(active.worldFromLocal().origin(), Ink.ACTIVE, Mark.Glyph.DOT));
            }
        });
        if (selected.members().size() > MOST_OUTLINED) {
            marks.add(new Mark.Lines(
                    belowCut(Wireframe.edgesOf(selected.bounds()).stream()
                            .map(motion::point)
                            .toList()),
                    Ink.SELECTED,
                    Mark.Stroke.MEDIUM));
        } else {
            state.selection().ids().stream()
                    .filter(id -> !state.selection().isActive(id))
                    .forEach(id -> marks.add(
                            0,
                            new Mark.Lines(
                                    outline(objects, id, dragged, triangles), Ink.SELECTED, Mark.Stroke.MEDIUM)));
        }
        return marks;
    }

    /** The contour of an object with all inside it; none if that is too many, and their box if they have more triangles than are {@code left}. */
    private List<Vec3> outline(Hierarchy objects, String id, UnaryOperator<Placed> dragged, AtomicInteger left) {
        List<Placed> members = new ArrayList<>(List.of(objects.get(id)));
        for (int next = 0; next < members.size(); next++) {
            Collection<String> children = objects.childrenOf(members.get(next).id());
            if (members.size() + children.size() > MOST_OUTLINED) {
                return List.of();
            }
            children.forEach(child -> members.add(objects.get(child)));
        }
        int triangles = members.stream()
                .mapToInt(placed -> Wireframe.outlined(placed) instanceof TriangleMesh mesh ? mesh.triangleCount() : 0)
                .sum();
        return left.addAndGet(-triangles) < 0 && triangles > 0
                ? boxAround(members.stream()
                        .map(dragged)
                        .filter(placed -> placed.surface() != null)
                        .map(Placed::bounds)
                        .reduce(Bounds.EMPTY, Bounds::union))
                : contours.of(id, members.stream().map(dragged).toList(), triangles);
    }

    private List<Vec3> boxAround(Bounds bounds) {
        return belowCut(Wireframe.edgesOf(bounds));
    }

    private List<Vec3> belowCut(List<Vec3> ends) {
        return Section.linesBelow(ends, viewState.cut().orElse(Double.POSITIVE_INFINITY));
    }
}
