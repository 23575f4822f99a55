package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the rows for values that are read from the scene and put back whole, such as a probe or the selected walls' plans. */
final class Fields<S> {
    private final RowContext context;
    private final Function<Snapshot, Stream<S>> values;
    private final Function<UnaryOperator<S>, Edit> edit;
    private final List<Row<?>> rows = new ArrayList<>();

    Fields(RowContext context, Function<Snapshot, Stream<S>> values, Function<UnaryOperator<S>, Edit> edit) {
        this.context = context;
        this.values = values;
        this.edit = edit;
    }

    /** For a single value. */
    static <S> Fields<S> of(RowContext context, Function<Scene, Optional<S>> find, Function<S, Edit> replace) {
        return new Fields<>(
                context,
                snapshot -> find.apply(snapshot.scene()).stream(),
                how -> before -> find.apply(before.scene())
                        .map(how)
                        .map(replace)
                        .map(edit -> edit.apply(before))
                        .orElse(before));
    }

    List<Row<?>> rows() {
        return rows;
    }

    Optional<S> current() {
        return values.apply(context.editor().state().committed()).findFirst();
    }

    Quantity lengths() {
        return context.units().lengths();
    }

    void text(String name, Function<S, String> get, BiFunction<S, String, S> set) {
        parsed(name, get, text -> text, set);
    }

    /** A value that is shown as text, and that {@code set} reads from what is typed. */
    <T> void parsed(String name, Function<S, T> get, Function<T, String> show, BiFunction<S, String, S> set) {
        rows.add(new TextRow<>(context, name, read(get), show, text -> change(old -> set.apply(old, text))));
    }

    /** As {@link #text}, for a {@code load} that reads a file: that is a job, and the edit only puts its result in. */
    void file(String name, Function<S, String> get, BiFunction<S, String, S> load) {
        Editor editor = context.editor();
        TextRow.Commit commit =
                (step, text, made, refused) -> editor.inTurn(() -> current().ifPresent(old -> editor.queue()
                        .submit(
                                step,
                                progress -> load.apply(old, text),
                                loaded -> editor.edit(step, change(any -> loaded), made, refused),
                                error -> refused.accept(error.reason()))));
        rows.add(new TextRow<>(context, name, read(get), text -> text, commit));
    }

    void number(
            String name,
            Supplier<Quantity> quantity,
            double step,
            Function<S, Double> get,
            BiFunction<S, Double, S> set) {
        rows.add(new NumberRow(
                context,
                name,
                quantity,
                step,
                read(get),
                how -> change(old -> set.apply(old, how.applyAsDouble(get.apply(old))))));
    }

    void length(String name, Function<S, Double> get, BiFunction<S, Double, S> set) {
        number(name, this::lengths, 0.01, get, set);
    }

    void flag(String name, Function<S, Boolean> get, BiFunction<S, Boolean, S> set) {
        rows.add(new FlagRow(context, name, read(get), on -> change(old -> set.apply(old, on))));
    }

    <T> void choice(
            String name, List<T> choices, Function<T, String> title, Function<S, T> get, BiFunction<S, T, S> set) {
        rows.add(new ChoiceRow<>(
                context, name, read(get), choices, title, chosen -> change(old -> set.apply(old, chosen))));
    }

    void vector(String name, Supplier<Quantity> quantity, Function<S, Vec3> get, BiFunction<S, Vec3, S> set) {
        for (Axis axis : Axis.values()) {
            number(
                    name + " " + axis,
                    quantity,
                    0.01,
                    old -> get.apply(old).get(axis),
                    (old, value) -> set.apply(old, get.apply(old).with(axis, value)));
        }
    }

    /** One of the scene's named cameras, as they are when the row is made. */
    void camera(String name, Function<S, String> get, BiFunction<S, String, S> set) {
        Scene scene = context.editor().state().scene();
        choice(
                name,
                scene.cameras().stream().map(NamedCamera::id).toList(),
                id -> scene.namedCamera(id).map(NamedCamera::name).orElse(id),
                get,
                set);
    }

    /** A number that may be left empty. */
    void limit(
            String name,
            Supplier<Quantity> quantity,
            Function<S, Optional<Double>> get,
            BiFunction<S, Optional<Double>, S> set) {
        rows.add(new TextRow<>(
                context,
                name,
                read(get),
                limit -> limit.map(quantity.get()::format).orElse(""),
                text -> {
                    Optional<DoubleUnaryOperator> how =
                            Optional.of(text).filter(typed -> !typed.isBlank()).map(quantity.get()::parse);
                    return change(old -> set.apply(
                            old,
                            how.map(typed -> typed.applyAsDouble(get.apply(old).orElse(0.0)))));
                }));
    }

    /** An object, shown by its name and typed as its name or id. An empty field stands for none. */
    void object(String name, Function<S, String> get, BiFunction<S, String, S> set) {
        rows.add(new TextRow<>(
                context,
                name,
                snapshot -> read(get)
                        .apply(snapshot)
                        .map(id -> snapshot.objects().contains(id)
                                ? snapshot.objects().get(id).name()
                                : id),
                text -> text,
                text -> before -> change(old -> set.apply(old, idOf(before.objects(), text.strip())))
                        .apply(before)));
    }

    /** Objects, shown by their names and typed as names or ids with semicolons between. {@code none} stands for an empty list. */
    void objects(String name, String none, Function<S, List<String>> get, BiFunction<S, List<String>, S> set) {
        list(
                name,
                none,
                get,
                set,
                (scene, id) ->
                        scene.objects().contains(id) ? scene.objects().get(id).name() : id,
                (scene, text) -> idOf(scene.objects(), text));
    }

    void cameras(String name, String none, Function<S, List<String>> get, BiFunction<S, List<String>, S> set) {
        list(
                name,
                none,
                get,
                set,
                (scene, id) -> scene.namedCamera(id).map(NamedCamera::name).orElse(id),
                (scene, text) -> scene.namedCamera(text)
                        .or(() -> scene.cameras().stream()
                                .filter(camera -> camera.name().equalsIgnoreCase(text))
                                .findFirst())
                        .orElseThrow(() -> new UserError("No camera is called “" + text + "”"))
                        .id());
    }

    void components(String name, String none, Function<S, List<String>> get, BiFunction<S, List<String>, S> set) {
        list(
                name,
                none,
                get,
                set,
                (scene, id) -> scene.objects()
                        .components()
                        .find(id)
                        .filter(component ->
                                componentsCalled(component.name(), scene).size() == 1)
                        .map(Component::name)
                        .orElse(id),
                (scene, text) -> {
                    List<Component> named = scene.objects()
                            .components()
                            .find(text)
                            .map(List::of)
                            .orElseGet(() -> componentsCalled(text, scene));
                    if (named.size() != 1) {
                        throw new UserError(
                                named.isEmpty()
                                        ? "No component is called “" + text + "”"
                                        : "Several components have that name; type an id, such as "
                                                + named.get(0).id());
                    }
                    return named.get(0).id();
                });
    }

    private static List<Component> componentsCalled(String name, Scene scene) {
        return scene.objects().components().all().stream()
                .filter(component -> component.name().equalsIgnoreCase(name))
                .toList();
    }

    private void list(
            String name,
            String none,
            Function<S, List<String>> get,
            BiFunction<S, List<String>, S> set,
            BiFunction<Scene, String, String> nameOf,
            BiFunction<Scene, String, String> idOf) {
        rows.add(new TextRow<>(
                context,
                name,
                snapshot -> read(get).apply(snapshot).map(ids -> ids.stream()
                        .map(id -> nameOf.apply(snapshot.scene(), id))
                        .collect(Collectors.joining("; "))),
                text -> text.isEmpty() ? none : text,
                text -> before -> change(old -> set.apply(
                                old,
                                Stream.of(text.split(";", -1))
                                        .map(String::strip)
                                        .filter(typed -> !typed.isEmpty() && !typed.equalsIgnoreCase(none))
                                        .map(typed -> idOf.apply(before.scene(), typed))
                                        .toList()))
                        .apply(before)));
    }

    private static String idOf(Hierarchy objects, String text) {
        if (text.isEmpty() || objects.contains(text)) {
            return text;
        }
        List<String> named = objects.all().stream()
                .filter(placed -> placed.name().equalsIgnoreCase(text))
                .map(Placed::id)
                .toList();
        if (named.size() != 1) {
            throw new UserError(
                    named.isEmpty()
                            ? "No object has that name or id"
                            : "Several objects have that name; type an id, such as " + named.get(0));
        }
        return named.get(0);
    }

    private <T> Function<Snapshot, Stream<T>> read(Function<S, T> get) {
        return snapshot -> values.apply(snapshot).map(get);
    }

    private Edit change(UnaryOperator<S> how) {
        return before -> {
            try {
                return edit.apply(how).apply(before);
            } catch (IllegalArgumentException impossible) {
                throw new UserError(String.valueOf(impossible.getMessage()));
            }
        };
    }
}
