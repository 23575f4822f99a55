package dev.skewer.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** All of a window's actions, as the tree of its menus. */
public final class ActionRegistry {
    /** An action, and the menus that lead to it. */
    public record Listed(List<String> menus, Action action) {
        public String path() {
            return String.join(" › ", menus);
        }
    }

    private final Executor turns;
    private final List<Entry.Submenu> menus = new ArrayList<>();
    private final List<Listed> listed = new ArrayList<>();

    /** {@code turns} runs each action once the commands before it have finished. */
    public ActionRegistry(Executor turns) {
        this.turns = turns;
    }

    public void add(Entry.Submenu menu) {
        menus.add(menu);
        list(menu, List.of());
    }

    public List<Listed> all() {
        return List.copyOf(listed);
    }

    /** Call it after the window's event dispatcher is set. */
    public void fill(MenuBar bar, Window window) {
        Menus.fill(bar, window, menus);
    }

    public static List<MenuItem> toItems(List<Entry> entries) {
        return Menus.items(entries, () -> true);
    }

    public static List<Node> toButtons(List<Entry> entries) {
        return entries.stream()
                .<Node>map(entry ->
                        entry instanceof Action action ? action.toButton() : new Separator(Orientation.VERTICAL))
                .toList();
    }

    /** Runs the action whose key this is. Keys that a field or a drag has used never get here. */
    public void dispatch(KeyEvent event, Consumer<String> say) {
        actionFor(event).ifPresent(action -> {
            // Consumed in any case, or the menu's own accelerator would run it as well.
            event.consume();
            // With Alt, Ctrl is the AltGr of Windows, which types.
            boolean command = (event.isShortcutDown() && !event.isAltDown())
                    || event.getCode().isFunctionKey();
            if (command || !(event.getTarget() instanceof TextInputControl)) {
                action.run(() -> {
                    if (event.getCode() != KeyCode.ENTER) {
                        say.accept(action.name().replace("…", "") + ": there is nothing to work on");
                    }
                });
            }
        });
    }

    /** The action whose key this is, on whatever keyboard layout. */
    public Optional<Action> actionFor(KeyEvent event) {
        return KeyboardLayouts.readings(event).stream()
                .flatMap(reading -> listed.stream().map(Listed::action).filter(action -> action.combinations().stream()
                        .anyMatch(keys -> keys.match(reading))))
                .findFirst();
    }

    private void list(Entry.Submenu menu, List<String> above) {
        List<String> path =
                Stream.concat(above.stream(), Stream.of(menu.title())).toList();
        for (Entry entry : menu.changing() ? List.<Entry>of() : menu.entries().get()) {
            if (entry instanceof Action action) {
                action.takeTurnsIn(turns);
                listed.add(new Listed(path, action));
            } else if (entry instanceof Entry.Submenu inner) {
                list(inner, path);
            }
        }
    }
}
