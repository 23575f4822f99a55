package dev.skewer.ui.outliner;

import dev.skewer.editing.Editor;
import dev.skewer.model.Placed;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The field in which the active object is renamed, laid over its line.
 *
 * <p>It belongs to no cell, so it takes the keyboard at once, even while that line is still being unfolded or scrolled to.
 */
final class RenameField {
    final TextField field = new TextField();
    private final Editor editor;

    RenameField(Editor editor, Runnable done) {
        this.editor = editor;
        Runnable accept = () -> {
            if (field.isVisible()) {
                end(true);
                done.run();
            }
        };
        field.textProperty().addListener(typed -> {
            if (field.isVisible()) {
                editor.draft().typed(accept);
            }
        });
        field.setManaged(false);
        field.setVisible(false);
        field.setAccessibleText("New name");
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                end(event.getCode() == KeyCode.ENTER);
                done.run();
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                end(true);
            }
        });
    }

    void begin() {
        field.setText(editor.state().active().map(Placed::name).orElse(""));
        field.setVisible(true);
        field.applyCss();
        field.requestFocus();
        field.selectAll();
    }

    /** Moves over {@code label} if that is the name of the object being renamed. */
    void follow(String id, Label label) {
        if (field.isVisible() && editor.state().selection().isActive(id)) {
            Platform.runLater(() -> {
                Parent area = field.getParent();
                Point2D corner =
                        area.sceneToLocal(label.localToScene(0, label.getHeight() / 2 - field.prefHeight(-1) / 2));
                field.resizeRelocate(
                        corner.getX() - 3,
                        corner.getY(),
                        area.getLayoutBounds().getWidth() - corner.getX(),
                        field.prefHeight(-1));
            });
        }
    }

    private void end(boolean accept) {
        String name = field.getText();
        boolean open = field.isVisible();
        field.setVisible(false);
        if (open && accept && !name.isBlank()) {
            editor.edit("Rename", before -> before.selection()
                    .active()
                    .map(id -> before.with(before.objects().update(id, object -> object.withName(name))))
                    .orElse(before));
        }
    }
}
