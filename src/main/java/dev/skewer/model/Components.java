package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's components, in file order. None holds itself, names one that is absent, or multiplies past the {@link Limits}. */
public final class Components {
    public static final Components NONE = new Components(List.of(), Map.of());

    private final List<Component> all;
    private final Map<String, Assembly> assemblies;

    private Components(List<Component> all, Map<String, Assembly> assemblies) {
        this.all = all;
        this.assemblies = assemblies;
    }

    /**
     * These components, in any order.
     *
     * @throws UserError if they break one of the rules above
     */
    public static Components of(List<Component> components) {
        return NONE.replacedBy(components);
    }

    public List<Component> all() {
        return all;
    }

    /** Each before all that it holds, since it is deeper than they are. */
    public List<Component> outermostFirst() {
        return all.stream()
                .sorted(Comparator.comparingInt(
                        component -> -assembly(component.id()).depth()))
                .toList();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public Optional<Component> find(String id) {
        return Optional.ofNullable(assemblies.get(id)).map(Assembly::component);
    }

    public Component get(String id) {
        return assembly(id).component();
    }

    public Assembly assembly(String id) {
        Assembly assembly = assemblies.get(id);
        if (assembly == null) {
            throw new NoSuchElementException("no component has the id \"" + id + "\"");
        }
        return assembly;
    }

    Optional<Assembly> assemblyOf(Placed instance) {
        return instance.form().component().map(assemblies::get);
    }

    /** Adds a component, or replaces the one with its id. */
    public Components with(Component component) {
        return with(List.of(component));
    }

    public Components with(Collection<Component> components) {
        Map<String, Component> next = new LinkedHashMap<>();
        Stream.concat(all.stream(), components.stream()).forEach(component -> next.put(component.id(), component));
        return replacedBy(List.copyOf(next.values()));
    }

    public Components without(String id) {
        return replacedBy(
                all.stream().filter(component -> !component.id().equals(id)).toList());
    }

    /** Only these and those that they use. */
    public Components keeping(Collection<String> ids) {
        Set<String> needed = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(ids); !open.isEmpty(); ) {
            String id = open.remove();
            if (needed.add(id)) {
                open.addAll(get(id).objects().componentsInUse());
            }
        }
        return replacedBy(all.stream()
                .filter(component -> needed.contains(component.id()))
                .toList());
    }

    /** The ids of those that are new since {@code earlier}, or in which something has changed at any depth. */
    @SuppressWarnings("ReferenceEquality") // An assembly is the same object until it changes.
    public List<String> changedSince(Components earlier) {
        return earlier == this
                ? List.of()
                : all.stream()
                        .map(Component::id)
                        .filter(id -> assemblies.get(id) != earlier.assemblies.get(id))
                        .toList();
    }

    private Components replacedBy(List<Component> components) {
        Resolver resolver = new Resolver(components);
        components.forEach(resolver::resolve);
        return new Components(List.copyOf(components), resolver.resolved);
    }

    /** Makes each assembly after those that it uses, and keeps the ones that have not changed. */
    private final class Resolver {
        final Map<String, Assembly> resolved = new HashMap<>();
        private final Map<String, Component> byId = new HashMap<>();
        private final List<String> path = new ArrayList<>();

        Resolver(List<Component> components) {
            for (Component component : components) {
                if (byId.put(component.id(), component) != null) {
                    throw new UserError("Duplicate id: two components have the id \"" + component.id() + "\"");
                }
            }
        }

        Assembly resolve(Component component) {
            Assembly known = resolved.get(component.id());
            if (known != null) {
                return known;
            }
            enter(component);
            Map<String, Assembly> used = new HashMap<>();
            for (String id : component.objects().componentsInUse()) {
                Component inner = byId.get(id);
                if (inner == null) {
                    throw new UserError("The component \"" + component.id() + "\" holds an instance of \"" + id
                            + "\", but no component has that id");
                }
                used.put(id, resolve(inner));
            }
            path.remove(path.size() - 1);
            Assembly old = assemblies.get(component.id());
            Assembly assembly = old != null && old.isOf(component, used) ? old : new Assembly(component, used);
            Limits.require(
                    "The component \"" + component.id() + "\"", assembly.size(), assembly.depth(), assembly.bounds());
            resolved.put(component.id(), assembly);
            return assembly;
        }

        private void enter(Component component) {
            int first = path.indexOf(component.id());
            path.add(component.id());
            if (first >= 0) {
                throw new UserError("The component \"" + component.id() + "\" cannot hold itself; that is a cycle: "
                        + String.join(" > ", path.subList(first, path.size())));
            }
            Limits.require("The component \"" + path.get(0) + "\"", 0, path.size() - 1, Bounds.EMPTY);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Components same && all.equals(same.all);
    }

    @Override
    public int hashCode() {
        return all.size();
    }
}
