package dev.skewer.ui.input;

import dev.skewer.base.jobs.CommandQueue;
import dev.skewer.base.jobs.Signal;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.event.EventDispatcher;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Holds back keys and clicks that arrive while a command is under way, and delivers each in its turn. So each meets the
 * window as the one before left it, and what it does never depends on the machine's speed.
 *
 * <p>Pointing and moving the camera change no document, so they pass at once unless they would overtake held input.
 */
public final class TypeAhead implements EventDispatcher {
    /** The style class of a control that works at once in any case, as the button that cancels slow work must. */
    private static final String IMMEDIATE = "immediate";

    /** Whether any input is waiting for its turn. */
    public final Signal<Boolean> holding = new Signal<>(false);

    private final CommandQueue queue;
    private final EventDispatcher next;
    private final Redelivery redelivery;
    private final Deque<InputEvent> held = new ArrayDeque<>();
    private boolean dispatching;

    public TypeAhead(Window window, CommandQueue queue) {
        this.queue = queue;
        this.next = window.getEventDispatcher();
        this.redelivery = new Redelivery(window);
        window.getProperties().put(TypeAhead.class, this);
    }

    @Override
    public @Nullable Event dispatchEvent(Event event, EventDispatchChain tail) {
        // An event that a control fires while it handles another is part of that one.
        if (dispatching || !(event instanceof InputEvent input)) {
            return next.dispatchEvent(event, tail);
        }
        if (mustWait(input)) {
            hold(input);
            return null;
        }
        dispatching = true;
        try {
            if (redelivery.isMisaimed(input)) {
                redelivery.deliver(input);
                return null;
            }
            return next.dispatchEvent(event, tail);
        } finally {
            dispatching = false;
        }
    }

    private boolean mustWait(InputEvent event) {
        return !queue.isIdle() && canWait(event) && !(held.isEmpty() && (onlyLooks(event) || endsPress(event)));
    }

    private void hold(InputEvent event) {
        boolean replacesLast = isMove(event) && !held.isEmpty() && isMove(held.getLast());
        if (replacesLast) {
            held.removeLast();
        }
        held.add(event);
        holding.set(true);
        if (!replacesLast) {
            queue.submitLast(this::deliverNext);
        }
    }

    /** Forgets the keys that wait in {@code window}. For when a window of the system's has come between, for which they were meant. */
    public static void dropKeysOf(Window window) {
        if (window.getProperties().get(TypeAhead.class) instanceof TypeAhead own) {
            own.held.removeIf(KeyEvent.class::isInstance);
            own.holding.set(!own.held.isEmpty());
        }
    }

    private void deliverNext() {
        InputEvent event = held.poll();
        if (event == null) {
            return;
        }
        holding.set(!held.isEmpty());
        dispatching = true;
        try {
            redelivery.deliver(event);
        } finally {
            dispatching = false;
        }
    }

    private static boolean isMove(InputEvent event) {
        return event.getEventType() == MouseEvent.MOUSE_MOVED;
    }

    /** JavaFX needs its answer to the start of a drag, and to a drop from another program, during the event itself. */
    private static boolean canWait(InputEvent event) {
        return !(event instanceof DragEvent)
                && event.getEventType() != MouseEvent.DRAG_DETECTED
                && !(event instanceof MouseEvent && event.getTarget() instanceof Node node && isImmediate(node));
    }

    private static boolean isImmediate(@Nullable Node node) {
        return node != null && (node.getStyleClass().contains(IMMEDIATE) || isImmediate(node.getParent()));
    }

    /** The rest of a key press or a click, which has passed if nothing is held. */
    private static boolean endsPress(InputEvent event) {
        EventType<?> type = event.getEventType();
        return type == KeyEvent.KEY_TYPED || type == KeyEvent.KEY_RELEASED || type == MouseEvent.MOUSE_CLICKED;
    }

    private static boolean onlyLooks(InputEvent event) {
        if (event instanceof KeyEvent key) {
            return key.getCode().isModifierKey();
        }
        if (event instanceof MouseEvent mouse) {
            return mouse.getButton() == MouseButton.NONE
                    || mouse.getButton() == MouseButton.MIDDLE
                    || (mouse.getButton() == MouseButton.SECONDARY && mouse.isShortcutDown())
                    || mouse.isAltDown();
        }
        return event instanceof GestureEvent;
    }
}
