package dev.skewer.ui.properties;

import dev.skewer.editor.Snapshot;
import dev.skewer.editor.edits.Painting;
import dev.skewer.editor.edits.PlacementPart;
import dev.skewer.editor.edits.Sizing;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Solid;
import dev.skewer.scene.Form;
import dev.skewer.scene.FormKind;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.Role;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.SolidKind;
import dev.skewer.tools.Options;
import dev.skewer.units.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows for selected objects. */
final class ObjectRows {
    private ObjectRows() {}

    /** The rows that give a size are those of {@code kind}. */
    static List<Row<?>> of(RowContext context, FormKind kind) {

        List<Row<?>> rows = new ArrayList<>();
        rows.add(new TextRow<>(context, "Name", each(SceneObject::name), name -> name, name -> {
            if (name.isBlank()) {
                throw new Refusal("It cannot be empty");
            }
            return before -> before.updateSelected(object -> object.withName(name));
        }));
        rows.addAll(
                switch (kind) {
                    case PRIMITIVE, MODEL, GROUP -> ofSolids(context);
                    case WALL -> BuildingRows.ofWalls(context);
                    case SLAB -> BuildingRows.ofSlabs(context);
                });
        addVector(rows, context, "Position", PlacementPart.POSITION, context.options()::lengths, 0.01);
        addVector(rows, context, "Rotation", PlacementPart.ROTATION, () -> Quantity.ANGLE, 0.5);
        addVector(rows, context, "Scale", PlacementPart.SCALE, () -> Quantity.NUMBER, 0.01);
        rows.add(new ColorRow(context));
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
        return rows;
    }

    private static List<Row<?>> ofSolids(RowContext context) {
        Options options = context.options();
        List<Row<?>> rows = new ArrayList<>();
        rows.add(new ChoiceRow<>(
                context,
                "Shape",
                eachSolid(SolidKind::of),
                List.of(SolidKind.values()),
                SolidKind::title,
                Sizing::reshape));
        for (Axis axis : Axis.values()) {
            rows.add(new NumberRow(
                    context,
                    Sizing.extentName(axis),
                    options::lengths,
                    0.01,
                    eachSolid(solid -> solid.size().get(axis)),
                    change -> Sizing.resize(axis, options.heightAnchor.get().sideOn(axis), change)));
        }
        return rows;
    }

    private static void addVector(
            List<Row<?>> rows,
            RowContext context,
            String name,
            PlacementPart part,
            Supplier<Quantity> quantity,
            double step) {
        for (Axis axis : Axis.values()) {
            NumberRow row = new NumberRow(
                    context,
                    name + " " + axis,
                    quantity,
                    step,
                    each(object -> part.of(object.placement()).get(axis)),
                    change -> part.change(axis, change));
            row.field.getStyleClass().add("axis-" + axis.name().toLowerCase(Locale.ROOT));
            rows.add(row);
        }
    }

    private static <T> Function<Snapshot, Stream<T>> each(Function<SceneObject, T> value) {
        return snapshot -> snapshot.selection().ids().stream()
                .map(id -> value.apply(snapshot.objects().get(id).object()));
    }

    private static <T> Function<Snapshot, Stream<T>> eachSolid(Function<Solid, T> value) {
        return each(SceneObject::form)
                .andThen(forms -> forms.flatMap(form -> form instanceof Form.Primitive primitive
                        ? Stream.of(value.apply(primitive.solid()))
                        : Stream.empty()));
    }
}
