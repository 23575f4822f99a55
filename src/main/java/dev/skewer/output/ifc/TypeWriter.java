package dev.skewer.output.ifc;

import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Placed;
import dev.skewer.output.ifc.RepresentationWriter.Variant;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects which elements are of which type, and then writes the types: components, and those that came with elements. */
final class TypeWriter {
    /** One with no {@code variant} has a name only, and its elements have bodies of their own. */
    private record Type(
            ElementClass kind, String name, @Nullable Variant variant) {}

    private final Roots roots;
    private final RepresentationWriter representations;
    private final Map<Type, List<Ref>> occurrences = new LinkedHashMap<>();

    TypeWriter(Roots roots, RepresentationWriter representations) {
        this.roots = roots;
        this.representations = representations;
    }

    void assign(Ref element, ElementClass kind, String name, @Nullable Variant variant) {
        occurrences
                .computeIfAbsent(new Type(kind, name, variant), type -> new ArrayList<>())
                .add(element);
    }

    void write() {
        Set<@Nullable Variant> placed = new HashSet<>();
        occurrences.keySet().forEach(type -> placed.add(type.variant));
        // A component that is only ever inside another is a type too, or its name and notes would be lost.
        representations.maps().forEach((variant, map) -> {
            if (variant.subject() instanceof Assembly inner && map.isPresent() && !placed.contains(variant)) {
                occurrences.put(new Type(ElementClass.PROXY, inner.component().name(), variant), List.of());
            }
        });
        occurrences.forEach((type, elements) -> {
            Root written = write(type);
            if (!elements.isEmpty()) {
                roots.relate("IfcRelDefinesByType", written, elements, written.ref());
            }
        });
    }

    private Root write(Type type) {
        Variant variant = type.variant;
        List<@Nullable Object> attributes = new ArrayList<>();
        String globalId;
        if (variant != null && variant.subject() instanceof Assembly assembly) {
            Component component = assembly.component();
            globalId = roots.ids()
                    .keeping(
                            "",
                            "component",
                            type.kind.name(),
                            component.id(),
                            variant.axes().toString());
            List<Placed> parts =
                    assembly.objects().stream().filter(Placed::isDrawn).toList();
            List<Ref> sets = new PropertySets(roots)
                            .setsOf(
                                    globalId,
                                    PropertySets.withParts(component.userData().notes(), parts))
                            .stream()
                            .map(Root::ref)
                            .toList();
            Ref map =
                    Objects.requireNonNull(representations.maps().get(variant)).orElseThrow();
            attributes.addAll(
                    Arrays.<@Nullable Object>asList(null, sets.isEmpty() ? null : sets, List.of(map), component.id()));
        } else {
            globalId = roots.ids().derived("type", type.kind.name(), type.name);
            attributes.addAll(Collections.<@Nullable Object>nCopies(4, null));
        }
        attributes.addAll(type.kind.typeAttributes());
        return roots.add(type.kind.typeName(), globalId, type.name, attributes.toArray());
    }
}
