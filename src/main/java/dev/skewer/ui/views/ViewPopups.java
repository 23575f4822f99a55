package dev.skewer.ui.views;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.model.Placed;
import dev.skewer.picking.Hit;
import dev.skewer.ui.kit.Icons;
import dev.skewer.ui.kit.PointerMenu;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** The menus that open over the view: the list of hits at the cursor, and the context menu. */
final class ViewPopups implements Pointer.Popups {
    private static final int MAX_LISTED = 30;

    private final ViewState viewState;
    private final Supplier<Node> view;
    private final Supplier<ContextMenu> contextMenu;
    private final Editor editor;
    private final Inspection inspection;
    private final Units units;

    ViewPopups(
            Editor editor,
            ViewState viewState,
            Units units,
            Inspection inspection,
            Supplier<Node> view,
            Supplier<ContextMenu> contextMenu) {
        this.viewState = viewState;
        this.view = view;
        this.contextMenu = contextMenu;
        this.editor = editor;
        this.inspection = inspection;
        this.units = units;
    }

    @Override
    public void listHits(Pick pick) {
        if (pick.hits().isEmpty()) {
            editor.say("The ray meets nothing there");
            return;
        }
        ContextMenu menu = new ContextMenu();
        menu.getStyleClass().add("hit-list");
        pick.hits().stream().limit(MAX_LISTED).forEach(hit -> menu.getItems().add(itemFor(pick, hit)));
        menu.setOnHidden(event -> inspection.spotlight.set(Optional.empty()));
        // A menu moves its focus with both the pointer and the arrow keys, so the preview follows that.
        menu.getScene().focusOwnerProperty().addListener((property, old, owner) -> menu.getItems().stream()
                .filter(item -> owner != null && owner.equals(item.getStyleableNode()))
                .forEach(item -> inspection.spotlight.set(Optional.of((String) item.getUserData()))));
        show(menu, pick);
    }

    @Override
    public void contextMenu(Pick pick) {
        ContextMenu menu = contextMenu.get();
        // "Add" and "Pin" act at the cursor, which has left the view by the time they are chosen.
        viewState.anchor = Optional.of(pick.pixel());
        menu.setOnHidden(event -> Platform.runLater(() -> viewState.anchor = Optional.empty()));
        show(menu, pick);
    }

    private MenuItem itemFor(Pick pick, Hit<String> hit) {
        Placed placed = viewState.state().objects().get(hit.key());
        String distance = units.get().format(pick.distance(hit.distance(), inspection.distanceMode.get()));
        MenuItem item = new MenuItem(
                distance + "    "
                        + viewState.state().objects().fullName(hit.key()).replace('\n', ' '),
                Icons.of(
                        placed.frozen() ? "lock" : Icons.nameFor(placed.object().form())));
        item.setMnemonicParsing(false);
        item.setUserData(hit.key());
        item.setOnAction(event -> editor.select(Selection.of(hit.key())));
        return item;
    }

    private void show(ContextMenu menu, Pick pick) {
        PointerMenu.show(
                menu,
                view.get(),
                view.get().localToScreen(pick.pixel().x(), pick.pixel().y()));
    }
}
