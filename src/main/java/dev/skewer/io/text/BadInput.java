package dev.skewer.io.text;

import dev.skewer.scene.Limits;
import dev.skewer.units.Decimals;
import java.util.List;
import java.util.stream.Collectors;

/** What is wrong with the input, and where. Readers throw it; whoever opened the file adds the file's name. */
public final class BadInput extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    public BadInput(String place, String cause) {
        super(place.isEmpty() ? cause : place + ": " + cause);
    }

    /** {@code cause} with its place, unless it has one already. */
    public static BadInput at(String place, IllegalArgumentException cause) {
        return cause instanceof BadInput placed ? placed : new BadInput(place, String.valueOf(cause.getMessage()));
    }

    /** The user's text in quotes, cut short and without control characters, so that a message stays one line. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return '"' + printable(shown) + '"';
    }

    /** With a question mark for each control character. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** Two or more choices, for a message: "a, b and c". */
    public static String listed(List<String> choices) {
        int last = choices.size() - 1;
        return String.join(", ", choices.subList(0, last)) + " and " + choices.get(last);
    }

    public static double requireCoordinate(double value) {
        return requireWithinLimit(value, "coordinate");
    }

    /** For a number that may be no coordinate, such as an angle or a share. The same limit holds. */
    public static double requireNumber(double value) {
        return requireWithinLimit(value, "number");
    }

    private static double requireWithinLimit(double value, String kind) {
        if (!Limits.allows(value)) {
            throw new IllegalArgumentException(
                    Double.isFinite(value)
                            ? Decimals.exact(value) + " is beyond the limit of 10^12 for a " + kind
                            : "a " + kind + " must be finite and within the limit of 10^12, but is " + value);
        }
        return value;
    }

    public static void requireObjects(long count) {
        requireAtMost(count, Limits.OBJECTS, "objects");
    }

    public static void requireTriangles(long count) {
        requireAtMost(count, Limits.TRIANGLES, "triangles");
    }

    public static void requireNesting(int levels) {
        requireAtMost(levels, Limits.NESTING, "levels of nesting");
    }

    private static void requireAtMost(long count, long limit, String things) {
        if (count > limit) {
            throw new IllegalArgumentException("more than the limit of " + Decimals.count(limit) + " " + things);
        }
    }

    /** The first few of {@code names}, quoted, and how many more there are. */
    public static String quoteSome(List<String> names) {
        int shown = Math.min(names.size(), 5);
        return names.stream().limit(shown).map(BadInput::quote).collect(Collectors.joining(", "))
                + (shown == names.size() ? "" : " and " + Decimals.count(names.size() - shown) + " more");
    }
}
