package dev.skewer.scene;

import org.jspecify.annotations.Nullable;

/**
 * How an object looks.
 *
 * @param color null for the neutral colour, or for a model's own colours
 * @param opacity from 0 to 1
 */
public record Appearance(@Nullable Rgb color, double opacity) {
    public static final Appearance DEFAULT = new Appearance(null);

    public Appearance {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("an opacity lies between 0 and 1");
        }
    }

    public Appearance(@Nullable Rgb color) {
        this(color, 1);
    }

    public Appearance withColor(@Nullable Rgb color) {
        return new Appearance(color, opacity);
    }

    public Appearance withOpacity(double opacity) {
        return new Appearance(color, opacity);
    }
}
