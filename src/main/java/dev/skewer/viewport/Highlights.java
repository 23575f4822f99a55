package dev.skewer.viewport;

import dev.skewer.editor.EditorState;
import dev.skewer.editor.Reach;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.tools.Ink;
import dev.skewer.tools.Mark;
import dev.skewer.tools.Wireframe;
import dev.skewer.tools.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Outlines: dashed white for hover, solid for selected, and bold with a dot for active. They show through everything. */
final class Highlights {
    static final int MOST_OUTLINED = 150;

    /** Outlining stops here, so that a selection of many detailed models does not slow the view. */
    private static final int MOST_ENDS = 12_000;

    private Highlights() {}

    static List<Mark> ofSelection(Workspace workspace) {
        EditorState state = workspace.state();
        Transform motion = workspace.editor.motion().get();
        // A drag is drawn from its motion, which is always newer than the state.
        Hierarchy objects = state.moving() ? state.committed().objects() : state.objects();
        Reach reach = state.moving() ? state.committedReach() : state.reach();
        Camera camera = workspace.camera.get();
        UnaryOperator<Placed> dragged =
                placed -> reach.moving().contains(placed.id()) ? placed.movedBy(motion) : placed;
        List<Mark> marks = new ArrayList<>();
        List<Vec3> chosen = new ArrayList<>();
        List<Vec3> inside = new ArrayList<>();
        if (reach.members().size() <= MOST_OUTLINED) {
            for (String id : reach.members()) {
                if (chosen.size() + inside.size() < MOST_ENDS
                        && !state.selection().isActive(id)) {
                    (state.selection().contains(id) ? chosen : inside)
                            .addAll(Wireframe.silhouette(dragged.apply(objects.get(id)), camera));
                }
            }
        }
        marks.add(new Mark.Lines(inside, Ink.SELECTED, Mark.Stroke.THIN));
        marks.add(new Mark.Lines(chosen, Ink.SELECTED, Mark.Stroke.MEDIUM));
        if (reach.members().size() > Math.min(MOST_OUTLINED, state.selection().size())) {
            marks.add(new Mark.Lines(
                    Wireframe.edgesOf(reach.bounds()).stream()
                            .map(motion::point)
                            .toList(),
                    Ink.SELECTED,
                    Mark.Stroke.DASHED));
        }
        state.selection().active().map(objects::get).map(dragged).ifPresent(active -> {
            marks.add(new Mark.Lines(Wireframe.silhouette(active, camera), Ink.ACTIVE, Mark.Stroke.BOLD));
            marks.add(new Mark.Point(active.worldFromLocal().origin(), Ink.ACTIVE, Mark.Glyph.DOT));
        });
        return marks;
    }

    static List<Mark> ofHover(Workspace workspace) {
        EditorState state = workspace.state();
        Optional<String> pointedAt = workspace.spotlight.get();
        boolean onHandle = workspace.toolMarks.get().stream().anyMatch(mark -> mark.ink() == Ink.HOT);
        boolean selecting = workspace.options.tool.get().selects() && !onHandle;
        return pointedAt
                .or(() -> workspace
                        .hovered()
                        .map(Hit::key)
                        .filter(id -> selecting && !state.selection().contains(id)))
                .map(state.objects()::find)
                .<List<Mark>>map(placed -> List.of(new Mark.Lines(
                        Wireframe.silhouette(placed, workspace.camera.get()), Ink.HOVER, Mark.Stroke.DASHED)))
                .orElse(List.of());
    }
}
