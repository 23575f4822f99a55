package dev.skewer.ui;

import dev.skewer.editor.Selection;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Placed;
import dev.skewer.tools.Pick;
import dev.skewer.tools.Workspace;
import dev.skewer.tools.pointer.Pointer;
import dev.skewer.ui.kit.Icons;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** The menus that open over the view: the list of hits at the cursor, and the context menu. */
final class ViewPopups implements Pointer.Popups {
    private static final int MOST_LISTED = 30;

    private final Workspace workspace;
    private final Supplier<Node> view;
    private final Supplier<ContextMenu> contextMenu;

    ViewPopups(Workspace workspace, Supplier<Node> view, Supplier<ContextMenu> contextMenu) {
        this.workspace = workspace;
        this.view = view;
        this.contextMenu = contextMenu;
    }

    @Override
    public void listHits(Pick pick) {
        if (pick.hits().isEmpty()) {
            workspace.editor.say("The ray meets nothing there");
            return;
        }
        ContextMenu menu = new ContextMenu();
        menu.getStyleClass().add("hit-list");
        pick.hits().stream().limit(MOST_LISTED).forEach(hit -> menu.getItems().add(itemFor(pick, hit)));
        menu.setOnHidden(event -> workspace.spotlight.set(Optional.empty()));
        // A menu moves its focus with both the pointer and the arrow keys, so the preview follows that.
        menu.getScene().focusOwnerProperty().addListener((property, old, owner) -> menu.getItems().stream()
                .filter(item -> owner != null && owner.equals(item.getStyleableNode()))
                .forEach(item -> workspace.spotlight.set(Optional.of((String) item.getUserData()))));
        show(menu, pick);
    }

    @Override
    public void contextMenu(Pick pick) {
        ContextMenu menu = contextMenu.get();
        // "Add" and "Pin" act at the cursor, which has left the view by the time they are chosen.
        workspace.anchor = Optional.of(pick.pixel());
        menu.setOnHidden(event -> Platform.runLater(() -> workspace.anchor = Optional.empty()));
        show(menu, pick);
    }

    private MenuItem itemFor(Pick pick, Hit<String> hit) {
        Placed placed = workspace.state().objects().get(hit.key());
        String distance = workspace
                .options
                .unit
                .get()
                .format(pick.distance(hit.distance(), workspace.options.distanceMode.get()));
        MenuItem item = new MenuItem(
                distance + "    " + placed.name().replace('\n', ' '),
                Icons.of(
                        placed.frozen() ? "lock" : Icons.nameFor(placed.object().form())));
        item.setMnemonicParsing(false);
        item.setUserData(hit.key());
        item.setOnAction(event -> workspace.editor.select(Selection.of(hit.key())));
        return item;
    }

    private void show(ContextMenu menu, Pick pick) {
        Point2D at = view.get().localToScreen(pick.pixel().x() + 6, pick.pixel().y() + 6);
        menu.show(view.get().getScene().getWindow(), at.getX(), at.getY());
    }
}
