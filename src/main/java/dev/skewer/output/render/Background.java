package dev.skewer.output.render;

import dev.skewer.model.material.Rgb;

/** What a rendered picture shows where there is no object. */
public enum Background {
    LIGHT,
    /** Transparent, with the shadows on the ground kept. */
    CLEAR;

    public static final Rgb LIGHT_COLOR = new Rgb(0xf4f6f9);
}
