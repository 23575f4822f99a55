package dev.skewer.editing;

import dev.skewer.base.UserError;
import dev.skewer.model.Change;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Alternatives;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An edit sees one option. This keeps the others whole through it, and brings them along with what all share. */
public final class OtherOptions {
    private OtherOptions() {}

    /** For an edit that must reach the things of every option, as raising a storey or dissolving a group must. */
    public static Edit included(Edit edit) {
        return before -> {
            Snapshot after = edit.apply(before.with(before.scene().withAllOptions()));
            return after.with(after.scene().withoutOtherOptions());
        };
    }

    /** What {@code edit} adds is in the current option only. One that also changes something, as splitting a wall does, adds to all. */
    static Edit excludedFromNew(Edit edit) {
        return before -> {
            Snapshot after = edit.apply(before);
            String option = before.scene().option();
            Hierarchy old = before.objects();
            List<Change> changes = option == null ? List.of() : after.objects().changesSince(old);
            if (option == null
                    || !before.openInstances().isEmpty()
                    || !changes.stream().allMatch(OtherOptions::addsAThing)) {
                return after;
            }
            Hierarchy objects = after.objects();
            for (Change change : changes) {
                String parent = objects.get(change.id()).parent();
                // What fills an opening is wherever its wall is.
                if (parent == null
                        || (old.contains(parent)
                                && old.optionOf(parent) == null
                                && old.get(parent).form().asWall().isEmpty())) {
                    objects = objects.update(change.id(), object -> object.withOption(option));
                }
            }
            Scene scene = after.scene();
            Set<String> labels =
                    before.scene().labels().stream().map(TextLabel::id).collect(Collectors.toSet());
            Set<String> probes = before.scene().probes().stream().map(Probe::id).collect(Collectors.toSet());
            // A rule is there to compare options by.
            return after.with(scene.withObjects(objects)
                    .withLabels(each(
                            scene.labels(), label -> labels.contains(label.id()) ? label : label.withOption(option)))
                    .withProbes(each(
                            scene.probes(),
                            probe -> probes.contains(probe.id())
                                            || probe.dimension().isEmpty()
                                    ? probe
                                    : probe.withOption(option))));
        };
    }

    private static boolean addsAThing(Change change) {
        return change.before() == null
                && change.after() != null
                && change.after().form().kind() != FormKind.STOREY;
    }

    /** The scene {@code edited}, with its other options brought up to date. {@code picker} is that of {@code before}. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static Scene following(Scene before, Scene edited, ScenePicker picker) {
        Scene scene = withoutForeignOptions(before, edited);
        Alternatives options = scene.alternatives();
        if (options.aside().isEmpty() || scene.objects() == before.objects()) {
            return scene;
        }
        scene = scene.withAlternatives(options.withAside(options.aside().following(before.objects(), scene.objects())));
        scene = withComponentsKept(scene, before.objects().components());
        if (scene.objects().changesSince(before.objects()).stream().anyMatch(OtherOptions::movesAWall)) {
            for (Option other : scene.options()) {
                scene = options.excludes(other.id()) ? followingWalls(before, scene, other, picker) : scene;
            }
        }
        return options.aside().holdsFollowers()
                ? Followers.updatedOrFreed(before.withAllOptions(), scene.withAllOptions())
                        .withoutOtherOptions()
                : scene;
    }

    /** What was pasted or imported may name an option of the place that it came from. */
    private static Scene withoutForeignOptions(Scene before, Scene edited) {
        Predicate<@Nullable String> foreign = edited.alternatives()::excludes;
        UnaryOperator<SceneObject> cleared = object -> foreign.test(object.option()) ? object.withOption(null) : object;
        Hierarchy objects = edited.objects();
        if (!objects.sharesStructureWith(before.objects())) {
            for (Change change : objects.changesSince(before.objects())) {
                Placed placed = change.after();
                if (placed != null && foreign.test(placed.object().option())) {
                    objects = objects.update(change.id(), cleared);
                }
            }
        }
        for (String id : objects.components().changedSince(before.objects().components())) {
            Component component = objects.components().get(id);
            Hierarchy parts = component.objects().updateDefined(cleared);
            if (!parts.equals(component.objects())) {
                objects = objects.withComponents(objects.components().with(component.withObjects(parts)));
            }
        }
        return edited.withObjects(objects)
                .withLabels(
                        each(edited.labels(), label -> foreign.test(label.option()) ? label.withOption(null) : label))
                .withProbes(
                        each(edited.probes(), probe -> foreign.test(probe.option()) ? probe.withOption(null) : probe));
    }

    /** A component that this option does not use is not unused. */
    private static Scene withComponentsKept(Scene scene, Components earlier) {
        Components now = scene.objects().components();
        List<String> lost = now.equals(earlier)
                ? List.of()
                : scene.alternatives()
                        .aside()
                        .componentsInUse()
                        .filter(id -> now.find(id).isEmpty())
                        .toList();
        return lost.isEmpty()
                ? scene
                : scene.withObjects(scene.objects()
                        .withComponents(now.with(earlier.keeping(lost).all().stream()
                                .filter(component -> now.find(component.id()).isEmpty())
                                .toList())));
    }

    private static boolean movesAWall(Change change) {
        Placed old = change.before();
        Placed now = change.after();
        return old != null
                && now != null
                && now.form().asWall().isPresent()
                && !(old.form().asWall().equals(now.form().asWall())
                        && old.worldFromLocal().equals(now.worldFromLocal()));
    }

    /** Of all that would follow the walls in {@code other}, only its own things are taken. */
    private static Scene followingWalls(Scene before, Scene edited, Option other, ScenePicker picker) {
        Snapshot was = new Snapshot(before.inOption(other.id()), Selection.NONE);
        Scene is = edited.inOption(other.id());
        Scene followed;
        try {
            followed = WallFollowers.apply(was, was.with(is), picker.update(was.objects()))
                    .scene();
        } catch (UserError refusal) {
            throw new UserError("In “" + other.name() + "”: " + refusal.reason());
        }
        Scene whole = edited.withAllOptions();
        Hierarchy objects = whole.objects();
        for (Change change : followed.objects().changesSince(is.objects())) {
            Placed moved = change.after();
            if (moved != null && other.id().equals(objects.optionOf(change.id()))) {
                objects = objects.update(change.id(), object -> moved.object());
            }
        }
        return whole.withObjects(objects)
                .withLabels(each(
                        whole.labels(),
                        label -> other.id().equals(label.option())
                                ? Element.of(label).labelIn(followed).orElse(label)
                                : label))
                .withProbes(each(
                        whole.probes(),
                        probe -> other.id().equals(probe.option())
                                ? Element.of(probe).probeIn(followed).orElse(probe)
                                : probe))
                .withoutOtherOptions();
    }

    private static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
        return items.stream().map(change).toList();
    }
}
