package dev.skewer.model.material;

import dev.skewer.base.UserError;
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
        try {
            if (text.length() == 7 && text.charAt(0) == '#') {
                return new Rgb(HexFormat.fromHexDigits(text, 1, 7));
            }
        } catch (NumberFormatException e) {
            throw notAColor(text);
        }
        throw notAColor(text);
    }

    private static UserError notAColor(String text) {
        return new UserError("a colour is written #rrggbb, not \"" + text + "\"");
    }

    /** From sRGB components between 0 and 1. */
    public static Rgb fromShares(double red, double green, double blue) {
        return of(toByte(red), toByte(green), toByte(blue));
    }

    /** From linear components between 0 and 1, as glTF stores them. */
    public static Rgb fromLinear(double red, double green, double blue) {
        return fromShares(encode(red), encode(green), encode(blue));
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

    public double[] toLinear() {
        return new double[] {decode(red()), decode(green()), decode(blue())};
    }

    private static int toByte(double share) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    private static double encode(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    private static double decode(int component) {
        double share = component / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
