package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.OtherOptions;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Edits to the models that a scene uses. */
public final class ModelEdits {
    private ModelEdits() {}

    /** The source of the first model in the active object, its parts included. */
    public static Optional<String> sourceIn(Snapshot snapshot) {
        List<String> sources = new ArrayList<>();
        snapshot.selection().active().ifPresent(id -> snapshot.objects().walkWithParts(id, placed -> {
            if (sources.isEmpty() && placed.form() instanceof Form.Model model) {
                sources.add(model.source());
            }
        }));
        return sources.stream().findFirst();
    }

    /**
     * Puts another file in the place of {@code source}, everywhere, components included. If it has all the parts that are in
     * use, only those change. Otherwise each group that holds the old model's parts gets the new model's.
     *
     * @param model the new file, as the one group that holds its parts, scaled to metres
     * @param whole the new file as one mesh, if the scene {@link #showsWholeFile}
     */
    public static Edit relink(String source, Hierarchy model, Optional<Form.Model> whole) {
        return OtherOptions.included(before -> {
            Map<String, Form> parts = new HashMap<>();
            model.forEach(placed -> partOf(placed.object()).ifPresent(part -> parts.put(part, placed.form())));
            Set<String> used = new HashSet<>();
            before.objects().forEachDefined(placed -> {
                if (isOf(source, placed.object())) {
                    partOf(placed.object()).ifPresent(used::add);
                }
            });
            Hierarchy objects = before.objects();
            if (!parts.keySet().containsAll(used)) {
                objects = swapped(objects, source, model)
                        .withComponents(objects.components()
                                .with(objects.components().all().stream()
                                        .map(component ->
                                                component.withObjects(swapped(component.objects(), source, model)))
                                        .toList()));
                parts.clear();
            }

            return before.with(objects.updateDefined(object -> isOf(source, object)
                    ? partOf(object)
                            .map(part -> parts.getOrDefault(part, object.form()))
                            .map(object::withForm)
                            .orElseGet(() -> object.withForm(whole.orElseThrow()))
                    : object));
        });
    }

    /** Whether any object shows all of {@code source}, and not one of its parts. */
    public static boolean showsWholeFile(Hierarchy objects, String source) {
        List<SceneObject> defined = new ArrayList<>();
        objects.forEachDefined(placed -> defined.add(placed.object()));
        return defined.stream()
                .anyMatch(object -> isOf(source, object) && partOf(object).isEmpty());
    }

    /** The scene that was read from {@code file}, with model paths that work from any folder. */
    public static Scene withAbsoluteSources(Scene scene, Path file) {
        return scene.withObjects(scene.objects()
                .updateDefined(object ->
                        object.form() instanceof Form.Model model && (model.mesh() != null || model.fault() != null)
                                ? object.withForm(model.withSource(
                                        file.resolveSibling(model.source().replace('\\', '/'))
                                                .normalize()
                                                .toString()))
                                : object));
    }

    private static Hierarchy swapped(Hierarchy objects, String source, Hierarchy model) {
        Hierarchy result = objects;
        Namer namer = new Namer(new Snapshot(Scene.of(objects), Selection.NONE));
        Placed root = model.get(model.childrenOf(null).iterator().next());
        for (Placed copy : copies(objects, null, source)) {
            for (String child : copy.form().kind().isHolder() ? objects.childrenOf(copy.id()) : List.<String>of()) {
                result = result.remove(child);
            }
            // The old model's scale and tilt were its unit and its up axis; the new one brings its own.
            Placement.Trs old = copy.object().placement().trs();
            Transform standing =
                    Transform.of(old.position(), Vec3.Y.times(old.rotation().y()), Vec3.ONE);
            result = result.update(copy.id(), object -> object.withForm(Form.GROUP)
                    .withWhole(true)
                    .withPlacement(Placement.of(standing.times(root.worldFromLocal()))));
            Map<String, String> ids = new HashMap<>(Map.of(root.id(), copy.id()));
            for (Placed part : model.all().subList(1, model.size())) {
                SceneObject added = namer.inside(copy.id(), part.object());
                result = result.add(added, ids.get(part.parent()));
                ids.put(part.id(), added.id());
            }
        }
        return result;
    }

    /** Each copy of the model under {@code parent}: a group of its parts and nothing else, each once, or a part by itself. */
    private static List<Placed> copies(Hierarchy objects, @Nullable String parent, String source) {
        List<Placed> copies = new ArrayList<>();
        for (String id : objects.childrenOf(parent)) {
            List<SceneObject> members = new ArrayList<>();
            objects.walk(id, placed -> members.add(placed.object()));
            members.removeIf(member -> member.form().kind() == FormKind.GROUP);
            boolean allItsParts = members.stream()
                    .allMatch(member -> isOf(source, member) && partOf(member).isPresent());
            boolean once = objects.get(id).object().isWhole()
                    || members.stream().map(ModelEdits::partOf).distinct().count() == members.size();
            boolean isPart = isOf(source, objects.get(id).object())
                    && partOf(objects.get(id).object()).isPresent();
            if (isPart || (!members.isEmpty() && allItsParts && once && !holdsWhole(objects, id))) {
                copies.add(objects.get(id));
            } else {
                copies.addAll(copies(objects, id, source));
            }
        }
        return copies;
    }

    private static boolean holdsWhole(Hierarchy objects, String id) {
        return objects.childrenOf(id).stream()
                .anyMatch(child -> objects.get(child).object().isWhole() || holdsWhole(objects, child));
    }

    private static boolean isOf(String source, SceneObject object) {
        return object.form() instanceof Form.Model model && model.source().equals(source);
    }

    private static Optional<String> partOf(SceneObject object) {
        return object.form() instanceof Form.Model model ? Optional.ofNullable(model.part()) : Optional.empty();
    }
}
