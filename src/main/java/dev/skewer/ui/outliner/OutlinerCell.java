package dev.skewer.ui.outliner;

import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** One line of the outliner: fold, icon, name, lock and eye. */
final class OutlinerCell extends ListCell<OutlinerLines.Line> {
    private static final double INDENT = 14;
    private static final int MAX_INDENT = 8;

    private final OutlinerPanel panel;
    private final Text fold = Icons.of("chevron-right");
    private final Text kind = Icons.of("cube-outline");
    private final Text option = Icons.of("source-branch");
    private final Text lock = Icons.of("lock-outline");
    private final Text eye = Icons.of("eye-outline");
    private final Label name = new Label();

    private final HBox line;

    OutlinerCell(OutlinerPanel panel) {
        this.panel = panel;
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        this.line = new HBox(
                lineToggle(fold, "fold", item -> panel.setExpanded(item.id(), !item.expanded())),
                kind,
                name,
                option,
                lineToggle(
                        lock,
                        "lock",
                        item -> panel.change(
                                "Lock or Unlock", item.id(), object -> object.withLocked(!object.locked()))),
                lineToggle(
                        eye,
                        "eye",
                        item -> panel.change(
                                "Hide or Show", item.id(), object -> object.withVisible(!object.visible()))));
        line.getStyleClass().add("outliner-line");
        kind.getStyleClass().add("kind");
        option.getStyleClass().add("kind");

        // Takes the list's width, and so never asks for a horizontal scroll bar.
        setPrefWidth(0);

        listenToPointer();
    }

    @Override
    protected void updateItem(OutlinerLines.@Nullable Line item, boolean empty) {
        super.updateItem(item, empty);
        refresh();
    }

    void refresh() {
        OutlinerLines.Line item = getItem();
        Snapshot snapshot = panel.editor.state().committed();
        Placed placed = item == null || isEmpty() ? null : snapshot.objects().find(item.id());
        setGraphic(placed == null ? null : line);
        Bind.state(this, "chosen", placed != null && snapshot.selection().contains(placed.id()));
        Bind.state(this, "active", placed != null && snapshot.selection().isActive(placed.id()));
        if (item == null || placed == null) {
            return;
        }
        SceneObject object = placed.object();
        line.setPadding(new Insets(0, 0, 0, INDENT * Math.min(item.depth(), MAX_INDENT)));
        fold.getParent().setVisible(item.expandable());
        Icons.change(fold, item.expanded() ? "chevron-down" : "chevron-right");
        Icons.change(kind, Icons.nameFor(object));
        Icons.change(lock, placed.frozen() ? "lock" : "lock-open-variant-outline");
        Icons.change(eye, object.visible() ? "eye-outline" : "eye-off-outline");
        Bind.state(lock.getParent(), "on", object.locked());
        Bind.state(eye.getParent(), "on", !object.visible());
        Bind.shown(option, object.option() != null);
        Bind.state(this, "unseen", !placed.shown());
        name.setText(object.name().replace('\n', ' '));
        setAccessibleText(object.name()
                + (placed.shown() ? "" : ", hidden")
                + (placed.frozen() ? ", locked" : "")
                + (object.option() == null ? "" : ", in this option only"));
        panel.rename.follow(item.id(), name);
    }

    private Node lineToggle(Text icon, String styleClass, Consumer<OutlinerLines.Line> action) {
        return toggle(icon, styleClass, event -> action.accept(getItem()));
    }

    static Node toggle(Text icon, String styleClass, Consumer<MouseEvent> action) {
        StackPane button = new StackPane(icon);
        button.getStyleClass().addAll("line-toggle", styleClass);
        button.setOnMousePressed(event -> {
            event.consume();
            action.accept(event);
        });
        button.setOnMouseClicked(Event::consume);
        return button;
    }

    private void listenToPointer() {
        setOnMouseEntered(event -> panel.inspection.spotlight.set(id()));
        setOnMousePressed(event -> {
            panel.focusList();
            boolean modified = event.isShortcutDown() || event.isShiftDown();
            // A plain press on a selected line may start a drag of the whole selection, so it waits for the click.
            id().filter(id -> modified || !panel.editor.state().selection().contains(id))
                    .ifPresent(id -> panel.choose(id, event.isShortcutDown(), event.isShiftDown()));
        });
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY
                    && event.isStillSincePress()
                    // On macOS, Control+click opens the context menu, which acts on the whole selection.
                    && !event.isControlDown()
                    && !event.isShortcutDown()
                    && !event.isShiftDown()) {
                id().ifPresentOrElse(id -> panel.choose(id, false, false), () -> panel.editor.select(Selection.NONE));
                if (event.getClickCount() == 2) {
                    panel.editor.inTurn(panel::renameActive);
                }
            }
        });
        setOnDragDetected(event -> id().ifPresent(id -> {
            startFullDrag();
            panel.beginDrag();
        }));
        setOnMouseDragEntered(event -> Bind.state(this, "target", isDropTarget()));
        setOnMouseDragExited(event -> Bind.state(this, "target", false));
        setOnMouseDragReleased(event -> {
            if (id().isEmpty() || isDropTarget()) {
                panel.dropOn(id().orElse(null));
            }
        });
    }

    private boolean isDropTarget() {
        return id().filter(id -> !panel.editor.state().selected().holds(id)).isPresent();
    }

    private Optional<String> id() {
        return Optional.ofNullable(isEmpty() ? null : getItem()).map(OutlinerLines.Line::id);
    }
}
