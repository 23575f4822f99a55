package dev.skewer.editing.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.document.Scene;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One of the open scene's components.
 *
 * @param assembly tells it from the same component after an edit, which needs a new thumbnail
 */
public record SceneComponent(Assembly assembly) implements CatalogueItem.Source {
    public String id() {
        return assembly.component().id();
    }

    @Override
    public Loaded load(Progress progress) {
        Map<String, Component> needed = new LinkedHashMap<>();
        collect(assembly, needed);
        return new Loaded(Scene.of(Things.of(Components.of(List.copyOf(needed.values())), id())), List.of(), false);
    }

    private static void collect(Assembly assembly, Map<String, Component> into) {
        if (into.putIfAbsent(assembly.component().id(), assembly.component()) == null) {
            assembly.objects().forEach(object -> assembly.nested(object).ifPresent(inner -> collect(inner, into)));
        }
    }

    /** The components that no other holds come first. */
    public static List<CatalogueItem> allOf(Components components) {
        Set<String> nested = components.all().stream()
                .flatMap(component -> component.objects().componentsInUse().stream())
                .collect(Collectors.toSet());
        return components.all().stream()
                .sorted(Comparator.comparing(component -> nested.contains(component.id())))
                .map(component -> new CatalogueItem(
                        component.name(), "", new SceneComponent(components.assembly(component.id()))))
                .toList();
    }
}
