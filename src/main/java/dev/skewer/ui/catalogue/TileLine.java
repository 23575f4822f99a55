package dev.skewer.ui.catalogue;

import dev.skewer.editing.catalogue.CatalogueItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One line of the list: a section's heading if it has no items, or else a row of its tiles. */
record TileLine(TileSection section, List<CatalogueItem> items, int columns, boolean folded) {
    boolean isHeading() {
        return items.isEmpty();
    }

    /** A search shows its matches in folded sections too, and leaves out the sections that have none. */
    static List<TileLine> of(List<TileSection> sections, String query, Set<String> foldedKeys, int columns) {
        List<TileLine> lines = new ArrayList<>();
        boolean searching = !query.isBlank();
        Predicate<CatalogueItem> matches = CatalogueItem.matching(query);
        for (TileSection section : sections) {
            List<CatalogueItem> items =
                    searching ? section.items().stream().filter(matches).toList() : section.items();
            boolean folded = !searching && foldedKeys.contains(section.key());
            if (!searching || !items.isEmpty()) {
                lines.add(new TileLine(section, List.of(), columns, folded));
            }
            for (int from = 0; !folded && from < items.size(); from += columns) {
                lines.add(new TileLine(
                        section, items.subList(from, Math.min(items.size(), from + columns)), columns, false));
            }
        }
        return lines;
    }

    /** Whether the two look the same. */
    boolean showsAs(TileLine other) {
        return folded == other.folded
                && columns == other.columns
                && items.equals(other.items)
                && section.key().equals(other.section.key())
                && (!isHeading() || section.equals(other.section));
    }
}
