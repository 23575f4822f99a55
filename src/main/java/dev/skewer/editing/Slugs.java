package dev.skewer.editing;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes ids from names. */
public final class Slugs {
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Slugs() {}

    /** "Rack bay 2" gives "rack-bay-2"; a name with no letter or digit gives {@code fallback}. */
    public static String of(String name, String fallback) {
        String slug = SEPARATORS
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
        return slug.isEmpty() ? fallback : slug;
    }
}
