package dev.skewer.editing.catalogue;

import dev.skewer.model.Component;
import dev.skewer.model.Parameters;
import java.util.List;
import java.util.Map;

/** Builds a thing from a few numbers, which its component keeps as {@link Parameters}. */
public sealed interface Recipe permits PalletRacking, Shelving, Stairs {
    static List<Recipe> all() {
        return List.of(new PalletRacking(), new Shelving(), new Stairs());
    }

    /** Its name in scene files. */
    String kind();

    /** Further words that find it. */
    String keywords();

    List<Parameter> parameters();

    /** The components that it is made of, each after those it uses; the last is the whole. */
    List<Component> build(Map<String, Double> numbers);
}
