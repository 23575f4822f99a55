package dev.skewer.ui.catalogue;

import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.FolderListing;
import dev.skewer.editing.catalogue.KitFolder;
import java.util.List;
import java.util.Optional;

/**
 * The items under one heading.
 *
 * @param key names it for as long as the window is open
 * @param note a line under the heading, or empty
 * @param folder the user's folder that it lists, if it lists one
 */
record TileSection(String key, String title, List<CatalogueItem> items, String note, Optional<KitFolder> folder) {
    static TileSection of(String title, List<CatalogueItem> items) {
        return new TileSection(title, title, items, "", Optional.empty());
    }

    static TileSection of(KitFolder folder, FolderListing listing) {
        return new TileSection(keyOf(folder), folder.name(), listing.items(), listing.note(), Optional.of(folder));
    }

    static String keyOf(KitFolder folder) {
        return folder.path().toString();
    }
}
