package dev.skewer.scene;

import java.util.HexFormat;

/** An sRGB colour, packed as {@code 0xrrggbb}. */
public record Rgb(int packed) {
    public static final Rgb NEUTRAL = new Rgb(0xb4b9c2);
    public static final Rgb WHITE = new Rgb(0xffffff);

    public static Rgb of(int red, int green, int blue) {
        return new Rgb(red << 16 | green << 8 | blue);
    }

    /** Reads {@code #rrggbb}, in either letter case. */
    public static Rgb parse(String text) {
        if (text.length() != 7 || text.charAt(0) != '#' || !text.chars().skip(1).allMatch(HexFormat::isHexDigit)) {
            throw new IllegalArgumentException("a colour is written #rrggbb, not \"" + text + "\"");
        }
        return new Rgb(Integer.parseInt(text.substring(1), 16));
    }

    public int red() {
        return packed >> 16;
    }

    public int green() {
        return (packed >> 8) & 0xff;
    }

    public int blue() {
        return packed & 0xff;
    }

    public String hex() {
        return "#" + Integer.toHexString(0x1000000 | packed).substring(1);
    }
}
