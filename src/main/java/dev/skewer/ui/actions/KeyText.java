package dev.skewer.ui.actions;

import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/** Writes a key as the manual does. JavaFX's own text differs between systems. */
final class KeyText {
    private static final Map<KeyCode, String> SIGNS = Map.of(
            KeyCode.ENTER,
            "↵",
            KeyCode.LEFT,
            "←",
            KeyCode.RIGHT,
            "→",
            KeyCode.UP,
            "↑",
            KeyCode.DOWN,
            "↓",
            KeyCode.OPEN_BRACKET,
            "[",
            KeyCode.CLOSE_BRACKET,
            "]",
            KeyCode.EQUALS,
            "=",
            KeyCode.MINUS,
            "-");

    private KeyText() {}

    static String of(KeyCodeCombination keys) {
        return ifDown(keys.getShortcut(), "Ctrl+")
                + ifDown(keys.getAlt(), "Alt+")
                + ifDown(keys.getShift(), "Shift+")
                + SIGNS.getOrDefault(keys.getCode(), keys.getCode().getName());
    }

    private static String ifDown(KeyCombination.ModifierValue modifier, String name) {
        return modifier == KeyCombination.ModifierValue.DOWN ? name : "";
    }
}
