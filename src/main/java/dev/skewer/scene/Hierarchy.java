package dev.skewer.scene;

import dev.skewer.concurrent.Cancellation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/** The tree of a scene's objects. Each edit returns a new tree that shares all it left alone. A null parent is the top level. */
public final class Hierarchy {
    public static final Hierarchy EMPTY = new Hierarchy(PlacedMap.EMPTY, TreePMap.empty(), HashTreePMap.empty());

    private final PlacedMap objects;
    private final TreePMap<Long, String> topLevel;
    private final PMap<String, TreePMap<Long, String>> children;

    private Hierarchy(
            PlacedMap objects, TreePMap<Long, String> topLevel, PMap<String, TreePMap<Long, String>> children) {
        this.objects = objects;
        this.topLevel = topLevel;
        this.children = children;
    }

    public int size() {
        return objects.size();
    }

    public boolean contains(String id) {
        return objects.get(id) != null;
    }

    public @Nullable Placed find(String id) {
        return objects.get(id);
    }

    public Placed get(String id) {
        Placed placed = objects.get(id);
        if (placed == null) {
            throw new NoSuchElementException("no object has the id \"" + id + "\"");
        }
        return placed;
    }

    /** The ids directly under {@code parent}, in file order. */
    public Collection<String> childrenOf(@Nullable String parent) {
        return ranked(parent).values();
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
        Cancellation.check();
        action.accept(get(id));
        if (children.containsKey(id)) {
            childrenOf(id).forEach(child -> walk(child, action));
        }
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

    /** True only if no object was added, removed or reparented since {@code earlier}. False proves nothing. */
    @SuppressWarnings("ReferenceEquality")
    public boolean sharesStructureWith(Hierarchy earlier) {
        return topLevel == earlier.topLevel && children == earlier.children;
    }

    /** Adds {@code object} as the last child of {@code parent}. */
    public Hierarchy add(SceneObject object, @Nullable String parent) {
        if (contains(object.id())) {
            throw new IllegalArgumentException("the id \"" + object.id() + "\" is used twice");
        }
        return attach(object, parent);
    }

    /** Changes one object's own fields, except its id. Its descendants follow. */
    public Hierarchy update(String id, UnaryOperator<SceneObject> change) {
        Placed old = get(id);
        SceneObject object = change.apply(old.object());
        if (!object.id().equals(id)) {
            throw new IllegalArgumentException("an object's id cannot change");
        }
        if (object.equals(old.object())) {
            return this;
        }
        return new Hierarchy(
                resolve(objects, Placed.under(parentNamed(old.parent()), object, old.rank())), topLevel, children);
    }

    /** Removes an object and all inside it. */
    public Hierarchy remove(String id) {
        Hierarchy rest = detach(get(id));
        PlacedMap keptObjects = rest.objects;
        PMap<String, TreePMap<Long, String>> keptChildren = rest.children;
        List<Placed> removed = new ArrayList<>();
        walk(id, removed::add);
        for (Placed placed : removed) {
            keptObjects = keptObjects.without(placed.id());
            keptChildren = keptChildren.minus(placed.id());
        }
        return new Hierarchy(keptObjects, rest.topLevel, keptChildren);
    }

    /** Makes an object the last child of {@code parent}, with {@code placement} in that parent's space. */
    public Hierarchy reparent(String id, @Nullable String parent, Placement placement) {
        if (parent != null && pathTo(parent).stream().anyMatch(step -> step.id().equals(id))) {
            throw new IllegalArgumentException("\"" + get(id).name() + "\" cannot go inside itself");
        }
        Placed old = get(id);
        return detach(old).attach(old.object().withPlacement(placement), parent);
    }

    private Hierarchy attach(SceneObject object, @Nullable String parent) {
        TreePMap<Long, String> siblings = ranked(parent);
        long rank = siblings.isEmpty() ? 0 : siblings.lastKey() + 1;
        PlacedMap placed = resolve(objects, Placed.under(parentNamed(parent), object, rank));
        return withChildren(placed, parent, siblings.plus(rank, object.id()));
    }

    private Hierarchy detach(Placed placed) {
        return withChildren(objects, placed.parent(), ranked(placed.parent()).minus(placed.rank()));
    }

    private Hierarchy withChildren(PlacedMap placed, @Nullable String parent, TreePMap<Long, String> ranked) {
        if (parent == null) {
            return new Hierarchy(placed, ranked, children);
        }
        return new Hierarchy(
                placed, topLevel, ranked.isEmpty() ? children.minus(parent) : children.plus(parent, ranked));
    }

    /** Stores {@code placed}, and passes on to its descendants whatever they inherit that has changed. */
    private PlacedMap resolve(PlacedMap into, Placed placed) {
        Cancellation.check();
        Placed old = into.get(placed.id());
        PlacedMap result = into.with(placed);
        boolean inheritanceChanged = old != null
                && (old.shown() != placed.shown()
                        || old.frozen() != placed.frozen()
                        || !old.worldFromLocal().equals(placed.worldFromLocal()));
        if (inheritanceChanged && children.containsKey(placed.id())) {
            for (String id : childrenOf(placed.id())) {
                Placed child = get(id);
                result = resolve(result, Placed.under(placed, child.object(), child.rank()));
            }
        }
        return result;
    }

    private @Nullable Placed parentNamed(@Nullable String parent) {
        return parent == null ? null : get(parent);
    }

    private TreePMap<Long, String> ranked(@Nullable String parent) {
        return parent == null ? topLevel : children.getOrDefault(parent, TreePMap.empty());
    }

    /** Equal when no object differs, in its fields, its parent or its rank. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hierarchy tree
                && size() == tree.size()
                && changesSince(tree).isEmpty();
    }

    @Override
    public int hashCode() {
        return size();
    }
}
