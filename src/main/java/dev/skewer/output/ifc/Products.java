package dev.skewer.output.ifc;

import dev.skewer.base.Messages;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.PlanPath;
import dev.skewer.output.ifc.Coordinates.Place;
import dev.skewer.output.ifc.RepresentationWriter.Copy;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one element with its class, body, type and notes. */
record Products(
        Hierarchy objects,
        Roots roots,
        BodyWriter bodies,
        RepresentationWriter representations,
        TypeWriter types,
        Warnings warnings) {
    /**
     * What an element is made from.
     *
     * @param usual its class, unless its notes name another
     * @param parts the objects whose surfaces are its body; or the one instance that it is
     * @param attributes the first of those that {@code usual} has after its tag
     */
    record Element(
            SceneObject object, ElementClass usual, String tag, List<Placed> parts, List<@Nullable Object> attributes) {
        Element(SceneObject object, ElementClass usual, List<Placed> parts) {
            this(object, usual, object.id(), parts, List.of());
        }
    }

    Root write(Element element, Place place) {
        SceneObject object = element.object;
        Optional<Component> component = object.form().component().map(objects.components()::get);
        Map<String, String> inherited =
                new LinkedHashMap<>(component.map(one -> one.userData().notes()).orElse(Map.of()));
        inherited.putAll(object.notes());
        ElementClass kind = classOf(inherited.get(IfcNotes.CLASS), element.usual);
        String type = inherited.getOrDefault(
                IfcNotes.TYPE, component.map(Component::name).orElse(null));

        Optional<Copy> copy = element.parts.stream().findFirst().flatMap(part -> objects.assemblyOf(part)
                .flatMap(assembly -> bodies.copyOf(assembly, place.from(part.worldFromLocal()))));
        Ref shape =
                copy.isPresent() ? representations.shape(List.of(copy.get().item())) : shapeOf(element.parts, place);
        List<@Nullable Object> attributes =
                new ArrayList<>(Arrays.<@Nullable Object>asList(type, place.ref(), shape, element.tag));
        List<@Nullable Object> own = kind.equals(element.usual) ? element.attributes : List.of();
        attributes.addAll(own);
        attributes.addAll(Collections.<@Nullable Object>nCopies(kind.attributes() - own.size(), null));
        Root root = roots.add(kind.name(), roots.ids().of(object), object.name(), attributes.toArray());

        if (type != null && kind.takesType()) {
            types.assign(root.ref(), kind, type, copy.map(Copy::variant).orElse(null));
        }
        // A type with a body holds its component's notes itself.
        new PropertySets(roots)
                .attach(root, PropertySets.withParts(copy.isPresent() ? object.notes() : inherited, element.parts));
        return root;
    }

    private ElementClass classOf(@Nullable String noted, ElementClass usual) {
        Optional<ElementClass> named = Optional.ofNullable(noted).flatMap(ElementClass::named);
        if (noted != null && named.isEmpty()) {
            warnings.add(Messages.quote(noted) + " is no class of element in IFC4, and becomes " + usual.name());
        }
        return named.orElse(usual);
    }

    private @Nullable Ref shapeOf(List<Placed> parts, Place place) {
        List<ShapeItem> items = parts.stream()
                .flatMap(part -> bodies.of(part.object(), place.from(part.worldFromLocal())).stream())
                .toList();
        Optional<PlanPath> axis = parts.stream().findFirst().flatMap(first -> first.form()
                .asWall()
                .map(wall -> wall.path().straightened(0).moved(place.from(first.worldFromLocal()))));
        return axis.isPresent() ? representations.shape(items, axis.get()) : representations.shape(items);
    }
}
