package dev.skewer.model;

import dev.skewer.base.jobs.Job;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * How a {@link Hierarchy} stores its objects: by id, in order under each parent, and by form. It knows nothing of parts,
 * and trusts that the objects it is given are its own.
 *
 * @param topLevel the ids of the objects with no parent, by rank
 * @param children the same for each object that has any
 */
record ObjectTree(
        PlacedMap byId,
        TreePMap<Long, String> topLevel,
        PMap<String, TreePMap<Long, String>> children,
        FormIndex forms) {
    static final ObjectTree EMPTY =
            new ObjectTree(PlacedMap.EMPTY, TreePMap.empty(), HashTreePMap.empty(), FormIndex.EMPTY);

    boolean hasChildren(String id) {
        return children.containsKey(id);
    }

    /** Their ids, by rank. */
    TreePMap<Long, String> childrenOf(@Nullable String parent) {
        return parent == null ? topLevel : children.getOrDefault(parent, TreePMap.empty());
    }

    /** The rank after that of the last child. */
    long nextRank(@Nullable String parent) {
        TreePMap<Long, String> siblings = childrenOf(parent);
        return siblings.isEmpty() ? 0 : siblings.lastKey() + 1;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    boolean sharesStructureWith(ObjectTree other) {
        return topLevel == other.topLevel && children == other.children && forms == other.forms;
    }

    ObjectTree add(Placed placed) {
        return new ObjectTree(store(byId, null, placed), topLevel, children, forms.with(placed.object())).link(placed);
    }

    /** {@code placed} has the id, the parent and the rank of {@code old}. */
    ObjectTree replace(Placed old, Placed placed) {
        return new ObjectTree(
                store(byId, old, placed), topLevel, children, forms.replacing(old.object(), placed.object()));
    }

    /** Makes {@code old} the last child of {@code parent}, with {@code placement} in that parent's space. */
    ObjectTree move(Placed old, @Nullable Placed parent, Placement placement) {
        ObjectTree rest = unlink(old);
        long rank = rest.nextRank(parent == null ? null : parent.id());
        Placed placed = Placed.under(parent, old.object().withPlacement(placement), rank);
        return new ObjectTree(store(byId, old, placed), rest.topLevel, rest.children, forms).link(placed);
    }

    /** Removes an object, which comes first in {@code subtree}, and all inside it. */
    ObjectTree remove(List<Placed> subtree) {
        ObjectTree rest = unlink(subtree.get(0));
        for (Placed placed : subtree) {
            rest = new ObjectTree(
                    rest.byId.without(placed.id()),
                    rest.topLevel,
                    rest.children.minus(placed.id()),
                    rest.forms.without(placed.object()));
        }
        return rest;
    }

    private ObjectTree link(Placed placed) {
        return withChildren(placed.parent(), childrenOf(placed.parent()).plus(placed.rank(), placed.id()));
    }

    private ObjectTree unlink(Placed placed) {
        return withChildren(placed.parent(), childrenOf(placed.parent()).minus(placed.rank()));
    }

    private ObjectTree withChildren(@Nullable String parent, TreePMap<Long, String> ranked) {
        return parent == null
                ? new ObjectTree(byId, ranked, children, forms)
                : new ObjectTree(
                        byId,
                        topLevel,
                        ranked.isEmpty() ? children.minus(parent) : children.plus(parent, ranked),
                        forms);
    }

    /** Stores {@code placed} in place of {@code old}, and passes on to its descendants whatever they inherit that has changed. */
    private PlacedMap store(PlacedMap into, @Nullable Placed old, Placed placed) {
        Job.checkCancelled();
        PlacedMap result = into.with(placed);
        boolean inheritanceChanged = old != null
                && (old.shown() != placed.shown()
                        || old.frozen() != placed.frozen()
                        || !old.worldFromLocal().equals(placed.worldFromLocal()));
        if (inheritanceChanged && hasChildren(placed.id())) {
            for (String id : childrenOf(placed.id()).values()) {
                Placed child = Objects.requireNonNull(byId.get(id));
                result = store(result, child, Placed.under(placed, child.object(), child.rank()));
            }
        }
        return result;
    }
}
