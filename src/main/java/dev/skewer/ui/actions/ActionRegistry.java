package dev.skewer.ui.actions;

import dev.skewer.ui.kit.Deferred;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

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

    public List<Menu> toMenus() {
        return menus.stream().map(ActionRegistry::toMenuOfBar).toList();
    }

    public static List<MenuItem> toItems(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry instanceof Action action
                        ? action.toMenuItem()
                        : entry instanceof Entry.Submenu menu ? toMenu(menu) : new SeparatorMenuItem())
                .toList();
    }

    public static List<Node> toButtons(List<Entry> entries) {
        return entries.stream()
                .<Node>map(entry ->
                        entry instanceof Action action ? action.toButton() : new Separator(Orientation.VERTICAL))
                .toList();
    }

    /** Runs the action whose key this is. Keys that a field or a drag has used never get here. */
    public void dispatch(KeyEvent event, Consumer<String> say) {
        boolean inField = event.getTarget() instanceof TextInputControl;
        for (Listed entry : listed) {
            if (entry.action.combinations().stream().anyMatch(keys -> keys.match(event))) {
                // Consumed in any case, or the menu's own accelerator would run it as well.
                event.consume();
                if (!inField || event.isShortcutDown() || event.getCode().isFunctionKey()) {
                    entry.action.run(() -> {
                        if (event.getCode() != KeyCode.ENTER) {
                            say.accept(entry.action.name().replace("…", "") + ": there is nothing to work on");
                        }
                    });
                }
                return;
            }
        }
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

    /** Its items are made when it first opens. The keys do not wait for that, since {@link #dispatch} runs them. */
    private static Menu toMenuOfBar(Entry.Submenu source) {
        // An empty menu would not open.
        Menu menu = new Menu(source.title(), null, new MenuItem());
        menu.setMnemonicParsing(false);
        Deferred items = new Deferred(
                () -> menu.getItems().setAll(toItems(source.entries().get())));
        menu.setOnShowing(event -> items.build());
        return menu;
    }

    private static Menu toMenu(Entry.Submenu source) {
        Menu menu = new Menu(source.title());
        menu.setMnemonicParsing(false);
        Runnable fill = () -> {
            menu.getItems().setAll(toItems(source.entries().get()));
            menu.setDisable(menu.getItems().isEmpty());
        };
        fill.run();
        if (source.changing()) {
            menu.parentMenuProperty()
                    .addListener((property, old, parent) -> parent.addEventHandler(Menu.ON_SHOWING, event -> {
                        if (event.getTarget() == parent) {
                            fill.run();
                        }
                    }));
        }
        return menu;
    }
}
