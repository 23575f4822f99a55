package dev.skewer.scene;

import org.jspecify.annotations.Nullable;

/**
 * How an object looks.
 *
 * @param color null for the neutral colour, or for a model's own colours
 */
public record Appearance(@Nullable Rgb color) {
    public static final Appearance DEFAULT = new Appearance(null);

    public Appearance withColor(@Nullable Rgb color) {
        return new Appearance(color);
    }
}
