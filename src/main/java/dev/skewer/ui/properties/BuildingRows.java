package dev.skewer.ui.properties;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Element;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.model.Form;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows for walls and slabs, and for their openings, corners and segments. */
final class BuildingRows {

    private BuildingRows() {}

    /** What walls have in place of a solid's shape and size. */
    static List<Row<?>> ofWalls(RowContext context) {
        return SchemaRows.addTo(
                        new Fields<>(context, selected(Form::asWall), WallEdits::changeSelected), WallSpec.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofSlabs(RowContext context) {
        return SchemaRows.addTo(
                        new Fields<>(context, selected(Form::asSlab), SlabEdits::changeSelected), SlabSpec.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofOpening(RowContext context, Element element) {
        record InWall(Opening opening, double length) {
            InWall at(double middle) {
                return new InWall(opening.placed(opening.segment(), Rounding.tidy(middle)), length);
            }
        }
        Fields<Opening> own = SchemaRows.addTo(
                Fields.of(context, element::openingIn, opening -> OpeningEdits.replace(element, opening)),
                Opening.SCHEMA);
        Fields<InWall> place = Fields.of(
                context,
                scene -> element.openingIn(scene).flatMap(opening -> element.pathIn(scene)
                        .map(path -> new InWall(
                                opening, path.segment(opening.segment()).length()))),
                found -> OpeningEdits.replace(element, found.opening));
        place.length(
                "From start",
                found -> found.opening.start(),
                (old, distance) -> old.at(distance + old.opening.width() / 2));
        place.length(
                "From end",
                found -> found.length - found.opening.end(),
                (old, distance) -> old.at(old.length - distance - old.opening.width() / 2));
        return Stream.concat(own.rows().stream(), place.rows().stream()).toList();
    }

    static List<Row<?>> ofCorner(RowContext context, Element element) {
        Fields<PlanPoint> fields = Fields.of(
                context,
                scene -> element.pathIn(scene).map(path -> path.corner(element.number())),
                corner ->
                        PathEdits.change(element.id(), path -> PathChange.moveCorner(path, element.number(), corner)));
        fields.length("X", PlanPoint::x, (old, x) -> new PlanPoint(x, old.z()));
        fields.length("Z", PlanPoint::z, (old, z) -> new PlanPoint(old.x(), z));
        return fields.rows();
    }

    static List<Row<?>> ofSegment(RowContext context, Element element) {
        Fields<Double> fields = Fields.of(
                context,
                scene -> element.pathIn(scene)
                        .map(path -> path.segment(element.number()).length()),
                length -> PathEdits.change(element.id(), path -> PathChange.setLength(path, element.number(), length)));
        fields.length("Length", length -> length, (old, length) -> length);
        return fields.rows();
    }

    private static <T> Function<Snapshot, Stream<T>> selected(Function<Form, Optional<T>> plan) {
        return snapshot -> snapshot.selected().stream().flatMap(placed -> plan.apply(placed.form()).stream());
    }
}
