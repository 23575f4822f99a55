package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Explosion;
import dev.skewer.editing.Extents;
import dev.skewer.editing.OtherOptions;
import dev.skewer.editing.Selection;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to the hierarchy. None moves anything in the world. */
public final class Grouping {
    private Grouping() {}

    /** Puts the selection into a new group, which is taken as a whole and whose origin is the middle of its base. */
    public static Edit group() {
        return group("Group");
    }

    static Edit group(String name) {
        return before -> {
            List<Placed> roots = before.roots();
            if (roots.isEmpty()) {
                return before;
            }
            Hierarchy objects = before.objects();
            String parent = commonParent(objects, roots);
            Bounds bounds = Extents.of(objects, roots);
            Vec3 base = Extents.baseOf(bounds);
            Vec3 position = Moves.worldFromParent(objects, parent).inverse().point(base);
            SceneObject group = new Namer(before)
                    .numbered(SceneObject.of("group", Form.GROUP).withName(name).withWhole(true))
                    .withPlacement(Placement.at(Rounding.tidy(position)));
            // Things of one option make a group of that option.
            String option = objects.optionOf(roots.get(0).id());
            if (roots.stream().allMatch(root -> Objects.equals(objects.optionOf(root.id()), option))) {
                group = group.withOption(option);
            }
            return reparent(group.id())
                    .apply(before.with(objects.add(group, parent)))
                    .with(Selection.of(group.id()));
        };
    }

    /** Makes the selected groups whole things, or folders. */
    public static Edit setWhole(boolean whole) {
        return before ->
                before.updateSelected(object -> object.form() instanceof Form.Group ? object.withWhole(whole) : object);
    }

    /** Dissolves each selected group or instance, and selects what it held. */
    public static Edit ungroup() {
        return OtherOptions.included(before -> {
            Hierarchy objects = before.objects();
            List<String> freed = new ArrayList<>();
            for (Placed root : before.roots()) {
                if (root.isInstance()) {
                    objects = Explosion.of(objects, root.id());
                } else if (!(root.form() instanceof Form.Group)) {
                    freed.add(root.id());
                    continue;
                }
                SceneObject group = root.object();
                for (String child : objects.childrenOf(root.id())) {
                    objects = moveUnder(objects, child, root.parent())
                            .update(child, object -> object.withVisible(object.visible() && group.visible())
                                    .withLocked(object.locked() || group.locked()));
                    freed.add(child);
                }
                objects = objects.remove(root.id());
            }
            return before.with(objects).with(Selection.of(freed));
        });
    }

    /** Moves the selection under {@code parent}, or to the top level. */
    public static Edit reparent(@Nullable String parent) {
        return before -> {
            Hierarchy objects = before.objects();
            if (parent != null
                    && objects.pathTo(parent).stream().map(Placed::id).anyMatch(before.selection()::contains)) {
                throw new UserError("An object cannot go inside itself");
            }
            for (String id :
                    objects.inFileOrder(before.roots().stream().map(Placed::id).toList())) {
                objects = moveUnder(objects, id, parent);
            }
            return before.with(objects);
        };
    }

    /** Moves the rest of the selection under the active object. */
    public static Edit underActive() {
        return before -> before.selection()
                .active()
                .filter(active -> before.selection().size() > 1)
                .map(active -> reparent(active)
                        .apply(before.with(before.selection().toggling(active)))
                        .with(before.selection()))
                .orElseThrow(() -> new UserError("Select the objects first, and their new parent last"));
    }

    /** Removes the selection, except what is locked. */
    public static Edit delete() {
        return before -> {
            Hierarchy objects = before.objects();
            for (Placed root : Moves.movable(before)) {
                objects = objects.remove(root.id());
            }
            return ProbeEdits.delete()
                    .then(PathEdits.delete())
                    .then(UnderlayEdits.delete())
                    .apply(before.with(objects));
        };
    }

    /** The placement that keeps {@code placed} where it is once it is in the space {@code worldFromParent}. */
    static Placement placementIn(Hierarchy objects, Placed placed, Transform worldFromParent) {
        Transform worldFromOld = placed.parent() == null
                ? Transform.IDENTITY
                : objects.get(placed.parent()).worldFromLocal();
        Placement old = placed.object().placement();
        Transform parentFromWorld = worldFromParent.inverse();
        boolean sameAxes = Stream.of(Axis.values())
                .allMatch(axis -> worldFromOld.column(axis).distanceTo(worldFromParent.column(axis)) == 0);
        return sameAxes
                ? Moves.shifted(old, parentFromWorld.point(worldFromOld.origin()))
                : Placement.like(parentFromWorld.times(placed.worldFromLocal()), old);
    }

    /** It stays in the option that it was in. */
    private static Hierarchy moveUnder(Hierarchy objects, String id, @Nullable String parent) {
        Placed placed = objects.get(id);
        return Objects.equals(placed.parent(), parent)
                ? objects
                : objects.reparent(id, parent, placementIn(objects, placed, Moves.worldFromParent(objects, parent)))
                        .update(id, object -> object.withOption(objects.optionOf(id)));
    }

    private static @Nullable String commonParent(Hierarchy objects, List<Placed> roots) {
        String first = roots.get(0).parent();
        List<Placed> shared = new ArrayList<>(first == null ? List.of() : objects.pathTo(first));
        for (Placed root : roots) {
            shared.retainAll(objects.pathTo(root.id()));
        }
        return shared.isEmpty() ? null : shared.get(shared.size() - 1).id();
    }
}
