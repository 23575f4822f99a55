package dev.skewer.formats.text;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.model.Limits;

/** Reads the numbers of text files, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Reads a number with a decimal point that is within the limit of 10^12. */
    public static double bounded(String text) {
        return Limits.requireNumber(parse(text));
    }

    /** Reads a number with a decimal point. Unlike Java's own parser, this takes no {@code 1d} or {@code 0x1p3}. */
    public static double parse(String text) {
        try {
            char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
            if ((last == '.' || (last >= '0' && last <= '9')) && text.indexOf('x') < 0 && text.indexOf('X') < 0) {
                return NumberInput.parseDouble(text, true);
            }
        } catch (NumberFormatException e) {
            throw notANumber(text);
        }
        throw notANumber(text);
    }

    private static IllegalArgumentException notANumber(String text) {
        return new UserError(text.isEmpty() ? "a number is missing" : Messages.quote(text) + " is not a finite number");
    }
}
