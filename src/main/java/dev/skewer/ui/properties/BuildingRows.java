package dev.skewer.ui.properties;

import dev.skewer.building.Opening;
import dev.skewer.building.PathChange;
import dev.skewer.building.PlanPoint;
import dev.skewer.building.SlabPlan;
import dev.skewer.building.WallPlan;
import dev.skewer.editor.Edit;
import dev.skewer.editor.Thing;
import dev.skewer.editor.edits.OpeningEdits;
import dev.skewer.editor.edits.PathEdits;
import dev.skewer.editor.edits.SlabEdits;
import dev.skewer.editor.edits.WallEdits;
import dev.skewer.scene.Form;
import dev.skewer.scene.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** The rows for walls and slabs, and for their openings, corners and segments. */
final class BuildingRows {
    private static final double SCRUB_STEP = 0.01;

    private BuildingRows() {}

    /** What walls have in place of a solid's shape and size. */
    static List<Row<?>> ofWalls(RowContext context) {
        return List.of(
                ofSelected(
                        context,
                        "Thickness",
                        form -> form.asWall().map(WallPlan::thickness),
                        change -> WallEdits.changeSelected(wall -> new WallPlan(
                                wall.path(), change.applyAsDouble(wall.thickness()), wall.height(), wall.openings()))),
                ofSelected(
                        context,
                        "Height",
                        form -> form.asWall().map(WallPlan::height),
                        change -> WallEdits.changeSelected(wall -> new WallPlan(
                                wall.path(), wall.thickness(), change.applyAsDouble(wall.height()), wall.openings()))));
    }

    static List<Row<?>> ofSlabs(RowContext context) {
        return List.of(
                ofSelected(context, "Height", form -> form.asSlab().map(SlabPlan::height), SlabEdits::changeHeight));
    }

    static List<Row<?>> ofOpening(RowContext context, Thing part) {
        record InWall(Opening opening, double length) {
            InWall at(double middle) {
                return with(opening.placed(opening.segment(), Rounding.tidy(middle)));
            }

            InWall with(Opening other) {
                return new InWall(other, length);
            }
        }
        Fields<InWall> fields = new Fields<>(
                context,
                scene -> part.openingIn(scene).flatMap(opening -> part.pathIn(scene)
                        .map(path -> new InWall(
                                opening, path.segment(opening.segment()).length()))),
                found -> OpeningEdits.replace(part, found.opening));
        fields.choice(
                "Kind",
                List.of(Opening.Kind.values()),
                Opening.Kind::title,
                found -> found.opening.kind(),
                (old, kind) -> old.with(old.opening.withKind(kind)));
        fields.length(
                "Width",
                found -> found.opening.width(),
                (old, width) -> old.with(old.opening.sized(width, old.opening.height(), old.opening.sill())));
        fields.length(
                "Height",
                found -> found.opening.height(),
                (old, height) -> old.with(old.opening.sized(old.opening.width(), height, old.opening.sill())));
        fields.length(
                "Sill",
                found -> found.opening.sill(),
                (old, sill) -> old.with(old.opening.sized(old.opening.width(), old.opening.height(), sill)));
        fields.length(
                "From start",
                found -> found.opening.at() - found.opening.width() / 2,
                (old, distance) -> old.at(distance + old.opening.width() / 2));
        fields.length(
                "From end",
                found -> found.length - found.opening.at() - found.opening.width() / 2,
                (old, distance) -> old.at(old.length - distance - old.opening.width() / 2));
        return fields.rows();
    }

    static List<Row<?>> ofCorner(RowContext context, Thing part) {
        Fields<PlanPoint> fields = new Fields<>(
                context,
                scene -> part.pathIn(scene).map(path -> path.corner(part.number())),
                corner -> PathEdits.change(part.id(), path -> PathChange.moveCorner(path, part.number(), corner)));
        fields.length("X", PlanPoint::x, (old, x) -> new PlanPoint(x, old.z()));
        fields.length("Z", PlanPoint::z, (old, z) -> new PlanPoint(old.x(), z));
        return fields.rows();
    }

    static List<Row<?>> ofSegment(RowContext context, Thing part) {
        Fields<Double> fields = new Fields<>(
                context,
                scene -> part.pathIn(scene)
                        .map(path -> path.segment(part.number()).length()),
                length -> PathEdits.change(part.id(), path -> PathChange.setLength(path, part.number(), length)));
        fields.length("Length", length -> length, (old, length) -> length);
        return fields.rows();
    }

    private static Row<?> ofSelected(
            RowContext context,
            String name,
            Function<Form, Optional<Double>> value,
            Function<DoubleUnaryOperator, Edit> edit) {
        return new NumberRow(
                context,
                name,
                context.options()::lengths,
                SCRUB_STEP,
                snapshot -> snapshot.selection().ids().stream()
                        .flatMap(id ->
                                value.apply(snapshot.objects().get(id).object().form()).stream()),
                edit);
    }
}
