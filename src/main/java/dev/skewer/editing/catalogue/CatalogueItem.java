package dev.skewer.editing.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Something that the catalogue offers.
 *
 * @param keywords further words that find it
 */
public record CatalogueItem(String name, String keywords, Source source) {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    /** Where the thing comes from. Equal sources give equal things. */
    public interface Source {
        /** May be slow. The scene holds one instance, whose base has its middle at the origin. */
        Loaded load(Progress progress);

        /** False if it is too large to read for a thumbnail alone. */
        default boolean isQuickToLoad() {
            return true;
        }
    }

    /** Folds the keywords once, since a search runs over thousands of items at each key. */
    public CatalogueItem {
        keywords = folded(name + " " + keywords);
    }

    /** Whether each word of the query is part of an item's name or keywords, in any case and with or without accents. */
    public static Predicate<CatalogueItem> matching(String query) {
        List<String> words = SPACES.splitAsStream(folded(query)).toList();
        return item -> words.stream().allMatch(item.keywords::contains);
    }

    private static String folded(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** Puts first the item with just that name, then those whose names hold it, then those found by other words. */
    public static Comparator<CatalogueItem> bestFor(String query) {
        String wanted = folded(query).strip();
        return Comparator.comparingInt(item -> {
            // The keywords start with the folded name.
            int at = item.keywords.indexOf(wanted);
            return item.name.equalsIgnoreCase(query.strip()) ? 0 : at >= 0 && at < item.name.length() ? 1 : 2;
        });
    }
}
