package dev.skewer.model.document;

import dev.skewer.geometry.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a scene's things cost. {@code currency} is any text, or empty. */
public record PriceList(String currency, List<Price> all) {
    public static final PriceList NONE = new PriceList("", List.of());

    public PriceList {
        all = List.copyOf(all);
    }

    public Optional<Price> ofComponent(String id) {
        return all.stream().filter(price -> id.equals(price.component())).findFirst();
    }

    /** One for this very size comes before one for any. */
    public Optional<Price> ofThing(String stem, Vec3 size) {
        return all.stream()
                .filter(price -> price.fits(stem, size))
                .min(Comparator.comparing(price -> price.size() == null));
    }
}
