package dev.skewer.ui.viewport.input;

import dev.skewer.base.OperatingSystem;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.pointer.Pointer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Tells the pointer of presses and releases, with stand-ins for the buttons that a touchpad lacks. */
final class Buttons {
    private final Pointer pointer;

    /** What each button that is down stands for, since its modifier may be let go first. */
    private final Map<MouseButton, Pointer.Button> down = new EnumMap<>(MouseButton.class);

    Buttons(Pointer pointer) {
        this.pointer = pointer;
    }

    void press(MouseEvent event, Input input) {
        meaningOf(event, input).ifPresent(button -> {
            down.put(event.getButton(), button);
            pointer.press(button, input);
        });
    }

    void release(MouseEvent event, Input input) {
        Optional.ofNullable(down.remove(event.getButton()))
                .or(() -> meaningOf(event, input))
                .ifPresent(button -> pointer.release(button, input));
    }

    private Optional<Pointer.Button> meaningOf(MouseEvent event, Input input) {
        boolean controlClick = OperatingSystem.current() == OperatingSystem.MACOS && event.isControlDown();
        // Many Linux desktops take Alt+drag for moving windows. During a drag, a right click cancels even while Ctrl
        // snaps.
        boolean orbits = input.ctrl() && !event.isPrimaryButtonDown() && pointer.letsCameraMove();
        return switch (event.getButton()) {
            case PRIMARY -> Optional.of(controlClick ? Pointer.Button.RIGHT : Pointer.Button.LEFT);
            case MIDDLE -> Optional.of(Pointer.Button.MIDDLE);
            case SECONDARY -> Optional.of(orbits ? Pointer.Button.MIDDLE : Pointer.Button.RIGHT);
            case NONE, BACK, FORWARD -> Optional.empty();
        };
    }
}
