package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Collapse;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Explosion;
import dev.skewer.editing.Extents;
import dev.skewer.editing.OtherOptions;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Edits that make, part and exchange components. */
public final class ComponentEdits {
    private ComponentEdits() {}

    /** Makes the selection a component, and puts an instance in its place. A single group keeps its own space. */
    public static Edit make() {
        return OtherOptions.included(before -> {
            List<Placed> roots = before.roots();
            if (roots.isEmpty()) {
                throw new UserError("Select what the component is to hold");
            }
            FormKind kind = roots.get(0).form().kind();
            if (roots.size() == 1 && kind == FormKind.INSTANCE) {
                throw new UserError("“" + roots.get(0).name() + "” is an instance of a component already");
            }
            boolean isGroup = roots.size() == 1 && kind == FormKind.GROUP;
            String given = roots.size() == 1 ? withoutNumber(roots.get(0).name()) : "Group";
            Components components = before.objects().components();
            String name = given.equals("Group") ? "Component" : given;
            Component empty =
                    ComponentMerge.distinct(Component.of(Namer.slug(name), name, Hierarchy.EMPTY), components.all());
            Snapshot grouped = isGroup ? before : Grouping.group(name).apply(before);
            String id = grouped.roots().get(0).id();
            Hierarchy members = grouped.objects();
            // The instance is in the option, and its component is of use in any.
            if (members.optionOf(id) != null) {
                List<String> inside = new ArrayList<>();
                members.walk(id, member -> inside.add(member.id()));
                for (String member : inside.subList(1, inside.size())) {
                    members = members.update(member, object -> object.withOption(null));
                }
            }
            Collapse made = Collapse.of(members, id, child -> true, empty.id());
            Hierarchy objects = made.objects()
                    .withComponents(components.with(empty.withObjects(made.parts())))
                    .update(id, object -> object.withName(renamed(object.name(), given, name)));
            return grouped.with(grouped.scene().redirected(made::idOf).withObjects(objects))
                    .with(Selection.of(id));
        });
    }

    /** Gives the selected instances a copy of their component, which they then share only among themselves. */
    public static Edit makeUnique() {
        return OtherOptions.included(before -> {
            Hierarchy objects = before.objects();
            Map<String, Component> all = new LinkedHashMap<>();
            objects.components().all().forEach(component -> all.put(component.id(), component));
            Map<String, String> copies = new HashMap<>();
            for (Placed instance : selectedInstances(before)) {
                objects = withCopy(objects, instance, all, copies, false);
            }
            return before.with(objects.withComponents(objects.components().with(all.values())));
        });
    }

    /** What a generated component uses is generated with it, and so is copied too. */
    private static Hierarchy withCopy(
            Hierarchy objects,
            Placed instance,
            Map<String, Component> all,
            Map<String, String> copies,
            boolean generated) {
        Component original = Objects.requireNonNull(all.get(componentOf(instance)));
        if (!copies.containsKey(original.id())) {
            Hierarchy parts = original.objects();
            for (Placed part : generated || original.parameters() != null ? parts.all() : List.<Placed>of()) {
                parts = part.isInstance() ? withCopy(parts, part, all, copies, true) : parts;
            }
            Component copy = ComponentMerge.distinct(original.withObjects(parts), all.values());
            all.put(copy.id(), copy);
            copies.put(original.id(), copy.id());
        }
        Form form = new Form.Instance(Objects.requireNonNull(copies.get(original.id())));
        return objects.update(instance.id(), object -> object.withForm(form));
    }

    /** Turns each selected instance into a folder of ordinary objects. */
    public static Edit explode() {
        return OtherOptions.included(before -> {
            Hierarchy objects = before.objects();
            for (Placed instance : selectedInstances(before)) {
                objects = Explosion.of(objects, instance.id()).update(instance.id(), group -> group.withWhole(false));
            }
            return before.with(objects);
        });
    }

    /** Puts the one top-level instance of {@code thing} in the place of each selected object. */
    public static Edit replace(Hierarchy thing) {
        return before -> {
            Hierarchy source = ComponentMerge.of(before.objects().components(), thing);
            return replace(componentOf(
                            source.get(source.childrenOf(null).iterator().next())))
                    .apply(before.with(before.objects().withComponents(source.components())));
        };
    }

    /** Makes each selected object an instance of one of the scene's components. It keeps its id, so its probes still apply. */
    public static Edit replace(String component) {
        return before -> {
            List<Placed> roots = Moves.movable(before);
            if (roots.isEmpty()) {
                throw new UserError("Select what is to be replaced");
            }
            Hierarchy objects = before.objects();
            Components components = objects.components();
            String name = components.get(component).name();
            Namer namer = new Namer(before);
            for (Placed root : roots) {
                Optional<String> old = root.form().component();
                String oldName = old.map(id -> components.get(id).name()).orElse(withoutNumber(root.name()));
                Placement placement = old.isPresent() ? root.object().placement() : standing(objects, root);
                for (String child : old.isPresent() ? List.<String>of() : objects.childrenOf(root.id())) {
                    objects = objects.remove(child);
                }
                String wanted = renamed(root.name(), oldName, name);
                String given = wanted.equals(root.name()) ? wanted : namer.unlessBorne(wanted, name);
                objects = objects.update(root.id(), object -> SceneObject.of(object.id(), new Form.Instance(component))
                        .withName(given)
                        .withPlacement(placement)
                        .withVisible(object.visible())
                        .withOption(object.option())
                        .withUserData(object.userData()));
            }
            return before.with(objects);
        };
    }

    /** Unscaled and upright on the middle of an object's base, and turned as it is. */
    private static Placement standing(Hierarchy objects, Placed root) {
        Bounds bounds = Extents.of(objects, root);
        double heading = Placement.of(root.worldFromLocal()).trs().rotation().y();
        Transform world = Transform.of(Extents.baseOf(bounds), Vec3.Y.times(heading), Vec3.ONE);
        return Placement.of(
                Moves.worldFromParent(objects, root.parent()).inverse().times(world));
    }

    /** Changes a component's own fields, or generates its objects anew. */
    public static Edit update(String id, UnaryOperator<Component> change) {
        return before -> {
            Components components = before.objects().components();
            return before.with(before.objects().withComponents(components.with(change.apply(components.get(id)))));
        };
    }

    /** Removes the components that nothing in the scene uses. */
    public static Edit purge() {
        return OtherOptions.included(before -> {
            Hierarchy objects = before.objects();
            if (before.inside() != null) {
                throw new UserError("Press Esc to come out first");
            }
            return before.with(objects.withComponents(objects.components().keeping(objects.componentsInUse())));
        });
    }

    private static List<Placed> selectedInstances(Snapshot snapshot) {
        List<Placed> instances =
                snapshot.roots().stream().filter(root -> root.isInstance()).toList();
        if (instances.isEmpty()) {
            throw new UserError("Select an instance of a component first");
        }
        return instances;
    }

    private static String componentOf(Placed instance) {
        return instance.form().component().orElseThrow();
    }

    /** "Rack 3" becomes "Shelf 3"; a name that the user gave stays. */
    private static String renamed(String name, String oldKind, String newKind) {
        String stem = withoutNumber(name);
        return stem.equals(Component.stemOf(oldKind)) ? newKind + name.substring(stem.length()) : name;
    }

    private static String withoutNumber(String name) {
        return name.replaceFirst("(?<=.)[ -]\\d+$", "");
    }
}
