package dev.skewer.model;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A component together with those that it uses, and what follows from them without expanding anything. It stays the same
 * object until one of them changes, so its index and its mesh can be cached by identity.
 */
public final class Assembly {
    private final Component component;
    private final Map<String, Assembly> used;
    private final List<Placed> objects;
    private final long size;
    private final int depth;
    private final Bounds bounds;
    private final boolean lacksModels;
    private final boolean hasSensors;

    Assembly(Component component, Map<String, Assembly> used) {
        this.component = component;
        this.used = used;
        this.objects = List.copyOf(component.objects().all());
        Map<String, Integer> levels = new HashMap<>();
        long count = objects.size();
        int deepest = 0;
        Bounds all = Bounds.EMPTY;
        boolean missing = false;
        for (Placed placed : objects) {
            int level = 1 + levels.getOrDefault(placed.parent(), 0);
            levels.put(placed.id(), level);
            Assembly nested = nested(placed).orElse(null);
            count += nested == null ? 0 : nested.size;
            deepest = Math.max(deepest, level + (nested == null ? 0 : nested.depth));
            if (placed.isDrawn()) {
                all = all.union(
                        nested == null
                                ? placed.bounds()
                                : placed.worldFromLocal().apply(nested.bounds));
                missing |= nested == null ? placed.isStandIn() : nested.lacksModels;
            }
        }
        this.size = count;
        this.depth = deepest;
        this.bounds = all;
        this.lacksModels = missing;
        this.hasSensors = !component.objects().storedSensors().isEmpty()
                || used.values().stream().anyMatch(inner -> inner.hasSensors);
    }

    public Component component() {
        return component;
    }

    /** The component's own objects, in file order. */
    public List<Placed> objects() {
        return objects;
    }

    /** What one of the {@link #objects} is an instance of, if it is one. */
    public Optional<Assembly> nested(Placed object) {
        return object.form().component().map(used::get);
    }

    /** The number of parts at any depth, hidden or not. */
    public long size() {
        return size;
    }

    /** The levels of nesting below an instance. */
    public int depth() {
        return depth;
    }

    /** Bounds that hold the drawn parts, in the component's space. */
    public Bounds bounds() {
        return bounds;
    }

    /** Whether a drawn part stands in for a missing model. */
    public boolean lacksModels() {
        return lacksModels;
    }

    /** The cameras and scanners at any depth, in the component's space. */
    List<Placed> sensors() {
        List<Placed> sensors = new ArrayList<>();
        for (Placed object : hasSensors ? objects : List.<Placed>of()) {
            object.form().sensor().ifPresent(sensor -> sensors.add(object));
            nested(object).ifPresent(inner -> inner.sensors().forEach(part -> sensors.add(part.asPartOf(object))));
        }
        return sensors;
    }

    /** Visits the drawn parts at any depth, in the component's space and in file order. */
    public void forEachSurface(Consumer<Placed> action) {
        forEachPart(null, part -> {
            if (part.surface() != null) {
                action.accept(part);
            }
        });
    }

    /** Visits all parts of {@code instance} in file order; with null, as they stand in the component. */
    public void forEachPart(@Nullable Placed instance, Consumer<Placed> action) {
        Job.checkCancelled();
        for (Placed object : objects) {
            Placed part = instance == null ? object : object.asPartOf(instance);
            action.accept(part);
            nested(object).ifPresent(inner -> inner.forEachPart(part, action));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only decides whether to work it out again.
    boolean isOf(Component other, Map<String, Assembly> otherUsed) {
        return component == other && used.equals(otherUsed);
    }
}
