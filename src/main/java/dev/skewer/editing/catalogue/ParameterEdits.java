package dev.skewer.editing.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Edit;
import dev.skewer.editing.OtherOptions;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.ComponentMerge;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Parameters;
import dev.skewer.model.Placed;
import dev.skewer.model.UserData;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and changes the numbers of the components that a {@link Recipe} built. */
public final class ParameterEdits {
    private ParameterEdits() {}

    /** Empty once the component or one inside it was changed by hand, since building it again would lose that. */
    public static Optional<Recipe> recipeOf(Assembly assembly) {
        Parameters parameters = assembly.component().parameters();
        return Recipe.all().stream()
                .filter(recipe -> parameters != null && recipe.kind().equals(parameters.kind()))
                .filter(recipe -> isUntouched(assembly))
                .findFirst();
    }

    /** The value in each selected instance of that recipe. */
    public static Stream<Double> values(Snapshot snapshot, Recipe recipe, Parameter parameter) {
        return selected(snapshot, recipe).map(component -> parameter.in(numbersOf(component)));
    }

    /** Builds the selected instances' components again. {@code unit} is for the words of a refusal. */
    public static Edit change(Recipe recipe, Parameter parameter, DoubleUnaryOperator change, LengthUnit unit) {
        return OtherOptions.included(before -> {
            Hierarchy objects = before.objects();
            for (Component component : selected(before, recipe).toList()) {
                Map<String, Double> numbers = new TreeMap<>();
                recipe.parameters().forEach(each -> numbers.put(each.key(), each.in(numbersOf(component))));
                numbers.put(parameter.key(), change.applyAsDouble(parameter.in(numbers)));
                if (!parameter.allows(parameter.in(numbers))) {
                    throw new UserError("It must be " + parameter.range(unit));
                }
                // A file that was typed by hand may hold any number.
                recipe.parameters().stream()
                        .filter(other -> !other.allows(other.in(numbers)))
                        .forEach(other -> numbers.put(other.key(), other.usual()));
                objects = rebuilt(objects, component, recipe.build(numbers));
            }
            return before.with(objects);
        });
    }

    private static Stream<Component> selected(Snapshot snapshot, Recipe recipe) {
        Hierarchy objects = snapshot.objects();
        return snapshot.selection().ids().stream()
                .flatMap(id -> objects.assemblyOf(objects.get(id)).stream())
                .distinct()
                .filter(assembly -> recipeOf(assembly).equals(Optional.of(recipe)))
                .map(Assembly::component);
    }

    private static boolean isUntouched(Assembly assembly) {
        return assembly.component().parameters() != null
                && assembly.objects().stream()
                        .flatMap(object -> assembly.nested(object).stream())
                        .distinct()
                        .allMatch(ParameterEdits::isUntouched);
    }

    private static Map<String, Double> numbersOf(Component component) {
        return Objects.requireNonNull(component.parameters()).numbers();
    }

    /** An inner component, such as a bay, changes in place unless something else uses it too. */
    private static Hierarchy rebuilt(Hierarchy objects, Component old, List<Component> built) {
        Components components = objects.components();
        List<Component> own = usedOnlyBy(old, objects);
        Map<String, String> ids = new HashMap<>();
        for (Component part : built.subList(0, built.size() - 1)) {
            Component wanted = referringTo(ids, part);
            List<Component> present = components.all();
            Component chosen = Stream.concat(own.stream(), present.stream())
                    .filter(other -> Objects.equals(other.parameters(), wanted.parameters())
                            && other.objects().equals(wanted.objects()))
                    .findFirst()
                    .or(() -> own.stream()
                            .filter(other -> other.isOfKind(part.id()))
                            .findFirst()
                            .map(other -> redefined(other, wanted)))
                    .orElseGet(() -> ComponentMerge.distinct(wanted, present));
            components = components.with(chosen);
            ids.put(part.id(), chosen.id());
        }
        components = components.with(redefined(old, referringTo(ids, built.get(built.size() - 1))));
        Set<String> leftOver = own.stream()
                .map(Component::id)
                .filter(id -> !ids.containsValue(id))
                .collect(Collectors.toSet());
        return objects.withComponents(components.keeping(components.all().stream()
                .map(Component::id)
                .filter(id -> !leftOver.contains(id))
                .toList()));
    }

    private static List<Component> usedOnlyBy(Component whole, Hierarchy objects) {
        Components family = objects.components().keeping(List.of(whole.id()));
        Stream<Hierarchy> others = objects.components().all().stream()
                .filter(other -> family.find(other.id()).isEmpty())
                .map(Component::objects);
        Components shared = family.keeping(Stream.concat(Stream.of(objects), others)
                .flatMap(other -> other.componentsInUse().stream())
                .filter(id -> !id.equals(whole.id()) && family.find(id).isPresent())
                .toList());
        return family.all().stream()
                .filter(inner -> !inner.id().equals(whole.id())
                        && shared.find(inner.id()).isEmpty())
                .toList();
    }

    private static Component redefined(Component old, Component wanted) {
        Map<String, String> notes = new LinkedHashMap<>(old.userData().notes());
        notes.putAll(wanted.userData().notes());
        return old.withObjects(wanted.objects())
                .withParameters(wanted.parameters())
                .withUserData(new UserData(notes, old.userData().extras()));
    }

    /** With its instances pointed at the ids that their components have in the scene. */
    private static Component referringTo(Map<String, String> ids, Component component) {
        Hierarchy objects = component.objects();
        for (Placed placed : component.objects().all()) {
            Optional<String> id = placed.form().component().map(ids::get);
            if (id.isPresent()) {
                objects = objects.update(placed.id(), object -> object.withForm(new Form.Instance(id.get())));
            }
        }
        return component.withObjects(objects);
    }
}
