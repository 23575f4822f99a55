package dev.skewer.tools.pointer;

import dev.skewer.editor.Selection;
import dev.skewer.picking.Hit;
import dev.skewer.tools.Input;
import dev.skewer.tools.Pick;
import dev.skewer.tools.Workspace;
import java.util.List;
import java.util.Optional;

/** Selection by clicking: the nearest object first, then each one behind it. */
public final class Clicks {
    private final Workspace workspace;

    public Clicks(Workspace workspace) {
        this.workspace = workspace;
    }

    void click(Pick pick, Input input) {
        boolean inPlace = workspace.held.get()
                && workspace
                        .listed
                        .get()
                        .filter(last -> last.projection().equals(pick.projection())
                                && last.pixel().distanceTo(pick.pixel()) < Pointer.CLICK_PIXELS)
                        .isPresent();
        List<Hit<String>> hits = pick.clickable(workspace.state());
        workspace.hold(pick);
        workspace.held.set(!pick.hits().isEmpty());
        workspace.focus.set(Optional.empty());
        if (input.shift()) {
            hits.stream().findFirst().ifPresent(hit -> workspace.editor.select(old -> old.toggling(hit.key())));
        } else {
            workspace.editor.select(old -> along(hits, inPlace ? old : Selection.NONE, 1));
        }
    }

    /** Selects the next object along the ray in the hit table, or with −1 the one before. */
    public void step(int direction) {
        Pick pick = workspace.listed.get().orElseGet(workspace::pickAtCursor);
        List<Hit<String>> hits = pick.clickable(workspace.state());
        if (!hits.isEmpty()) {
            workspace.hold(pick);
            workspace.editor.select(old -> along(hits, old, direction));
        }
    }

    /** Selects nothing, and lets the hit table follow the cursor again. */
    public void clear() {
        workspace.held.set(false);
        workspace.focus.set(Optional.empty());
        workspace.measurement.set(Optional.empty());
        workspace.editor.select(Selection.NONE);
    }

    private static Selection along(List<Hit<String>> hits, Selection old, int direction) {
        List<String> ids = hits.stream().map(Hit::key).toList();
        int at = old.active().map(ids::indexOf).orElse(-1);
        return ids.isEmpty()
                ? Selection.NONE
                : Selection.of(ids.get(at < 0 ? 0 : Math.floorMod(at + direction, ids.size())));
    }
}
