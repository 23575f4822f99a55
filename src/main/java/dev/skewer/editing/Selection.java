package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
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
    private final List<Element> elements;

    /** The last answer of {@link #in}: one edit asks many times, and finding 100,000 objects takes a while. */
    private volatile @Nullable Found found;

    private record Found(Hierarchy objects, List<Placed> selected) {}

    private Selection(Collection<String> ids, Collection<Element> elements) {
        Set<String> distinct = new HashSet<>(2 * ids.size());
        this.ids = ids.stream().filter(distinct::add).toList();
        this.lookup = Collections.unmodifiableSet(distinct);
        this.elements = elements.stream().distinct().toList();
    }

    public static Selection of(String id) {
        return of(List.of(id));
    }

    public static Selection of(Element element) {
        return of(List.of(), List.of(element));
    }

    public static Selection of(Collection<String> ids) {
        return of(ids, List.of());
    }

    public static Selection of(Collection<String> ids, Collection<Element> elements) {
        return new Selection(ids, elements);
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
                    ids.parallelStream()
                            .map(objects::find)
                            .filter(Objects::nonNull)
                            .toList());
            found = last;
        }
        return last.selected;
    }

    public List<Element> elements() {
        return elements;
    }

    /** The one thing that is selected, if no object is. */
    public Optional<Element> soleElement() {
        return ids.isEmpty() && elements.size() == 1 ? Optional.of(elements.get(0)) : Optional.empty();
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

    public boolean contains(Element element) {
        return elements.contains(element);
    }

    public boolean isEmpty() {
        return ids.isEmpty() && elements.isEmpty();
    }

    public boolean hasObjects() {
        return !ids.isEmpty();
    }

    /** The number of selected objects. */
    public int size() {
        return ids.size();
    }

    public Selection plus(Collection<String> more) {
        return new Selection(Stream.concat(ids.stream(), more.stream()).toList(), elements);
    }

    public Selection minus(Collection<String> fewer) {
        Set<String> dropped = new HashSet<>(fewer);
        return keeping(id -> !dropped.contains(id), element -> true);
    }

    public Selection toggling(String id) {
        return contains(id) ? minus(List.of(id)) : plus(List.of(id));
    }

    public Selection withElements(Collection<Element> others) {
        return new Selection(ids, others);
    }

    Selection renamed(UnaryOperator<String> newId) {
        return new Selection(
                ids.stream().map(newId).toList(),
                elements.stream()
                        .map(element -> element.isSubObject()
                                ? new Element(element.kind(), newId.apply(element.id()), element.number())
                                : element)
                        .toList());
    }

    Selection keeping(Predicate<String> object, Predicate<Element> element) {
        return ids.stream().allMatch(object) && elements.stream().allMatch(element)
                ? this
                : new Selection(
                        ids.stream().filter(object).toList(),
                        elements.stream().filter(element).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection selection
                && (this == other || (ids.equals(selection.ids) && elements.equals(selection.elements)));
    }

    @Override
    public int hashCode() {
        return Objects.hash(ids, elements);
    }
}
