package dev.skewer.ui.kit;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;

/** Opens menus at the pointer. */
public final class PointerMenu {
    /** Keeps the menu from under the pointer, where the release of the button that opened it would reach it. */
    private static final double OFFSET = 6;

    private PointerMenu() {}

    public static void show(ContextMenu menu, Node owner, Point2D onScreen) {
        menu.show(owner.getScene().getWindow(), onScreen.getX() + OFFSET, onScreen.getY() + OFFSET);
    }
}
