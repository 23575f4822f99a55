package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Extents;
import dev.skewer.editing.Slugs;
import dev.skewer.editing.edits.ComponentMerge;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes things to place: one instance with the components it needs, standing with the middle of its base at the origin. */
public final class Things {
    private Things() {}

    public static Hierarchy of(Components components, String id) {
        Assembly assembly = components.assembly(id);
        SceneObject instance = SceneObject.of(idFor(assembly.component().name()), new Form.Instance(id))
                .withName(assembly.component().name())
                .withPlacement(Placement.at(toOrigin(assembly.bounds())));
        return Hierarchy.EMPTY.withComponents(components.keeping(List.of(id))).add(instance, null);
    }

    /** With its usual numbers. */
    public static Hierarchy of(Recipe recipe) {
        Map<String, Double> numbers = new TreeMap<>();
        recipe.parameters().forEach(parameter -> numbers.put(parameter.key(), parameter.usual()));
        return of(Components.of(recipe.build(numbers)), recipe.kind());
    }

    /** What a thing is an instance of. */
    public static Assembly assemblyOf(Hierarchy thing) {
        return thing.assemblyOf(thing.get(thing.childrenOf(null).iterator().next()))
                .orElseThrow();
    }

    /** A new component of {@code objects}, after {@code conversion}. A lone instance needs none, and so keeps its numbers editable. */
    static Hierarchy wrapping(String name, Hierarchy objects, Transform conversion) {
        Optional<String> sole = objects.size() == 1 && conversion.equals(Transform.IDENTITY)
                ? objects.all().stream()
                        .map(Placed::object)
                        .filter(object ->
                                object.placement().withPosition(Vec3.ZERO).equals(Placement.IDENTITY))
                        .findFirst()
                        .flatMap(object -> object.form().component())
                : Optional.empty();
        if (sole.isPresent()) {
            return of(objects.components(), sole.get());
        }
        Hierarchy converted = transformed(objects, conversion);
        Hierarchy standing = transformed(
                converted, Placement.at(toOrigin(Scene.of(converted).bounds())).parentFromLocal());
        Components inner = objects.components().keeping(objects.componentsInUse());
        Component whole = ComponentMerge.distinct(
                Component.of(idFor(name), name, standing.withComponents(Components.NONE)), inner.all());
        return of(inner.with(whole), whole.id());
    }

    static String idFor(String name) {
        return Slugs.of(name, "thing");
    }

    private static Vec3 toOrigin(Bounds bounds) {
        return bounds.isEmpty()
                ? Vec3.ZERO
                : Extents.baseOf(bounds)
                        .map(offset -> Math.abs(offset) < 1e-4 * bounds.size().length() ? 0 : Rounding.tidy(-offset));
    }

    private static Hierarchy transformed(Hierarchy objects, Transform by) {
        Hierarchy moved = objects;
        for (String id : objects.childrenOf(null)) {
            moved = moved.update(
                    id,
                    object -> object.withPlacement(
                            Placement.like(by.times(object.placement().parentFromLocal()), object.placement())));
        }
        return moved;
    }
}
