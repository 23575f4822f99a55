package dev.skewer.ui.actions;

import java.util.ArrayList;
import java.util.List;
import javafx.event.EventDispatcher;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * On macOS, JavaFX 21 gives a shortcut to the window and then, used or not, to the system's menu bar, which fires the item.
 * The window has dealt with the key, so an item counts only if a menu was opened to choose it.
 */
final class MenuEcho {
    private final List<Menu> menus = new ArrayList<>();
    private boolean opened;

    /** Listens ahead of the window's dispatcher, which may hold a key back for later. */
    MenuEcho(Window window) {
        EventDispatcher next = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) -> {
            if (event.getEventType() == KeyEvent.KEY_PRESSED && menus.stream().noneMatch(Menu::isShowing)) {
                opened = false;
            }
            return next.dispatchEvent(event, tail);
        });
    }

    void watch(Menu menu) {
        menus.add(menu);
        menu.addEventHandler(Menu.ON_SHOWING, event -> opened = true);
    }

    /** Asked once for each item that fires. The system closes a menu before it fires the chosen item. */
    boolean isChoice() {
        boolean choice = opened;
        opened = false;
        return choice;
    }
}
