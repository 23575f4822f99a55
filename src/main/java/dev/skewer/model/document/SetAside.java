package dev.skewer.model.document;

import dev.skewer.geometry.Transform;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What only the other options have. It is taken out of the scene, so that no picker, joint, room or export need know of options.
 *
 * @param parts what was taken out of each component, by that one's id
 * @param ids those that it has or refers to, which nothing new may take
 */
public record SetAside(
        Branches objects,
        Map<String, Branches> parts,
        List<Ranked<Probe>> probes,
        List<Ranked<TextLabel>> labels,
        Set<String> ids) {
    public static final SetAside NOTHING = new SetAside(Branches.NONE, Map.of(), List.of(), List.of(), Set.of());

    /** An item and its place in the list that it was taken from. */
    record Ranked<T>(int index, T item) {}

    /**
     * What was taken out of one tree.
     *
     * @param all each in file order, with its root first
     * @param roofs for each wall that stayed, the id of the roof that it is under, if that was taken
     */
    record Branches(List<List<Placed>> all, Map<String, String> roofs) {
        static final Branches NONE = new Branches(List.of(), Map.of());

        static Branches in(Hierarchy tree, Predicate<@Nullable String> excluded) {
            List<String> roots = new ArrayList<>();
            tree.forEach(placed -> {
                if (excluded.test(placed.object().option()) && !excluded.test(tree.optionOf(placed.parent()))) {
                    roots.add(placed.id());
                }
            });
            List<List<Placed>> all = new ArrayList<>();
            for (String root : tree.inFileOrder(roots)) {
                List<Placed> members = new ArrayList<>();
                tree.walk(root, members::add);
                all.add(members);
            }
            Map<String, String> roofs = new HashMap<>();
            for (String id : all.isEmpty() ? Set.<String>of() : tree.builtIds()) {
                tree.get(id)
                        .form()
                        .asWall()
                        .map(WallSpec::under)
                        .filter(roof -> excluded.test(tree.optionOf(roof)) && !excluded.test(tree.optionOf(id)))
                        .ifPresent(roof -> roofs.put(id, roof));
            }
            return new Branches(all, roofs);
        }

        Hierarchy takenFrom(Hierarchy tree) {
            Hierarchy rest = tree;
            for (List<Placed> branch : all) {
                rest = rest.remove(branch.get(0).id());
            }
            for (String wall : roofs.keySet()) {
                rest = rest.update(wall, object -> under(object, null));
            }
            return rest;
        }

        Hierarchy putInto(Hierarchy tree) {
            Hierarchy whole = tree;
            Map<String, String> newIds = new HashMap<>();
            for (List<Placed> branch : all) {
                for (Placed placed : branch) {
                    String id = placed.id();
                    // An edit that makes ids from others, as exploding does, may have come upon this one.
                    while (whole.contains(id)) {
                        id = id.replace('/', '-') + "-2";
                        newIds.put(placed.id(), id);
                    }
                    String parent = placed.parent();
                    whole = whole.add(placed.object().withId(id), newIds.getOrDefault(parent, parent), placed.rank());
                }
            }
            // A wall's roof may have been deleted meanwhile.
            for (Placed placed : members().toList()) {
                String roof = placed.form().asWall().map(WallSpec::under).orElse(null);
                if (roof != null && !whole.contains(roof)) {
                    whole = whole.update(newIds.getOrDefault(placed.id(), placed.id()), object -> under(object, null));
                }
            }
            for (Map.Entry<String, String> link : roofs.entrySet()) {
                Placed wall = whole.find(link.getKey());
                if (wall != null
                        && wall.form()
                                .asWall()
                                .filter(spec -> spec.under() == null)
                                .isPresent()) {
                    whole = whole.update(wall.id(), object -> under(object, link.getValue()));
                }
            }
            return whole;
        }

        private static SceneObject under(SceneObject object, @Nullable String roof) {
            Form.Wall wall = (Form.Wall) object.form();
            return object.withForm(Form.Wall.of(wall.spec().withRoof(roof), wall.fit()));
        }

        Branches following(Hierarchy before, Hierarchy after) {
            return new Branches(
                    all.stream().map(branch -> rehung(branch, before, after)).toList(), roofs);
        }

        /** If its parent is gone, or is now in one option, it goes under the nearest ancestor that all options still share. */
        private static List<Placed> rehung(List<Placed> branch, Hierarchy before, Hierarchy after) {
            Placed root = branch.get(0);
            Predicate<String> holds = id -> after.contains(id) && !after.isPart(id) && after.optionOf(id) == null;
            String old = root.parent();
            if (old == null || holds.test(old)) {
                return branch;
            }
            Hierarchy known = before.contains(old) ? before : after;
            Optional<Placed> parent = known.pathTo(old).stream()
                    .map(Placed::id)
                    .filter(holds)
                    .map(after::get)
                    .filter(step -> !step.worldFromLocal().isSingular())
                    .reduce((outer, inner) -> inner);
            Placement was = root.object().placement();
            Transform world = known.get(old).worldFromLocal().times(was.parentFromLocal());
            Transform local = parent.map(step -> step.worldFromLocal().inverse().times(world))
                    .orElse(world);
            Placed moved = new Placed(
                    root.object().withPlacement(Placement.like(local, was)),
                    parent.map(Placed::id).orElse(null),
                    root.rank(),
                    world,
                    root.shown(),
                    root.frozen());
            return Stream.concat(Stream.of(moved), branch.stream().skip(1)).toList();
        }

        Stream<Placed> members() {
            return all.stream().flatMap(List::stream);
        }
    }

    public boolean isEmpty() {
        return ids.isEmpty() && parts.isEmpty();
    }

    /** Whether a label, a dimension or a sensor is among it, which must follow the object that it is on. */
    public boolean holdsFollowers() {
        return labels.stream().anyMatch(label -> label.item.at().object() != null)
                || probes.stream().anyMatch(probe -> probe.item.dimension().isPresent())
                || objects.members().anyMatch(placed -> placed.form().kind().isSensor());
    }

    /** The ids of the components of which it holds an instance. */
    public Stream<String> componentsInUse() {
        return Stream.concat(Stream.of(objects), parts.values().stream())
                .flatMap(Branches::members)
                .flatMap(placed -> placed.form().component().stream())
                .distinct();
    }

    /** After an edit from {@code before} to {@code after}, which may have taken away what it hangs from. */
    public SetAside following(Hierarchy before, Hierarchy after) {
        Map<String, Branches> kept = new HashMap<>();
        parts.forEach((id, branches) -> after.components()
                .find(id)
                .ifPresent(now -> kept.put(
                        id,
                        branches.following(
                                before.components().find(id).orElse(now).objects(), now.objects()))));
        return new SetAside(objects.following(before, after), kept, probes, labels, ids);
    }

    /** {@code whole}, which has the things of all options, without those of the {@code excluded} ones. */
    static Scene takenFrom(Scene whole, Predicate<@Nullable String> excluded) {
        Hierarchy all = whole.objects();
        Map<String, Branches> parts = new HashMap<>();
        List<Component> reduced = new ArrayList<>();
        for (Component component : all.components().all()) {
            Branches taken = Branches.in(component.objects(), excluded);
            if (!taken.all.isEmpty()) {
                parts.put(component.id(), taken);
                reduced.add(component.withObjects(taken.takenFrom(component.objects())));
            }
        }
        Branches objects = Branches.in(all, excluded);
        Hierarchy rest = with(objects.takenFrom(all), reduced);
        Predicate<Attachment> onTaken =
                at -> at.object() != null && all.contains(at.object()) && !rest.contains(at.object());
        List<Ranked<Probe>> probes = new ArrayList<>();
        List<Ranked<TextLabel>> labels = new ArrayList<>();
        Scene scene = whole.withObjects(rest)
                .withProbes(without(
                        whole.probes(),
                        probe -> excluded.test(probe.option())
                                || probe.dimension()
                                        .filter(line -> onTaken.test(line.from()) || onTaken.test(line.to()))
                                        .isPresent(),
                        probes))
                .withLabels(without(
                        whole.labels(), label -> excluded.test(label.option()) || onTaken.test(label.at()), labels));
        Set<String> ids = new HashSet<>();
        objects.members().forEach(placed -> ids.add(placed.id()));
        labels.forEach(label -> ids.add(label.item.id()));
        for (Ranked<Probe> probe : probes) {
            ids.add(probe.item.id());
            ids.addAll(probe.item.question().references());
        }
        return scene.withAlternatives(
                whole.alternatives().withAside(new SetAside(objects, parts, probes, labels, ids)));
    }

    Scene putInto(Scene scene) {
        Components components = scene.objects().components();
        List<Component> completed = new ArrayList<>();
        parts.forEach((id, branches) -> components
                .find(id)
                .ifPresent(component -> completed.add(component.withObjects(branches.putInto(component.objects())))));
        return scene.withObjects(objects.putInto(with(scene.objects(), completed)))
                .withProbes(with(scene.probes(), probes))
                .withLabels(with(scene.labels(), labels))
                .withAlternatives(scene.alternatives().withAside(NOTHING));
    }

    private static Hierarchy with(Hierarchy objects, List<Component> changed) {
        return changed.isEmpty()
                ? objects
                : objects.withComponents(objects.components().with(changed));
    }

    private static <T> List<T> without(List<T> items, Predicate<T> goes, List<Ranked<T>> taken) {
        List<T> rest = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            if (goes.test(items.get(index))) {
                taken.add(new Ranked<>(index, items.get(index)));
            } else {
                rest.add(items.get(index));
            }
        }
        return rest;
    }

    private static <T> List<T> with(List<T> items, List<Ranked<T>> taken) {
        List<T> all = new ArrayList<>(items);
        taken.forEach(one -> all.add(Math.min(one.index, all.size()), one.item));
        return all;
    }
}
