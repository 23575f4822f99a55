package dev.skewer.ui.actions;

import dev.skewer.base.OperatingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Shortcuts are named by the keys of a US keyboard. Letters arrive by their label on every layout, but a digit or a sign may
 * need Shift or AltGr, and then arrives with the code of another key.
 */
final class KeyboardLayouts {
    private static final Map<String, KeyCode> SIGNS = Map.of(
            "[",
            KeyCode.OPEN_BRACKET,
            "]",
            KeyCode.CLOSE_BRACKET,
            "+",
            KeyCode.PLUS,
            "=",
            KeyCode.EQUALS,
            "-",
            KeyCode.MINUS,
            ".",
            KeyCode.PERIOD,
            ",",
            KeyCode.COMMA);

    /** What the keys 0 to 9 type without Shift on AZERTY, French and Belgian. GTK reports these, and no digit. */
    private static final List<String> NUMBER_ROWS = List.of("à&é\"'(-è_ç", "à&é\"'(§è!ç");

    private KeyboardLayouts() {}

    /** The presses on a US keyboard that {@code press} may stand for, the likeliest first. */
    static List<KeyEvent> readings(KeyEvent press) {
        List<KeyEvent> readings = new ArrayList<>();
        typed(press).ifPresent(readings::add);
        readings.add(press);
        inNumberRow(press).ifPresent(readings::add);
        return readings;
    }

    /** The digit or sign that was typed, without the modifiers that it took to type it. */
    private static Optional<KeyEvent> typed(KeyEvent press) {
        String text = press.getText();
        KeyCode code = text.matches("[0-9]") ? KeyCode.getKeyCode(text) : SIGNS.get(text);
        // Windows reports AltGr as Ctrl+Alt, and on macOS Option does its work.
        boolean altGr = press.isAltDown()
                && (press.isControlDown()
                        || (OperatingSystem.current() == OperatingSystem.MACOS && SIGNS.containsKey(text)));
        return Optional.ofNullable(code)
                .map(key -> unshifted(key, press.isControlDown() && !altGr, press.isAltDown() && !altGr, press));
    }

    private static Optional<KeyEvent> inNumberRow(KeyEvent press) {
        return NUMBER_ROWS.stream()
                .filter(row -> press.getText().length() == 1 && !press.isShiftDown())
                .map(row -> row.indexOf(press.getText()))
                .filter(digit -> digit >= 0)
                .findFirst()
                .map(digit -> unshifted(
                        KeyCode.getKeyCode(digit.toString()), press.isControlDown(), press.isAltDown(), press));
    }

    private static KeyEvent unshifted(KeyCode code, boolean control, boolean alt, KeyEvent press) {
        return new KeyEvent(
                KeyEvent.KEY_PRESSED, "", "", code, /* shiftDown= */ false, control, alt, press.isMetaDown());
    }
}
