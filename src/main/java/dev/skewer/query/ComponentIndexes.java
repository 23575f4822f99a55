package dev.skewer.query;

import dev.skewer.model.Assembly;
import dev.skewer.model.Placed;
import dev.skewer.picking.Instance;
import dev.skewer.picking.Pickable;
import dev.skewer.picking.Picker;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The one index of each component, which all its instances share for as long as any picker uses it. */
final class ComponentIndexes {
    private static final BinaryOperator<String> PART_ID = Placed::partId;
    private static final Map<Assembly, WeakReference<Picker<String>>> KNOWN =
            Collections.synchronizedMap(new WeakHashMap<>());

    private ComponentIndexes() {}

    /** What stands for an object in an index; null if nothing of it is drawn. {@code assembly} is that of an instance. */
    static @Nullable Pickable<String> entryOf(Placed placed, Optional<Assembly> assembly) {
        return assembly.isPresent() && placed.isDrawn()
                ? new Instance<>(placed.id(), of(assembly.get()), placed.worldFromLocal(), PART_ID)
                : ScenePicker.itemOf(placed);
    }

    private static Picker<String> of(Assembly assembly) {
        WeakReference<Picker<String>> known = KNOWN.get(assembly);
        Picker<String> index = known == null ? null : known.get();
        if (index == null) {
            index = Picker.of(assembly.objects().stream()
                    .map(placed -> entryOf(placed, assembly.nested(placed)))
                    .filter(Objects::nonNull)
                    .toList());
            KNOWN.put(assembly, new WeakReference<>(index));
        }
        return index;
    }
}
