package dev.skewer.ui.properties;

import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.model.Form;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.storeys.Storey;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows for walls and slabs, and for their openings, corners and segments. */
final class BuildingRows {

    private BuildingRows() {}

    /** What walls have in place of a solid's shape and size. */
    static List<Row<?>> ofWalls(RowContext context, boolean storeys, boolean roof) {
        Set<String> leftOut = new HashSet<>(storeys ? Set.of() : Set.of("followsStorey", "followsBelow"));
        leftOut.addAll(roof ? Set.of() : Set.of("under"));
        return SchemaRows.addTo(
                        new Fields<>(context, selected(Form::asWall), WallEdits::changeSelected),
                        WallSpec.SCHEMA,
                        leftOut)
                .rows();
    }

    static List<Row<?>> ofSlabs(RowContext context) {
        return SchemaRows.addTo(
                        new Fields<>(context, selected(Form::asSlab), SlabEdits::changeSelected), SlabSpec.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofRoofs(RowContext context) {
        return SchemaRows.addTo(
                        new Fields<>(
                                context,
                                selected(Form::asRoof),
                                how -> reformed(Form::asRoof, old -> Form.Roof.of(how.apply(old)))),
                        RoofSpec.SCHEMA)
                .rows();
    }

    /** A height that is typed is its own. */
    static List<Row<?>> ofStairs(RowContext context) {
        return SchemaRows.addTo(
                        new Fields<>(
                                context,
                                selected(Form::asStair),
                                how -> reformed(Form::asStair, old -> {
                                    StairSpec spec = how.apply(old);
                                    return Form.Stair.of(spec.withHeight(
                                            spec.height(), spec.followsStorey() && spec.height() == old.height()));
                                })),
                        StairSpec.SCHEMA)
                .rows();
    }

    static List<Row<?>> ofStoreys(RowContext context) {
        Function<Snapshot, Stream<Storey>> selected = snapshot ->
                snapshot.selection().ids().stream().flatMap(id -> snapshot.scene().storeys().find(id).stream());
        return List.of(new NumberRow(
                context,
                "Height",
                context.units()::lengths,
                0.01,
                selected.andThen(storeys -> storeys.map(Storey::height)),
                change -> before -> selected.apply(before)
                        .map(storey -> StoreyEdits.setHeight(Objects.requireNonNull(storey.id()), change))
                        .reduce(snapshot -> snapshot, Edit::then)
                        .apply(before)));
    }

    private static <S> Edit reformed(Function<Form, Optional<S>> spec, Function<S, Form> change) {
        return before -> before.updateSelected(object ->
                spec.apply(object.form()).map(change).map(object::withForm).orElse(object));
    }

    static List<Row<?>> ofOpening(RowContext context, Element element) {
        record InWall(Opening opening, double length) {
            InWall at(double middle) {
                return new InWall(opening.placed(opening.segment(), Rounding.tidy(middle)), length);
            }
        }
        Fields<Opening> own = SchemaRows.addTo(
                Fields.of(context, element::openingIn, opening -> OpeningEdits.replace(element, opening)),
                Opening.SCHEMA,
                element.openingIn(context.editor().state().scene())
                                .filter(opening -> opening.kind() == Opening.Kind.DOOR)
                                .isPresent()
                        ? Set.of()
                        : Set.of("hinge", "swing"));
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
        Form form = context.editor().state().objects().get(element.id()).form();
        int number = element.number();
        Fields<PlanSegment> bend = Fields.of(
                context,
                scene -> element.pathIn(scene).map(path -> path.segment(number)),
                bent -> PathEdits.change(
                        element.id(), path -> PathChange.keepingNumbers(path.withBulge(number, bent.bulge()))));
        if (form.asWall().isPresent()) {
            bend.length(
                    "Bow",
                    arc -> arc.bulge() * arc.from().distanceTo(arc.to()) / 2,
                    (old, rise) -> new PlanSegment(
                            old.from(), old.to(), 2 * rise / old.from().distanceTo(old.to())));
        }
        Fields<RoofSpec> roof = Fields.of(
                context,
                scene -> Optional.ofNullable(scene.objects().find(element.id()))
                        .flatMap(placed -> placed.form().asRoof()),
                spec -> before -> before.with(
                        before.objects().update(element.id(), object -> object.withForm(Form.Roof.of(spec)))));
        if (form.asRoof().isPresent()) {
            roof.number(
                    "Pitch",
                    () -> Quantity.ANGLE,
                    0.5,
                    spec -> spec.pitch(number),
                    (old, pitch) -> new RoofSpec(
                            old.outline(),
                            IntStream.range(0, old.outline().size())
                                    .mapToObj(edge -> edge == number ? pitch : old.pitch(edge))
                                    .toList(),
                            old.overhang(),
                            old.thickness()));
        }
        return Stream.of(fields, bend, roof)
                .flatMap(some -> some.rows().stream())
                .toList();
    }

    private static <T> Function<Snapshot, Stream<T>> selected(Function<Form, Optional<T>> plan) {
        return snapshot -> snapshot.selected().stream().flatMap(placed -> plan.apply(placed.form()).stream());
    }
}
