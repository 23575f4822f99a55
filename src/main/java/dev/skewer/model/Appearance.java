package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.model.material.Rgb;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an object looks.
 *
 * @param color null for the neutral colour, or for a model's own colours
 * @param opacity from 0 to 1
 */
public record Appearance(@Nullable Rgb color, double opacity) {
    public static final Appearance DEFAULT = new Appearance(null);

    private static final Pattern WITH_ALPHA = Pattern.compile("#\\p{XDigit}{8}");

    public Appearance {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new UserError("an opacity lies between 0 and 1");
        }
    }

    public Appearance(@Nullable Rgb color) {
        this(color, 1);
    }

    /** The opacity in a colour that is written {@code #rrggbbaa}, to three decimals; empty for any other text. */
    public static OptionalDouble opacityIn(String color) {
        String text = color.strip();
        return text.length() == "#rrggbbaa".length() && WITH_ALPHA.matcher(text).matches()
                ? OptionalDouble.of(Math.rint(Integer.parseInt(text.substring(7), 16) / 255.0 * 1000) / 1000)
                : OptionalDouble.empty();
    }

    public Appearance withColor(@Nullable Rgb color) {
        return new Appearance(color, opacity);
    }

    public Appearance withOpacity(double opacity) {
        return new Appearance(color, opacity);
    }
}
