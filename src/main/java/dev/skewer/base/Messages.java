package dev.skewer.base;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts the user's own text into a message. */
public final class Messages {
    private static final int MAX_QUOTE_LENGTH = 60;

    private Messages() {}

    /** The user's text in quotes, cut short and without control characters, so that a message stays one line. */
    public static String quote(String text) {
        String shown = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "…" : text;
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

    /** The first few of {@code names}, quoted, and how many more there are. */
    public static String quoteSome(List<String> names) {
        int shown = Math.min(names.size(), 5);
        return names.stream().limit(shown).map(Messages::quote).collect(Collectors.joining(", "))
                + (shown == names.size() ? "" : String.format(Locale.ROOT, " and %,d more", names.size() - shown));
    }
}
