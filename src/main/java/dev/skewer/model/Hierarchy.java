package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a scene's objects, and the components that its instances use. Each edit returns a new tree that shares all it
 * left alone. A null parent is the top level.
 *
 * <p>The parts of instances are not stored. They can be looked up by id, but are not edited, and are visited only by
 * the methods that say so.
 */
public final class Hierarchy {
    public static final Hierarchy EMPTY = new Hierarchy(ObjectTree.EMPTY, Components.NONE);

    private final ObjectTree tree;
    private final Components components;

    Hierarchy(ObjectTree tree, Components components) {
        this.tree = tree;
        this.components = components;
    }

    public Components components() {
        return components;
    }

    public Hierarchy withComponents(Components next) {
        return new Hierarchy(tree, next);
    }

    public Optional<Assembly> assemblyOf(Placed instance) {
        return components.assemblyOf(instance);
    }

    /** The ids of the components of which it stores an instance. */
    public Set<String> componentsInUse() {
        return tree.forms().byComponent().keySet();
    }

    /** The ids of the stored instances of a component, in no set order. */
    public Set<String> instancesOf(String component) {
        return tree.forms().of(component);
    }

    /** How many instances of each component there are, at any depth and hidden or not. */
    public Map<String, Long> instanceCounts() {
        Map<String, Long> counts = new HashMap<>();
        componentsInUse().forEach(id -> counts.put(id, (long) instancesOf(id).size()));
        for (Component outer : components.outermostFirst()) {
            long copies = counts.getOrDefault(outer.id(), 0L);
            for (String id : outer.objects().componentsInUse()) {
                counts.merge(id, copies * outer.objects().instancesOf(id).size(), Long::sum);
            }
        }
        return counts;
    }

    /** The ids of the stored cameras and scanners, in no set order. */
    public Set<String> storedSensors() {
        return tree.forms().sensors();
    }

    /** The ids of the storeys, in no set order. */
    public Set<String> storeyIds() {
        return tree.forms().storeys();
    }

    /** The ids of the stored walls, slabs, roofs and stairs, in no set order. */
    public Set<String> builtIds() {
        return tree.forms().built();
    }

    public long sizeWithParts() {
        return size()
                + componentsInUse().stream()
                        .mapToLong(id ->
                                instancesOf(id).size() * components.assembly(id).size())
                        .sum();
    }

    public int size() {
        return tree.byId().size();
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
        return tree.byId().get(id);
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
        return part == null ? tree.childrenOf(parent).values() : part.children();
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
        tree.byId().forEach(action);
    }

    /** Visits an object and all inside it, in file order. */
    public void walk(String id, Consumer<Placed> action) {
        walk(get(id), action);
    }

    /** The same for an object of this tree that is at hand. */
    public void walk(Placed placed, Consumer<Placed> action) {
        Job.checkCancelled();
        action.accept(placed);
        if (tree.hasChildren(placed.id()) || isPart(placed.id())) {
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

    /** The option that an object is in, by its own field or an ancestor's; null if it is in all, or there is no such object. */
    public @Nullable String optionOf(@Nullable String id) {
        Placed placed = id == null ? null : find(id);
        String own = placed == null ? null : placed.object().option();
        return placed == null || own != null ? own : optionOf(placed.parent());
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
        return new FileOrder(this);
    }

    /** Quicker than sorting by {@link #fileOrder}, which looks up both objects for each comparison. */
    public List<String> inFileOrder(Collection<String> ids) {
        return new FileOrder(this).sorted(ids);
    }

    /** Every object that differs from {@code earlier}, in what it inherits too. Its time grows with the changes. */
    public List<Change> changesSince(Hierarchy earlier) {
        return tree.byId().changesSince(earlier.tree.byId());
    }

    /** As {@link #changesSince}, and each instance whose component has changed, though its own fields have not. */
    public List<Change> changesWithInstancesSince(Hierarchy earlier) {
        List<Change> changes = changesSince(earlier);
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
    public boolean sharesStructureWith(Hierarchy earlier) {
        return tree.sharesStructureWith(earlier.tree);
    }

    /** Adds {@code object} as the last child of {@code parent}. */
    public Hierarchy add(SceneObject object, @Nullable String parent) {
        return add(object, parent, tree.nextRank(parent));
    }

    /** Adds it at {@code rank} among its siblings, or last if one of them has that. */
    public Hierarchy add(SceneObject object, @Nullable String parent, long rank) {
        if (stored(object.id()) != null) {
            throw new IllegalArgumentException("the id \"" + object.id() + "\" is used twice");
        }
        long free = tree.childrenOf(parent).containsKey(rank) ? tree.nextRank(parent) : rank;
        return with(tree.add(Placed.under(editableParent(parent), object, free)));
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
        return with(tree.replace(old, Placed.under(editableParent(old.parent()), object, old.rank())));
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
        return with(tree.remove(subtree(editable(id))));
    }

    /** Makes an object the last child of {@code parent}, with {@code placement} in that parent's space. */
    public Hierarchy reparent(String id, @Nullable String parent, Placement placement) {
        if (parent != null && pathTo(parent).stream().anyMatch(step -> step.id().equals(id))) {
            throw new IllegalArgumentException("\"" + get(id).name() + "\" cannot go inside itself");
        }
        return with(tree.move(editable(id), editableParent(parent), placement));
    }

    /** Gives a stored object an id that is free. It keeps its place and its children. */
    public Hierarchy rename(String id, String newId) {
        Placed old = editable(id);
        List<Placed> all = subtree(old);
        Placed renamed = Placed.under(editableParent(old.parent()), old.object().withId(newId), old.rank());
        Hierarchy result = with(tree.remove(all).add(renamed));
        for (Placed inside : all.subList(1, all.size())) {
            result = result.add(inside.object(), id.equals(inside.parent()) ? newId : inside.parent());
        }
        return result;
    }

    private Hierarchy with(ObjectTree next) {
        return new Hierarchy(next, components);
    }

    /** An object and all inside it, in file order. */
    private List<Placed> subtree(Placed root) {
        List<Placed> all = new ArrayList<>();
        walk(root, all::add);
        return all;
    }

    private Placed editable(String id) {
        Placed placed = get(id);
        if (isPart(id)) {
            throw new UserError("“" + placed.name() + "” is part of a component; double-click it to go inside");
        }
        return placed;
    }

    private @Nullable Placed editableParent(@Nullable String parent) {
        return parent == null ? null : editable(parent);
    }

    /** Equal when no component differs, and no object, in its fields, its parent or its rank. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hierarchy same
                && size() == same.size()
                && components.equals(same.components)
                && tree.byId().holdsSameAs(same.tree.byId());
    }

    @Override
    public int hashCode() {
        return size();
    }
}
