package dev.skewer.scene;

import dev.skewer.concurrent.Cancellation;
import dev.skewer.geometry.Bounds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * The tree of a scene's objects, and the components that its instances use. Each edit returns a new tree that shares all it
 * left alone. A null parent is the top level.
 *
 * <p>The parts of instances are not stored. They can be looked up by id, but are not edited, and are visited only by
 * the methods that say so.
 */
public final class Hierarchy {
    public static final Hierarchy EMPTY =
            new Hierarchy(PlacedMap.EMPTY, TreePMap.empty(), HashTreePMap.empty(), FormIndex.EMPTY, Components.NONE);

    private final PlacedMap objects;
    private final TreePMap<Long, String> topLevel;
    private final PMap<String, TreePMap<Long, String>> children;
    private final FormIndex instances;
    private final Components components;

    private Hierarchy(
            PlacedMap objects,
            TreePMap<Long, String> topLevel,
            PMap<String, TreePMap<Long, String>> children,
            FormIndex instances,
            Components components) {
        this.objects = objects;
        this.topLevel = topLevel;
        this.children = children;
        this.instances = instances;
        this.components = components;
    }

    public Components components() {
        return components;
    }

    public Hierarchy withComponents(Components next) {
        return new Hierarchy(objects, topLevel, children, instances, next);
    }

    public Optional<Assembly> assemblyOf(Placed instance) {
        return components.assemblyOf(instance);
    }

    /** The ids of the components of which it stores an instance. */
    public Set<String> componentsInUse() {
        return instances.byComponent().keySet();
    }

    /** The ids of the stored instances of a component, in no set order. */
    public Set<String> instancesOf(String component) {
        return instances.of(component);
    }

    /** How many instances of each component there are, at any depth and hidden or not. */
    public Map<String, Long> instanceCounts() {
        Map<String, Long> counts = new HashMap<>();
        componentsInUse().forEach(id -> counts.put(id, (long) instancesOf(id).size()));
        // A component is deeper than all that it holds, so its own count is complete when its turn comes.
        components.all().stream()
                .sorted(Comparator.comparingInt(
                        component -> -components.assembly(component.id()).depth()))
                .forEach(outer -> outer.objects()
                        .componentsInUse()
                        .forEach(id -> counts.merge(
                                id,
                                counts.getOrDefault(outer.id(), 0L)
                                        * outer.objects().instancesOf(id).size(),
                                Long::sum)));
        return counts;
    }

    /** The ids of the stored cameras and scanners, in no set order. */
    public Set<String> storedSensors() {
        return instances.sensors();
    }

    /** The same without its sensors, in components too. */
    public Hierarchy withoutSensors() {
        Hierarchy rest = this;
        for (String id : storedSensors()) {
            rest = rest.remove(id);
        }
        List<Component> changed = components.all().stream()
                .filter(component -> !component.objects().storedSensors().isEmpty())
                .map(component -> component.withObjects(component.objects().withoutSensors()))
                .toList();
        return changed.isEmpty() ? rest : rest.withComponents(components.with(changed));
    }

    public long sizeWithParts() {
        return size()
                + componentsInUse().stream()
                        .mapToLong(id ->
                                instancesOf(id).size() * components.assembly(id).size())
                        .sum();
    }

    public int size() {
        return objects.size();
    }

    public boolean contains(String id) {
        return find(id) != null;
    }

    public boolean isPart(String id) {
        return part(id) != null;
    }

    /** Whether a stored object has taken the id of a part. */
    public boolean hidesPart(String id) {
        return Part.find(this, id) != null && stored(id) != null;
    }

    /** The instance whose component holds this part; empty for a stored object. */
    public Optional<Placed> instanceHolding(String id) {
        return Optional.ofNullable(part(id)).map(Part::instance);
    }

    @Nullable
    Placed stored(String id) {
        return objects.get(id);
    }

    private @Nullable Part part(String id) {
        return components.isEmpty() || id.indexOf('/') < 0 || stored(id) != null ? null : Part.find(this, id);
    }

    public @Nullable Placed find(String id) {
        Placed stored = stored(id);
        Part part = stored == null ? part(id) : null;
        return part == null ? stored : part.placed();
    }

    public Placed get(String id) {
        Placed placed = find(id);
        if (placed == null) {
            throw new NoSuchElementException("no object has the id \"" + id + "\"");
        }
        return placed;
    }

    /** The ids directly under {@code parent}, in file order. An instance's parts are not among its children. */
    public Collection<String> childrenOf(@Nullable String parent) {
        Part part = parent == null ? null : part(parent);
        return part == null ? ranked(parent).values() : part.children();
    }

    /** The ids of an instance's top-level parts, in file order; none for any other object. */
    public List<String> partsOf(String id) {
        Placed instance = get(id);
        return assemblyOf(instance)
                .map(assembly ->
                        Part.idsIn(instance, assembly.component().objects().childrenOf(null)))
                .orElse(List.of());
    }

    /** Every object, in file order: each parent before its children. */
    public List<Placed> all() {
        List<Placed> all = new ArrayList<>(size());
        childrenOf(null).forEach(id -> walk(id, all::add));
        return all;
    }

    /** Visits every object in no set order, which is quicker than {@link #all}. */
    public void forEach(Consumer<Placed> action) {
        objects.forEach(action);
    }

    /** Visits an object and all inside it, in file order. */
    public void walk(String id, Consumer<Placed> action) {
        walk(get(id), action);
    }

    /** The same for an object of this tree that is at hand. */
    public void walk(Placed placed, Consumer<Placed> action) {
        Cancellation.check();
        action.accept(placed);
        if (children.containsKey(placed.id()) || isPart(placed.id())) {
            childrenOf(placed.id()).forEach(child -> walk(child, action));
        }
    }

    /** As {@link #walk}, with each instance followed by its parts at any depth. */
    public void walkWithParts(String id, Consumer<Placed> action) {
        walk(id, placed -> {
            action.accept(placed);
            assemblyOf(placed).ifPresent(assembly -> assembly.forEachPart(placed, action));
        });
    }

    /** Visits every object and part, in file order. */
    public void forEachWithParts(Consumer<Placed> action) {
        childrenOf(null).forEach(id -> walkWithParts(id, action));
    }

    /** Visits what is stored: the objects, and then each component's own, once however often it is used. */
    public void forEachDefined(Consumer<Placed> action) {
        forEach(action);
        components.all().forEach(component -> component.objects().forEach(action));
    }

    /** World bounds that hold an object's own shape, or an instance's drawn parts. Those of a turned instance may be loose. */
    public Bounds boundsOf(Placed placed) {
        return assemblyOf(placed)
                .map(assembly -> placed.worldFromLocal().apply(assembly.bounds()))
                .orElseGet(placed::bounds);
    }

    /** The same scene with each instance as a group that stores its parts under their ids. */
    public Hierarchy exploded() {
        if (components.isEmpty()) {
            return this;
        }
        Hierarchy[] flat = {EMPTY};
        forEachWithParts(placed -> flat[0] = flat[0].add(placed.object().exploded(), placed.parent()));
        return flat[0];
    }

    /** The object's ancestors from the top level down, then the object itself. */
    public List<Placed> pathTo(String id) {
        List<Placed> path = new ArrayList<>();
        for (String step = id; step != null; step = get(step).parent()) {
            path.add(get(step));
        }
        Collections.reverse(path);
        return path;
    }

    /** The instances and whole groups round an object, from the outermost in. */
    public List<Placed> wholesAround(String id) {
        List<Placed> path = pathTo(id);
        return path.subList(0, path.size() - 1).stream()
                .filter(step -> step.object().isWhole())
                .toList();
    }

    /** An object's name after those of the wholes round it: "Rack 3 › Beam". */
    public String fullName(String id) {
        return Stream.concat(wholesAround(id).stream(), Stream.of(get(id)))
                .map(Placed::name)
                .collect(Collectors.joining(" › "));
    }

    /** Compares ids by where their objects stand in the file. */
    public Comparator<String> fileOrder() {
        return (a, b) -> {
            Placed one = get(a);
            Placed other = get(b);
            if (Objects.equals(one.parent(), other.parent())) {
                return Long.compare(one.rank(), other.rank());
            }
            List<Placed> first = pathTo(a);
            List<Placed> second = pathTo(b);
            for (int level = 0; level < Math.min(first.size(), second.size()); level++) {
                int order =
                        Long.compare(first.get(level).rank(), second.get(level).rank());
                if (order != 0) {
                    return order;
                }
            }
            return Integer.compare(first.size(), second.size());
        };
    }

    /** Every object that differs from {@code earlier}, in what it inherits too. Its time grows with the changes. */
    public List<Change> changesSince(Hierarchy earlier) {
        return objects.changesSince(earlier.objects);
    }

    /** As {@link #changesSince}, and each instance whose component has changed, though its own fields have not. */
    public List<Change> changesWithInstancesSince(Hierarchy earlier) {
        List<Change> changes = objects.changesSince(earlier.objects);
        for (String component : components.changedSince(earlier.components)) {
            for (String id : instancesOf(component)) {
                Placed instance = get(id);
                if (instance.equals(earlier.stored(id))) {
                    changes.add(new Change(id, instance, instance));
                }
            }
        }
        return changes;
    }

    /** True only if no object was added, removed, reparented or made another kind of thing since {@code earlier}. False proves nothing. */
    @SuppressWarnings("ReferenceEquality")
    public boolean sharesStructureWith(Hierarchy earlier) {
        return topLevel == earlier.topLevel && children == earlier.children && instances == earlier.instances;
    }

    /** Adds {@code object} as the last child of {@code parent}. */
    public Hierarchy add(SceneObject object, @Nullable String parent) {
        if (stored(object.id()) != null) {
            throw new IllegalArgumentException("the id \"" + object.id() + "\" is used twice");
        }
        return attach(object, parent).with(instances.with(object));
    }

    /** Changes one object's own fields, except its id. Its descendants follow. */
    public Hierarchy update(String id, UnaryOperator<SceneObject> change) {
        Placed old = editable(id);
        SceneObject object = change.apply(old.object());
        if (!object.id().equals(id)) {
            throw new IllegalArgumentException("an object's id cannot change");
        }
        if (object.equals(old.object())) {
            return this;
        }
        PlacedMap updated = resolve(objects, old, Placed.under(parentNamed(old.parent()), object, old.rank()));
        boolean sameComponent = object.form().kind() == old.object().form().kind()
                && object.form().component().equals(old.object().form().component());
        FormIndex index =
                sameComponent ? instances : instances.without(old.object()).with(object);
        return new Hierarchy(updated, topLevel, children, index, components);
    }

    /** Applies {@code change} to all that {@link #forEachDefined} visits. */
    public Hierarchy updateDefined(UnaryOperator<SceneObject> change) {
        Hierarchy result = this;
        for (Placed placed : all()) {
            result = result.update(placed.id(), change);
        }
        List<Component> changed = new ArrayList<>();
        for (Component component : components.all()) {
            Hierarchy updated = component.objects().updateDefined(change);
            if (!updated.equals(component.objects())) {
                changed.add(component.withObjects(updated));
            }
        }
        return changed.isEmpty() ? result : result.withComponents(components.with(changed));
    }

    /** Removes an object and all inside it. */
    public Hierarchy remove(String id) {
        Hierarchy rest = detach(editable(id));
        FormIndex keptInstances = instances;
        PlacedMap keptObjects = rest.objects;
        PMap<String, TreePMap<Long, String>> keptChildren = rest.children;
        List<Placed> removed = new ArrayList<>();
        walk(id, removed::add);
        for (Placed placed : removed) {
            keptObjects = keptObjects.without(placed.id());
            keptChildren = keptChildren.minus(placed.id());
            keptInstances = keptInstances.without(placed.object());
        }
        return new Hierarchy(keptObjects, rest.topLevel, keptChildren, keptInstances, components);
    }

    /** Makes an object the last child of {@code parent}, with {@code placement} in that parent's space. */
    public Hierarchy reparent(String id, @Nullable String parent, Placement placement) {
        if (parent != null && pathTo(parent).stream().anyMatch(step -> step.id().equals(id))) {
            throw new IllegalArgumentException("\"" + get(id).name() + "\" cannot go inside itself");
        }
        Placed old = editable(id);
        return detach(old).attach(old.object().withPlacement(placement), parent);
    }

    /** Gives a stored object an id that is free. It keeps its place and its children. */
    public Hierarchy rename(String id, String newId) {
        Placed old = editable(id);
        List<Placed> all = new ArrayList<>();
        walk(id, all::add);
        SceneObject object = old.object().withId(newId);
        Hierarchy rest = remove(id);
        Hierarchy result = rest.attach(object, old.parent(), old.rank()).with(rest.instances.with(object));
        for (Placed inside : all.subList(1, all.size())) {
            result = result.add(inside.object(), id.equals(inside.parent()) ? newId : inside.parent());
        }
        return result;
    }

    private Hierarchy with(FormIndex index) {
        return new Hierarchy(objects, topLevel, children, index, components);
    }

    private Placed editable(String id) {
        Placed placed = get(id);
        if (isPart(id)) {
            throw new Refusal("“" + placed.name() + "” is part of a component; double-click it to go inside");
        }
        return placed;
    }

    private Hierarchy attach(SceneObject object, @Nullable String parent) {
        TreePMap<Long, String> siblings = ranked(parent);
        return attach(object, parent, siblings.isEmpty() ? 0 : siblings.lastKey() + 1);
    }

    private Hierarchy attach(SceneObject object, @Nullable String parent, long rank) {
        PlacedMap placed = resolve(objects, stored(object.id()), Placed.under(parentNamed(parent), object, rank));
        return withChildren(placed, parent, ranked(parent).plus(rank, object.id()));
    }

    private Hierarchy detach(Placed placed) {
        return withChildren(objects, placed.parent(), ranked(placed.parent()).minus(placed.rank()));
    }

    private Hierarchy withChildren(PlacedMap placed, @Nullable String parent, TreePMap<Long, String> ranked) {
        if (parent == null) {
            return new Hierarchy(placed, ranked, children, instances, components);
        }
        return new Hierarchy(
                placed,
                topLevel,
                ranked.isEmpty() ? children.minus(parent) : children.plus(parent, ranked),
                instances,
                components);
    }

    /** Stores {@code placed} in place of {@code old}, and passes on to its descendants whatever they inherit that has changed. */
    private PlacedMap resolve(PlacedMap into, @Nullable Placed old, Placed placed) {
        Cancellation.check();
        PlacedMap result = into.with(placed);
        boolean inheritanceChanged = old != null
                && (old.shown() != placed.shown()
                        || old.frozen() != placed.frozen()
                        || !old.worldFromLocal().equals(placed.worldFromLocal()));
        if (inheritanceChanged && children.containsKey(placed.id())) {
            for (String id : childrenOf(placed.id())) {
                Placed child = get(id);
                result = resolve(result, child, Placed.under(placed, child.object(), child.rank()));
            }
        }
        return result;
    }

    private @Nullable Placed parentNamed(@Nullable String parent) {
        return parent == null ? null : editable(parent);
    }

    private TreePMap<Long, String> ranked(@Nullable String parent) {
        return parent == null ? topLevel : children.getOrDefault(parent, TreePMap.empty());
    }

    /** Equal when no component differs, and no object, in its fields, its parent or its rank. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hierarchy tree
                && size() == tree.size()
                && components.equals(tree.components)
                && objects.holdsSameAs(tree.objects);
    }

    @Override
    public int hashCode() {
        return size();
    }
}
