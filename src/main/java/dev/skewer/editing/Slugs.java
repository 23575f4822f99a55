package dev.skewer.editing;

import java.util.Locale;

/** Makes ids from names. */
public final class Slugs {
    private Slugs() {}

    /** "Rack bay 2" gives "rack-bay-2"; a name with no letter or digit gives {@code fallback}. */
    public static String of(String name, String fallback) {
        String slug = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return slug.isEmpty() ? fallback : slug;
    }
}
