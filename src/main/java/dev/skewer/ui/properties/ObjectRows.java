package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.catalogue.ParameterEdits;
import dev.skewer.editing.catalogue.Recipe;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Painting;
import dev.skewer.editing.edits.Positioning;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.edits.TrsField;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.SolidKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows for selected objects. */
final class ObjectRows {

    private ObjectRows() {}

    /**
     * Which rows an object has. Objects with the same layout share them, so the sheet is not built again.
     *
     * @param nested whether it has a parent, so that its position can be read in two spaces
     * @param storeys whether the scene has any
     * @param parallel whether it is an orthographic camera
     * @param recipe what builds its component from a few numbers, if anything does
     * @param seldom those of the seldom-used fields that it shows
     */
    record Layout(
            FormKind kind,
            boolean nested,
            boolean storeys,
            boolean parallel,
            Optional<Recipe> recipe,
            Set<SeldomField> seldom) {
        static final Layout PLAIN = new Layout(FormKind.PRIMITIVE, false, false, false, Optional.empty(), Set.of());

        static Layout of(Hierarchy objects, Placed placed, boolean allFields) {
            FormKind kind = placed.object().form().kind();
            return new Layout(
                    kind == FormKind.MODEL ? FormKind.PRIMITIVE : kind,
                    placed.parent() != null
                            && (objects.get(placed.parent()).form().kind() != FormKind.STOREY
                                    || !objects.get(placed.parent())
                                            .worldFromLocal()
                                            .equals(Transform.IDENTITY)),
                    !objects.storeyIds().isEmpty(),
                    Sensors.specOf(placed.object())
                            .filter(spec -> spec.lens() instanceof Lens.Orthographic)
                            .isPresent(),
                    objects.assemblyOf(placed).flatMap(ParameterEdits::recipeOf),
                    Stream.of(SeldomField.values())
                            .filter(field -> allFields || field.isSetOn(placed.object()))
                            .collect(Collectors.toUnmodifiableSet()));
        }
    }

    static List<Row<?>> of(
            RowContext context,
            TransformOptions transforming,
            Supplier<Positioning> how,
            Consumer<Positioning> choose,
            Layout layout) {
        FormKind kind = layout.kind;

        List<Row<?>> rows = new ArrayList<>();
        rows.add(new TextRow<>(context, "Name", each(SceneObject::name), name -> name, name -> {
            requireName(name);
            return before -> before.updateSelected(object -> object.withName(name));
        }));
        if (kind == FormKind.INSTANCE) {
            rows.add(componentName(context));
        }
        layout.recipe.ifPresent(recipe -> rows.addAll(ParameterRows.of(context, recipe)));
        rows.addAll(
                switch (kind) {
                    case PRIMITIVE, MODEL -> ofSolids(context, transforming);
                    case GROUP, INSTANCE -> ofSizes(context, transforming);
                    case CAMERA -> layout.parallel ? SensorRows.ofParallelView(context) : SensorRows.ofOptics(context);
                    case SCANNER -> SensorRows.ofBeams(context);
                    case WALL ->
                        BuildingRows.ofWalls(context, layout.storeys, layout.seldom.contains(SeldomField.ROOF));
                    case SLAB -> BuildingRows.ofSlabs(context);
                    case ROOF -> BuildingRows.ofRoofs(context);
                    case STAIR -> BuildingRows.ofStairs(context);
                    case STOREY -> BuildingRows.ofStoreys(context);
                });
        if (kind == FormKind.STOREY) {
            addFlags(rows, context);
            return rows;
        }
        addPosition(rows, context, how, choose, layout);
        if (kind.isSensor()) {
            rows.addAll(SensorRows.ofAim(context, kind));
            rows.addAll(kind == FormKind.CAMERA && !layout.parallel ? SensorRows.ofType(context) : List.of());
        } else {
            addVector(rows, context, "Rotation", TrsField.ROTATION, () -> Quantity.ANGLE, 0.5);
        }
        if (!kind.isSensor() && layout.seldom.contains(SeldomField.SCALE)) {
            addVector(rows, context, "Scale", TrsField.SCALE, () -> Quantity.NUMBER, 0.01);
        }
        if (kind != FormKind.INSTANCE && !kind.isSensor()) {
            rows.add(new ColorRow(context));
            if (layout.seldom.contains(SeldomField.OPACITY_AND_ROLE)) {
                addOpacityAndRole(rows, context);
            }
        }
        if (kind == FormKind.GROUP) {
            rows.add(new FlagRow(context, "Select as one", each(SceneObject::isWhole), Grouping::setWhole));
        }
        if (layout.seldom.contains(SeldomField.FLAGS)) {
            addFlags(rows, context);
        }
        return rows;
    }

    private static void addFlags(List<Row<?>> rows, RowContext context) {
        rows.add(new FlagRow(
                context,
                "Visible",
                each(SceneObject::visible),
                on -> before -> before.updateSelected(object -> object.withVisible(on))));
        rows.add(new FlagRow(
                context,
                "Locked",
                each(SceneObject::locked),
                on -> before -> before.updateSelected(object -> object.withLocked(on))));
    }

    private static void requireName(String name) {
        if (name.isBlank()) {
            throw new UserError("It cannot be empty");
        }
    }

    private static Row<?> componentName(RowContext context) {
        Function<Snapshot, Stream<String>> ids =
                each(object -> object.form().component()).andThen(all -> all.flatMap(Optional::stream));
        return new TextRow<>(
                context,
                "Component",
                snapshot -> ids.apply(snapshot)
                        .map(id -> snapshot.objects().components().get(id).name()),
                name -> name,
                name -> {
                    requireName(name);
                    return before -> ids.apply(before)
                            .distinct()
                            .map(id -> ComponentEdits.update(id, component -> component.withName(name)))
                            .reduce(snapshot -> snapshot, Edit::then)
                            .apply(before);
                });
    }

    private static void addOpacityAndRole(List<Row<?>> rows, RowContext context) {
        rows.add(new NumberRow(
                context,
                "Opacity",
                () -> Quantity.SHARE,
                0.005,
                snapshot -> Painting.painted(snapshot).map(SceneObject::shownOpacity),
                Painting::fade));
        rows.add(new ChoiceRow<>(
                context,
                "Role",
                snapshot -> Painting.painted(snapshot).map(SceneObject::role),
                List.of(Role.values()),
                Role::title,
                Painting::assign));
    }

    private static void addPosition(
            List<Row<?>> rows,
            RowContext context,
            Supplier<Positioning> how,
            Consumer<Positioning> choose,
            Layout layout) {

        if (layout.kind.isHolder()) {
            rows.add(ChoiceRow.option(
                    context,
                    "Position of",
                    List.of(Positioning.Point.values()),
                    Positioning.Point::title,
                    () -> how.get().point(),
                    point -> choose.accept(new Positioning(point, how.get().space()))));
        }
        if (layout.nested) {
            rows.add(ChoiceRow.option(
                    context,
                    "Position in",
                    List.of(Positioning.Space.values()),
                    Positioning.Space::title,
                    () -> how.get().space(),
                    space -> choose.accept(new Positioning(how.get().point(), space))));
        }
        for (Axis axis : Axis.values()) {
            rows.add(alongAxis(
                    axis,
                    new NumberRow(
                            context,
                            layout.kind.isSensor() && axis == Axis.Y ? "Height" : "Position " + axis,
                            context.units()::lengths,
                            0.01,
                            snapshot -> selected(snapshot).map(placed -> how.get()
                                    .of(snapshot.objects(), placed)
                                    .get(axis)),
                            change -> how.get().change(axis, change))));
        }
    }

    private static NumberRow alongAxis(Axis axis, NumberRow row) {
        row.field.getStyleClass().add("axis-" + axis.name().toLowerCase(Locale.ROOT));
        return row;
    }

    private static List<Row<?>> ofSolids(RowContext context, TransformOptions transforming) {
        List<Row<?>> rows = new ArrayList<>();
        rows.add(new ChoiceRow<>(
                context,
                "Shape",
                eachSolid(SolidKind::of),
                List.of(SolidKind.values()),
                SolidKind::title,
                Sizing::reshape));
        rows.addAll(ofSizes(context, transforming));
        return rows;
    }

    private static List<Row<?>> ofSizes(RowContext context, TransformOptions transforming) {
        Sizes sizes = new Sizes();
        List<Row<?>> rows = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            rows.add(new NumberRow(
                    context,
                    Sizing.extentName(axis),
                    context.units()::lengths,
                    0.01,
                    snapshot -> sizes.in(snapshot).map(size -> size.get(axis)),
                    change ->
                            Sizing.resize(axis, transforming.heightAnchor.get().sideOn(axis), change)));
        }
        return rows;
    }

    private static void addVector(
            List<Row<?>> rows,
            RowContext context,
            String name,
            TrsField vector,
            Supplier<Quantity> quantity,
            double step) {
        for (Axis axis : Axis.values()) {
            NumberRow row = new NumberRow(
                    context,
                    name + " " + axis,
                    quantity,
                    step,
                    each(object -> vector.of(object.placement()).get(axis)),
                    change -> vector.change(axis, change));
            rows.add(alongAxis(axis, row));
        }
    }

    private static <T> Function<Snapshot, Stream<T>> each(Function<SceneObject, T> value) {
        return snapshot -> selected(snapshot).map(placed -> value.apply(placed.object()));
    }

    static Stream<Placed> selected(Snapshot snapshot) {
        return snapshot.selected().stream();
    }

    private static <T> Function<Snapshot, Stream<T>> eachSolid(Function<Solid, T> value) {
        return each(SceneObject::form)
                .andThen(forms -> forms.flatMap(form -> form instanceof Form.Primitive primitive
                        ? Stream.of(value.apply(primitive.solid()))
                        : Stream.empty()));
    }
}
