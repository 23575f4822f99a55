package dev.skewer.editor;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The selected objects, in the order they were chosen. The last is the active one. */
public final class Selection {
    public static final Selection NONE = new Selection(List.of());

    private final List<String> ids;
    private final Set<String> lookup;

    private Selection(Collection<String> ids) {
        this.lookup = new LinkedHashSet<>(ids);
        this.ids = List.copyOf(lookup);
    }

    public static Selection of(String id) {
        return new Selection(List.of(id));
    }

    public static Selection of(Collection<String> ids) {
        return new Selection(ids);
    }

    public List<String> ids() {
        return ids;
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

    public boolean isEmpty() {
        return ids.isEmpty();
    }

    public int size() {
        return ids.size();
    }

    public Selection plus(Collection<String> more) {
        return new Selection(Stream.concat(ids.stream(), more.stream()).toList());
    }

    public Selection minus(Collection<String> fewer) {
        Set<String> dropped = new HashSet<>(fewer);
        return keeping(id -> !dropped.contains(id));
    }

    public Selection toggling(String id) {
        return contains(id) ? minus(List.of(id)) : plus(List.of(id));
    }

    Selection keeping(Predicate<String> keep) {
        return ids.stream().allMatch(keep)
                ? this
                : new Selection(ids.stream().filter(keep).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection selection && (this == other || ids.equals(selection.ids));
    }

    @Override
    public int hashCode() {
        return ids.hashCode();
    }
}
