package dev.skewer.ui.kit;

import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Gives a card the keyboard for as long as it shows: no key goes on to the window's shortcuts, and Tab stays inside it. */
public final class CardKeyboard {
    private CardKeyboard() {}

    /** {@code controls} are the card's, in the order that Tab visits them. */
    public static void own(Node card, List<? extends Node> controls) {
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                event.consume();
                List<? extends Node> enabled = controls.stream()
                        .filter(control -> !control.isDisabled())
                        .toList();
                int next = enabled.indexOf(card.getScene().getFocusOwner()) + (event.isShiftDown() ? -1 : 1);
                enabled.get(Math.floorMod(next, enabled.size())).requestFocus();
            }
        });
        card.addEventHandler(KeyEvent.ANY, Event::consume);
    }

    /** Enter presses the button that has the keyboard, or else {@code usual}, and Esc presses {@code cancel}. An open list keeps both keys. */
    public static void answerWith(Node card, Supplier<Button> usual, Button cancel) {
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean listOpen = event.getTarget() instanceof Node target
                    && target.getPseudoClassStates().contains(PseudoClass.getPseudoClass("showing"));
            if (!listOpen && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE)) {
                event.consume();
                Button chosen = event.getTarget() instanceof Button focused ? focused : usual.get();
                (event.getCode() == KeyCode.ENTER ? chosen : cancel).fire();
            }
        });
    }

    /**
     * Brings keys back to a card that stays open while the user turns the view. A field elsewhere that was clicked keeps its own.
     */
    public static void reclaim(Node card, Node firstControl) {
        EventHandler<KeyEvent> filter = event -> {
            if (card.isVisible()
                    && !card.isDisabled()
                    && !isInside(event.getTarget(), card)
                    && !(event.getTarget() instanceof TextInputControl)
                    && !event.getCode().isModifierKey()) {
                event.consume();
                firstControl.requestFocus();
                Event.fireEvent(firstControl, event);
            }
        };
        card.sceneProperty().addListener((property, old, scene) -> {
            if (scene != null) {
                scene.addEventFilter(KeyEvent.KEY_PRESSED, filter);
            }
        });
    }

    private static boolean isInside(@Nullable EventTarget target, Node card) {
        return target instanceof Node node && (node.equals(card) || isInside(node.getParent(), card));
    }
}
