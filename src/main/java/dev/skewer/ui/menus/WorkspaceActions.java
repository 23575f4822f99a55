package dev.skewer.ui.menus;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Workspace;
import dev.skewer.ui.actions.Action;

/** Chooses which further tools are offered. A tool that is taken by its key brings its own, and a scene opens with those that suit it. */
public final class WorkspaceActions {
    final Signal<Workspace> current = new Signal<>(Workspace.BOXES);
    final Action build = toggle(Workspace.BUILD, "Tools for Building", "Alt+6", "home-outline");
    final Action check = toggle(Workspace.CHECK, "Tools for Checking", "Alt+7", "clipboard-check-outline");
    final Action handOver = toggle(Workspace.HAND_OVER, "Tools for Handing Over", "Alt+8", "send-outline");

    public WorkspaceActions(Editor editor, Signal<ToolKind> tool) {
        tool.listen(kind -> Workspace.of(kind).ifPresent(current::set));
        Signal<Integer> document = new Signal<>(editor.state().document());
        editor.states().listen(state -> document.set(state.document()));
        document.listen(opened -> current.set(Workspace.suiting(editor.state().scene())));
    }

    private Action toggle(Workspace workspace, String name, String key, String icon) {
        return Action.of(name, () -> current.update(old -> old == workspace ? Workspace.BOXES : workspace))
                .checkedWhen(current, workspace::equals)
                .keys(key)
                .icon(icon);
    }
}
