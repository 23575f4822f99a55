package dev.skewer.formats.mesh;

import dev.skewer.formats.text.LineWords;
import dev.skewer.geometry.Vec3;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A texture statement of an MTL file, such as {@code -s 2 2 1 -clamp on wood.png}.
 *
 * @param channel the letter after {@code -imfchan}; empty if there is none
 */
record MtlMap(String file, Vec3 scale, Vec3 offset, boolean clamp, String channel) {
    static final MtlMap NONE = new MtlMap("", Vec3.ONE, Vec3.ZERO, false, "");

    private static final Pattern OPTION = Pattern.compile(
            "-(?:(o|s|t|mm)((?:\\s+[-+]?[.,\\d]+(?:e[-+]?\\d+)?(?=\\s)){1,3})|([a-z]+)\\s+(\\S+))\\s+",
            Pattern.CASE_INSENSITIVE);

    static MtlMap parse(String statement) {
        Vec3 scale = Vec3.ONE;
        Vec3 offset = Vec3.ZERO;
        boolean clamp = false;
        String channel = "";
        String rest = statement;
        for (Matcher option = OPTION.matcher(rest); option.lookingAt(); option = OPTION.matcher(rest)) {
            boolean numbers = option.group(1) != null;
            String value = option.group(numbers ? 2 : 4).toLowerCase(Locale.ROOT);
            switch (option.group(numbers ? 1 : 3).toLowerCase(Locale.ROOT)) {
                case "s" -> scale = pair(value, 1);
                case "o" -> offset = pair(value, 0);
                case "clamp" -> clamp = value.equals("on");
                case "imfchan" -> channel = value;
                default -> {}
            }
            rest = rest.substring(option.end());
        }
        return new MtlMap(rest.replace("\\ ", " ").replace("\"", ""), scale, offset, clamp, channel);
    }

    private static Vec3 pair(String numbers, double missing) {
        LineWords words = new LineWords(numbers);
        return new Vec3(words.number(), words.hasNext() ? words.number() : missing, missing);
    }

    boolean isPlacedLike(MtlMap other) {
        return scale.equals(other.scale) && offset.equals(other.offset) && clamp == other.clamp;
    }

    double u(double written) {
        return offset.x() + scale.x() * written;
    }

    /** From OBJ's, which counts from the bottom, to one that counts from the top. */
    double v(double written) {
        return 1 - (offset.y() + scale.y() * written);
    }
}
