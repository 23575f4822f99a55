package dev.skewer.output.sheet;

/** A colour, written {@code 0xRRGGBB}, and its opacity from 0 to 1. */
public record Ink(int rgb, double opacity) {
    public static final Ink BLACK = of(0x000000);
    public static final Ink GREY = of(0x666666);
    public static final Ink WHITE = of(0xffffff);

    public static Ink of(int rgb) {
        return new Ink(rgb & 0xffffff, 1);
    }

    public Ink withOpacity(double opacity) {
        return new Ink(rgb, opacity);
    }
}
