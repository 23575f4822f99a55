package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.PriceList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edits to the scene's prices. */
public final class PriceEdits {
    private PriceEdits() {}

    /** Puts {@code price} in the place of {@code old}. One with neither an amount nor an article number is not kept. */
    public static Edit set(@Nullable Price old, Price price, String currency) {
        return before -> {
            List<Price> all = new ArrayList<>(before.scene().prices().all());
            int index = all.indexOf(old);
            all.remove(old);
            if (price.amount() != null || !price.article().isEmpty()) {
                all.add(index < 0 ? all.size() : index, price);
            }
            return before.with(before.scene().withPrices(new PriceList(currency, all)));
        };
    }
}
