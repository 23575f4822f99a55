package dev.skewer.ui.actions;

import dev.skewer.base.OperatingSystem;
import dev.skewer.ui.kit.Deferred;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.event.EventHandler;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** Makes JavaFX's menus from entries. */
final class Menus {
    private Menus() {}

    static void fill(MenuBar bar, Window window, List<Entry.Submenu> sources) {
        if (OperatingSystem.current() != OperatingSystem.MACOS) {
            bar.getMenus().setAll(sources.stream().map(Menus::deferred).toList());
            ignorePassingPointer(bar);
            return;
        }
        // These go to the system's bar, where Cocoa forbids changing a menu as it opens, and no card covers them.
        MenuEcho echo = new MenuEcho(window);
        for (Entry.Submenu source : sources) {
            Menu menu = menu(source, echo::isChoice);
            echo.watch(menu);
            menu.disableProperty().bind(bar.disabledProperty());
            bar.getMenus().add(menu);
        }
    }

    /** JavaFX gives Esc and the arrows to a menu that the pointer merely crossed, until the next click. */
    private static void ignorePassingPointer(MenuBar bar) {
        bar.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (event.getTarget() instanceof MenuButton title
                    && bar.getMenus().stream().noneMatch(Menu::isShowing)) {
                // The skin's handler is skipped this once. Consuming the event would lose the highlight too.
                EventHandler<? super MouseEvent> takeKeys = title.getOnMouseEntered();
                title.setOnMouseEntered(entered -> title.setOnMouseEntered(takeKeys));
            }
        });
    }

    /** {@code chosen} says, when an item fires, whether the user chose it. */
    static List<MenuItem> items(List<Entry> entries, BooleanSupplier chosen) {
        return entries.stream()
                .map(entry -> entry instanceof Action action
                        ? action.toMenuItem(chosen)
                        : entry instanceof Entry.Submenu menu ? menu(menu, chosen) : new SeparatorMenuItem())
                .toList();
    }

    /** Its items are made when it first opens. The keys do not wait for that, since {@link ActionRegistry#dispatch} runs them. */
    private static Menu deferred(Entry.Submenu source) {
        // An empty menu would not open.
        Menu menu = new Menu(source.title(), null, new MenuItem());
        menu.setMnemonicParsing(false);
        Deferred items =
                new Deferred(() -> menu.getItems().setAll(items(source.entries().get(), () -> true)));
        menu.setOnShowing(event -> items.build());
        return menu;
    }

    private static Menu menu(Entry.Submenu source, BooleanSupplier chosen) {
        Menu menu = new Menu(source.title());
        menu.setMnemonicParsing(false);
        Runnable fill = () -> {
            menu.getItems().setAll(items(source.entries().get(), chosen));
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
