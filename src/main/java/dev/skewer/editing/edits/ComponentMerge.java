package dev.skewer.editing.edits;

import dev.skewer.editing.Contents;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Texture;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings the components of another scene into this one. One that is here already is used; one that differs gets a free id. */
public final class ComponentMerge {
    private final Components source;
    private final Map<String, String> newIds = new HashMap<>();
    private final Map<String, Component> merged = new LinkedHashMap<>();

    private ComponentMerge(Components into, Components source) {
        this.source = source;
        into.all().forEach(component -> merged.put(component.id(), component));
    }

    /** The objects of {@code source}, with the components of {@code into} and those that they need besides. */
    public static Hierarchy of(Components into, Hierarchy source) {
        ComponentMerge merge = new ComponentMerge(into, source.components());
        Hierarchy objects = merge.redirected(source);
        return objects.withComponents(
                merge.merged.size() == into.all().size() ? into : into.with(merge.merged.values()));
    }

    /** The component under an id and a name that none of the {@code others} has: "Rack", then "Rack #2". */
    public static Component distinct(Component component, Collection<Component> others) {
        return component
                .withId(free(component.id().replaceFirst("-\\d+$", ""), "-", component.id(), others, Component::id))
                .withName(free(component.stem(), " #", component.name(), others, Component::name));
    }

    private static String free(
            String stem, String mark, String wanted, Collection<Component> others, Function<Component, String> label) {
        Set<String> taken = others.stream().map(label).collect(Collectors.toSet());
        String free = wanted;
        for (int number = 2; taken.contains(free); number++) {
            free = stem + mark + number;
        }
        return free;
    }

    private Hierarchy redirected(Hierarchy objects) {
        Hierarchy result = objects;
        for (String old : objects.componentsInUse().stream().sorted().toList()) {
            Form instance = new Form.Instance(bring(old));
            for (String id : objects.instancesOf(old)) {
                result = result.update(id, object -> object.withForm(instance));
            }
        }
        return result;
    }

    private String bring(String id) {
        String known = newIds.get(id);
        if (known == null) {
            Component wanted =
                    source.get(id).withObjects(redirected(source.get(id).objects()));
            Component here = merged.values().stream()
                    .filter(other -> isSame(other, wanted))
                    .min(Comparator.comparing(other -> !other.id().equals(id)))
                    .orElseGet(() -> distinct(wanted, merged.values()));
            merged.put(here.id(), here);
            known = here.id();
            newIds.put(id, known);
        }
        return known;
    }

    private static boolean isSame(Component one, Component other) {
        return one.stem().equals(other.stem())
                && one.userData().equals(other.userData())
                && Objects.equals(one.parameters(), other.parameters())
                && one.joined() == other.joined()
                && Contents.same(one.objects(), other.objects(), ComponentMerge::withModelDescribed);
    }

    /** A model that was loaded again, as for a paste, has another mesh and may have another path. */
    private static SceneObject withModelDescribed(SceneObject object) {
        if (object.form() instanceof Form.Model model && model.shape() != null) {
            TriangleMesh mesh = model.shape().triangles();
            List<String> materials = Stream.ofNullable(model.mesh())
                    .flatMap(loaded -> loaded.patches().stream())
                    .map(patch -> patch.color() + " "
                            + patch.material().maps().stream()
                                    .map(Texture::fingerprint)
                                    .toList())
                    .toList();
            return object.withForm(new Form.Model(
                    model.fileName() + " " + mesh.triangleCount() + " " + mesh.bounds() + materials,
                    model.part(),
                    null));
        }
        return object;
    }
}
