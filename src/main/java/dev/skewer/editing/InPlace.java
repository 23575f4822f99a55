package dev.skewer.editing;

import dev.skewer.geometry.Transform;
import dev.skewer.model.Change;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets every edit work inside a whole without knowing it. The edit sees each instance that the user is in as an ordinary group,
 * and what it leaves in that group becomes the component. What it adds at the top level goes inside.
 */
final class InPlace {
    private InPlace() {}

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static Snapshot apply(Edit edit, Snapshot before) {
        String inside = before.inside();
        if (inside == null) {
            return edit.apply(before);
        }
        List<Placed> instances = before.openInstances();
        List<Set<String>> ownChildren = new ArrayList<>();
        Hierarchy opened = before.objects();
        for (Placed instance : instances) {
            ownChildren.add(Set.copyOf(opened.childrenOf(instance.id())));
            opened = Explosion.of(opened, instance.id());
        }
        Snapshot after = edit.apply(before.with(opened));
        if (after.objects() == opened) {
            return after.with(before.objects());
        }
        after = after.with(movedInside(after.objects(), opened, inside));
        Validity.require(opened, after.objects());
        for (int level = instances.size() - 1; level >= 0; level--) {
            after = close(after, instances.get(level), ownChildren.get(level), instances.subList(0, level + 1));
        }
        return after;
    }

    /** Puts what an edit has added at the top level into the storey that it stands on, though never one above the current. */
    static Hierarchy movedIntoStoreys(Snapshot edited, Hierarchy earlier) {
        Storeys storeys = edited.scene().storeys();
        Storey current = edited.storey();
        return !storeys.areStored()
                ? edited.objects()
                : adopted(edited.objects(), earlier, placed -> {
                    Storey under = storeys.at(storeys.lowestPointOf(placed) + Storey.THICKEST_FLOOR);
                    boolean holdsStorey = edited.objects().storeyIds().stream()
                            .anyMatch(id ->
                                    edited.objects().pathTo(id).get(0).id().equals(placed.id()));
                    return holdsStorey ? null : (under.elevation() < current.elevation() ? under : current).id();
                });
    }

    private static Hierarchy movedInside(Hierarchy edited, Hierarchy earlier, String inside) {
        // A new group may hold the very whole that the user is in.
        return !edited.contains(inside)
                ? edited
                : adopted(
                        edited,
                        earlier,
                        placed ->
                                placed.id().equals(edited.pathTo(inside).get(0).id()) ? null : inside);
    }

    private static Hierarchy adopted(Hierarchy edited, Hierarchy earlier, Function<Placed, @Nullable String> parentOf) {
        List<String> added = edited.sharesStructureWith(earlier)
                ? List.of()
                : edited.inFileOrder(edited.changesSince(earlier).stream()
                        .filter(change -> change.before() == null
                                && edited.get(change.id()).parent() == null)
                        .map(Change::id)
                        .toList());
        Hierarchy objects = edited;
        for (String id : added) {
            Placed placed = edited.get(id);
            String parent = parentOf.apply(placed);
            if (parent != null) {
                Transform local = edited.get(parent).worldFromInside().inverse().times(placed.worldFromLocal());
                objects = objects.reparent(
                        id, parent, Placement.like(local, placed.object().placement()));
            }
        }
        return objects;
    }

    /** Makes an opened instance one again. A change by hand ends the parameters of all that {@code holders} are instances of. */
    private static Snapshot close(Snapshot edited, Placed instance, Set<String> ownChildren, List<Placed> holders) {
        if (!edited.objects().contains(instance.id())) {
            return edited;
        }
        String of = instance.form().component().orElseThrow();
        Collapse closed = Collapse.of(edited.objects(), instance.id(), id -> !ownChildren.contains(id), of);
        Components components = edited.objects().components();
        Component component = components.get(of);
        if (!Contents.same(component.objects(), closed.parts(), UnaryOperator.identity())) {
            components = components.with(component.withObjects(closed.parts()));
        }
        if (!Contents.same(component.objects(), closed.parts(), part -> part.withVisible(true)
                .withLocked(false))) {
            for (Placed holder : holders) {
                components = components.with(
                        components.get(holder.form().component().orElseThrow()).withParameters(null));
            }
        }
        return edited.with(closed.objects().withComponents(components))
                .with(edited.selection().renamed(closed::idOf));
    }
}
