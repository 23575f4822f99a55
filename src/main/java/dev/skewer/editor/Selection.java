package dev.skewer.editor;

import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is selected: objects and other things, each in the order they were chosen. The last object is the active one.
 */
public final class Selection {
    public static final Selection NONE = new Selection(List.of(), List.of());

    private final List<String> ids;
    private final Set<String> lookup;
    private final List<Thing> things;

    /** The last answer of {@link #in}: one edit asks many times, and finding 100,000 objects takes a while. */
    private volatile @Nullable Found found;

    private record Found(Hierarchy objects, List<Placed> selected) {}

    private Selection(Collection<String> ids, Collection<Thing> things) {
        Set<String> distinct = new HashSet<>(2 * ids.size());
        this.ids = ids.stream().filter(distinct::add).toList();
        this.lookup = Collections.unmodifiableSet(distinct);
        this.things = things.stream().distinct().toList();
    }

    public static Selection of(String id) {
        return of(List.of(id));
    }

    public static Selection of(Thing thing) {
        return of(List.of(), List.of(thing));
    }

    public static Selection of(Collection<String> ids) {
        return of(ids, List.of());
    }

    public static Selection of(Collection<String> ids, Collection<Thing> things) {
        return new Selection(ids, things);
    }

    /** The ids of the selected objects. */
    public List<String> ids() {
        return ids;
    }

    /** The same, to look ids up in. */
    Set<String> idSet() {
        return lookup;
    }

    /** Those of the selected objects that a scene has. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    List<Placed> in(Hierarchy objects) {
        Found last = found;
        if (last == null || last.objects != objects) {
            last = new Found(
                    objects,
                    ids.stream().map(objects::find).filter(Objects::nonNull).toList());
            found = last;
        }
        return last.selected;
    }

    public List<Thing> things() {
        return things;
    }

    /** The one thing that is selected, if no object is. */
    public Optional<Thing> soleThing() {
        return ids.isEmpty() && things.size() == 1 ? Optional.of(things.get(0)) : Optional.empty();
    }

    public Optional<String> active() {
        return ids.isEmpty() ? Optional.empty() : Optional.of(ids.get(ids.size() - 1));
    }

    public boolean isActive(String id) {
        return active().filter(id::equals).isPresent();
    }

    public boolean contains(String id) {
        return lookup.contains(id);
    }

    public boolean contains(Thing thing) {
        return things.contains(thing);
    }

    public boolean isEmpty() {
        return ids.isEmpty() && things.isEmpty();
    }

    public boolean hasObjects() {
        return !ids.isEmpty();
    }

    /** The number of selected objects. */
    public int size() {
        return ids.size();
    }

    public Selection plus(Collection<String> more) {
        return new Selection(Stream.concat(ids.stream(), more.stream()).toList(), things);
    }

    public Selection minus(Collection<String> fewer) {
        Set<String> dropped = new HashSet<>(fewer);
        return keeping(id -> !dropped.contains(id), thing -> true);
    }

    public Selection toggling(String id) {
        return contains(id) ? minus(List.of(id)) : plus(List.of(id));
    }

    public Selection withThings(Collection<Thing> others) {
        return new Selection(ids, others);
    }

    Selection renamed(UnaryOperator<String> newId) {
        return new Selection(
                ids.stream().map(newId).toList(),
                things.stream()
                        .map(thing -> thing.isPart()
                                ? new Thing(thing.kind(), newId.apply(thing.id()), thing.number())
                                : thing)
                        .toList());
    }

    Selection keeping(Predicate<String> object, Predicate<Thing> thing) {
        return ids.stream().allMatch(object) && things.stream().allMatch(thing)
                ? this
                : new Selection(
                        ids.stream().filter(object).toList(),
                        things.stream().filter(thing).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection selection
                && (this == other || (ids.equals(selection.ids) && things.equals(selection.things)));
    }

    @Override
    public int hashCode() {
        return Objects.hash(ids, things);
    }
}
