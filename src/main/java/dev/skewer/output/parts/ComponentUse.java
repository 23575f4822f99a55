package dev.skewer.output.parts;

import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.document.Price;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The visible instances of one component. */
final class ComponentUse {
    private static final int MAX_SCALES_NAMED = 10;

    /** The ids of the scene's top-level things that are or hold an instance. */
    final List<String> objects = new ArrayList<>();

    /** The components that hold one. */
    final Set<String> usedBy = new LinkedHashSet<>();

    private final Assembly assembly;
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();
    private final Map<List<Vec3>, Copies> byStretch = new LinkedHashMap<>();

    /** Instances that differ only in place, turn and mirroring, and so have parts of equal sizes. No price round them covers the {@code charged} ones. */
    record Copies(Transform worldFromLocal, long quantity, long charged) {
        private Copies plus(Copies more) {
            return new Copies(worldFromLocal, quantity + more.quantity, charged + more.charged);
        }
    }

    ComponentUse(Assembly assembly) {
        this.assembly = assembly;
        note(assembly.component().userData().notes());
    }

    void add(Copies copies, Map<String, String> theirNotes) {
        Vec3 x = copies.worldFromLocal.column(Axis.X).normalized();
        Vec3 y = copies.worldFromLocal.column(Axis.Y).normalized();
        Vec3 z = copies.worldFromLocal.column(Axis.Z).normalized();
        Vec3 shear = new Vec3(x.dot(y), y.dot(z), z.dot(x));
        byStretch.merge(
                List.of(rounded(Measures.scaleOf(copies.worldFromLocal)), rounded(shear)), copies, Copies::plus);
        note(theirNotes);
    }

    Collection<Copies> copies() {
        return byStretch.values();
    }

    /** One row. It has the size that all instances share; or else the definition's, and a note of their scales. */
    PartRow row(@Nullable String within, @Nullable Price price, Supplier<List<String>> holders) {
        Map<Vec3, Long> byScale = new LinkedHashMap<>();
        byStretch.forEach((stretch, copies) -> byScale.merge(stretch.get(0), copies.quantity, Long::sum));
        Map<String, String> texts = new LinkedHashMap<>();
        notes.forEach((title, values) -> texts.put(title, String.join(", ", values)));
        Vec3 size = Measures.sizeOf(assembly.bounds());
        if (byScale.size() == 1) {
            size = size.times(byScale.keySet().iterator().next());
        } else {
            texts.merge(PartRow.SCALES, describe(byScale), (own, ours) -> own + ", " + ours);
        }
        long quantity = byScale.values().stream().mapToLong(Long::longValue).sum();
        return new PartRow(
                assembly.component().id(),
                assembly.component().name(),
                assembly.component().name(),
                "component",
                within,
                quantity,
                size,
                null,
                null,
                texts,
                price,
                copies().stream().mapToLong(Copies::charged).sum(),
                holders);
    }

    private static String describe(Map<Vec3, Long> byScale) {
        return byScale.entrySet().stream()
                        .limit(MAX_SCALES_NAMED)
                        .map(entry -> entry.getValue() + " at "
                                + Decimals.exact(entry.getKey().map(factor -> Math.rint(factor * 1e4) / 1e4), " × "))
                        .collect(Collectors.joining(", "))
                + (byScale.size() > MAX_SCALES_NAMED ? ", and others" : "");
    }

    private void note(Map<String, String> more) {
        more.forEach((title, value) -> {
            if (!value.isBlank()) {
                notes.computeIfAbsent(title, unused -> new LinkedHashSet<>()).add(value);
            }
        });
    }

    /** So that the rounding of a turn does not part equal things. Adding 0 never gives −0. */
    private static Vec3 rounded(Vec3 vector) {
        return vector.map(value -> Math.rint(value * 1e9) / 1e9 + 0.0);
    }
}
