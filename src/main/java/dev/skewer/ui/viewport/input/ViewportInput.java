package dev.skewer.ui.viewport.input;

import dev.skewer.base.OperatingSystem;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Pixel;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Hands the viewport's JavaFX events to the pointer and the camera. */
public final class ViewportInput {

    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");

    private final Node view;
    private final Pointer pointer;
    private final Navigator navigator;
    private final KeyboardCrosshair crosshair;
    private final Flight flight;
    private final Buttons buttons;
    private final EventHandler<MouseEvent> leaving = event -> leave();
    private Point2D lastSeen = Point2D.ZERO;

    public ViewportInput(Node view, ViewState viewState, Pointer pointer, KeyboardCrosshair crosshair) {
        this.view = view;
        this.pointer = pointer;
        this.navigator = new Navigator(viewState);
        this.crosshair = crosshair;
        this.flight = new Flight(pointer);
        this.buttons = new Buttons(pointer);
    }

    public void install() {
        view.setOnMouseMoved(event -> pointer.move(inputOf(event)));
        view.addEventFilter(MouseEvent.ANY, event -> {
            if (event.getEventType() != MouseEvent.MOUSE_EXITED) {
                lastSeen = new Point2D(event.getScreenX(), event.getScreenY());
            }
        });

        // The arrow keys follow the pointer out of a list, but nothing takes the keyboard from a field.
        view.setOnMouseEntered(event -> {
            Node owner = view.getScene().getFocusOwner();
            if (owner instanceof ListView || owner instanceof TableView) {
                view.requestFocus();
            }
        });
        view.setOnMouseDragged(event -> pointer.move(inputOf(event)));
        view.setOnMouseExited(this::exited);
        view.setOnMousePressed(event -> {
            view.requestFocus();
            buttons.press(event, inputOf(event));
        });
        view.setOnMouseReleased(event -> buttons.release(event, inputOf(event)));
        new Scrolling(pointer, navigator).install(view);
        view.setOnZoom(
                event -> navigator.zoom(new Pixel(event.getX(), event.getY()), 6 * Math.log(event.getZoomFactor())));
        view.addEventHandler(KeyEvent.ANY, this::key);
        // A release that goes to another window never arrives here.
        view.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                pointer.cancel();
            }
        });
    }

    /**
     * JavaFX also reports an exit when a card opens over a pointer at rest, but only if a frame is drawn meanwhile. Commands that
     * go by the cursor must not depend on that, so it counts as gone once it moves.
     */
    private void exited(MouseEvent event) {
        if (new Point2D(event.getScreenX(), event.getScreenY()).equals(lastSeen)) {
            view.getScene().addEventFilter(MouseEvent.MOUSE_MOVED, leaving);
        } else {
            leave();
        }
    }

    private void leave() {
        view.getScene().removeEventFilter(MouseEvent.MOUSE_MOVED, leaving);
        crosshair.position.get().ifPresentOrElse(at -> pointer.move(Input.at(at.x(), at.y())), pointer::leave);
    }

    private void key(KeyEvent event) {
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        boolean busy = pointer.isBusy();
        flight.key(event);
        if (pressed && !pointer.isFlying() && crosshair.key(event)) {
            event.consume();
        } else if (pressed && pointer.yieldsToCommands() && isCommand(event)) {
            commandDuringDrag(event);
        } else if (busy) {
            event.consume();
            keyDuringDrag(event, pressed);
        } else if (event.getCode().isModifierKey()) {
            modifierKey(event, pressed);
        }
    }

    /** No amount begins with a letter. */
    private static boolean isCommand(KeyEvent event) {
        return event.getCode().isLetterKey();
    }

    private void commandDuringDrag(KeyEvent event) {
        if (UNDO.match(event)) {
            event.consume();
            pointer.backspace();
        } else {
            pointer.cancel();
        }
    }

    private void keyDuringDrag(KeyEvent event, boolean pressed) {
        KeyCode code = event.getCode();
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            boolean spaceHoldsButton =
                    event.getCharacter().isBlank() && crosshair.position.get().isPresent();
            if (event.getCharacter().chars().noneMatch(Character::isISOControl) && !spaceHoldsButton) {
                pointer.type(event.getCharacter());
            }
        } else if (code.isModifierKey()) {
            modifierKey(event, pressed);
        } else if (pressed && code == KeyCode.ESCAPE) {
            pointer.cancel();
        } else if (pressed && code == KeyCode.ENTER) {
            pointer.confirm();
        } else if (pressed && code == KeyCode.BACK_SPACE) {
            pointer.backspace();
        } else if (pressed && code == KeyCode.TAB) {
            pointer.nextVariant();
        }
    }

    /** On Linux the event for a modifier key still reports the state before it. */
    private void modifierKey(KeyEvent event, boolean pressed) {
        KeyCode code = event.getCode();
        KeyCode shortcutKey = OperatingSystem.current() == OperatingSystem.MACOS ? KeyCode.COMMAND : KeyCode.CONTROL;
        boolean shortcut = code == shortcutKey ? pressed : event.isShortcutDown();
        pointer.modifiers(code == KeyCode.SHIFT ? pressed : event.isShiftDown(), shortcut, event.isAltDown());
    }

    private static Input inputOf(MouseEvent event) {
        return new Input(
                event.getX(),
                event.getY(),
                event.isShiftDown(),
                event.isShortcutDown(),
                event.isAltDown(),
                event.getClickCount() > 1);
    }
}
