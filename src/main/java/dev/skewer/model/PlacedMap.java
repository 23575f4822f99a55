package dev.skewer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A persistent hash trie of objects by id.
 *
 * <p>Library maps hide which branches two versions share. This one skips them when comparing, so the time to compare
 * two scenes depends on how much changed, not on their size.
 */
final class PlacedMap {
    static final PlacedMap EMPTY = new PlacedMap(null, 0);

    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;

    private sealed interface Node {}

    /** Objects whose ids have one hash, as a chain that is nearly always one long. */
    private record Leaf(int hash, Placed placed, @Nullable Leaf next) implements Node {}

    private static final class Branch implements Node {
        final @Nullable Node[] slots;

        Branch(@Nullable Node[] slots) {
            this.slots = slots;
        }
    }

    private final @Nullable Node root;
    private final int size;

    private PlacedMap(@Nullable Node root, int size) {
        this.root = root;
        this.size = size;
    }

    /** Their ids must differ. */
    static PlacedMap of(List<Placed> objects) {
        Node root = null;
        for (Placed placed : objects) {
            root = set(root, 0, placed.id(), placed, false);
        }
        return new PlacedMap(root, objects.size());
    }

    int size() {
        return size;
    }

    @Nullable
    Placed get(String id) {
        Node node = root;
        for (int shift = 0; node instanceof Branch branch; shift += BITS) {
            node = branch.slots[slot(id.hashCode(), shift)];
        }
        for (Leaf leaf = (Leaf) node; leaf != null; leaf = leaf.next) {
            if (leaf.placed.id().equals(id)) {
                return leaf.placed;
            }
        }
        return null;
    }

    PlacedMap with(Placed placed) {
        return new PlacedMap(set(root, 0, placed.id(), placed, true), size + (get(placed.id()) == null ? 1 : 0));
    }

    PlacedMap without(String id) {
        return get(id) == null ? this : new PlacedMap(set(root, 0, id, null, true), size - 1);
    }

    void forEach(Consumer<Placed> action) {
        visit(root, action);
    }

    List<Change> changesSince(PlacedMap earlier) {
        List<Change> changes = new ArrayList<>();
        compare(earlier.root, root, changes::add);
        return changes;
    }

    boolean holdsSameAs(PlacedMap other) {
        return compare(other.root, root, change -> false);
    }

    private static int slot(int hash, int shift) {
        return (hash >>> shift) & (WIDTH - 1);
    }

    /** Branches that are not {@code shared} with another map are changed in place. */
    private static @Nullable Node set(
            @Nullable Node node, int shift, String id, @Nullable Placed placed, boolean shared) {
        int hash = id.hashCode();
        Branch result;
        if (node instanceof Branch branch) {
            result = shared ? new Branch(branch.slots.clone()) : branch;
        } else if (node instanceof Leaf leaf && leaf.hash != hash) {
            result = new Branch(new Node[WIDTH]);
            result.slots[slot(leaf.hash, shift)] = leaf;
        } else {
            Leaf chain = placed == null ? null : new Leaf(hash, placed, null);
            for (Leaf leaf = (Leaf) node; leaf != null; leaf = leaf.next) {
                chain = leaf.placed.id().equals(id) ? chain : new Leaf(hash, leaf.placed, chain);
            }
            return chain;
        }
        int slot = slot(hash, shift);
        result.slots[slot] = set(result.slots[slot], shift + BITS, id, placed, shared);
        return placed == null && Arrays.stream(result.slots).allMatch(Objects::isNull) ? null : result;
    }

    private static void visit(@Nullable Node node, Consumer<Placed> action) {
        if (node instanceof Branch branch) {
            for (Node slot : branch.slots) {
                visit(slot, action);
            }
            return;
        }
        for (Leaf leaf = (Leaf) node; leaf != null; leaf = leaf.next) {
            action.accept(leaf.placed);
        }
    }

    /** Offers each change to {@code goOn}, and returns whether it took them all. */
    @SuppressWarnings("ReferenceEquality") // A shared branch is the same object, and that is the whole point.
    private static boolean compare(@Nullable Node before, @Nullable Node after, Predicate<Change> goOn) {
        if (before == after) {
            return true;
        }
        if (before instanceof Branch old && after instanceof Branch now) {
            for (int slot = 0; slot < WIDTH; slot++) {
                if (!compare(old.slots[slot], now.slots[slot], goOn)) {
                    return false;
                }
            }
            return true;
        }
        if (before instanceof Leaf old
                && after instanceof Leaf now
                && old.next == null
                && now.next == null
                && old.placed.id().equals(now.placed.id())) {
            return old.placed.equals(now.placed) || goOn.test(new Change(now.placed.id(), old.placed, now.placed));
        }
        return match(before, after).stream().allMatch(goOn);
    }

    /** Compares two branches of different shapes by their ids. */
    private static List<Change> match(@Nullable Node before, @Nullable Node after) {
        List<Change> changes = new ArrayList<>();
        Map<String, Placed> unmatched = new HashMap<>(2);
        visit(before, placed -> unmatched.put(placed.id(), placed));
        visit(after, placed -> {
            Placed old = unmatched.remove(placed.id());
            if (!placed.equals(old)) {
                changes.add(new Change(placed.id(), old, placed));
            }
        });
        unmatched.forEach((id, old) -> changes.add(new Change(id, old, null)));
        return changes;
    }
}
