package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Edits to the doors, windows and gaps of walls. */
public final class OpeningEdits {
    /** Between a copy and the opening beside it. */
    private static final double PIER = 0.25;

    private OpeningEdits() {}

    /** Adds an opening, and selects it. */
    public static Edit add(String wallId, Opening opening) {
        return before -> WallEdits.change(wallId, wall -> {
                    requireFits(wall, opening);
                    requireClear(wall.openings(), opening);
                    return wall.withOpenings(Stream.concat(
                                    wall.openings().stream(),
                                    Stream.of(opening.named(nameFor(opening.kind(), wallId, before.objects()))))
                            .toList());
                })
                .apply(before)
                .with(Selection.of(new Element(
                        Element.Kind.OPENING,
                        wallId,
                        WallEdits.planOf(before, wallId).openings().size())));
    }

    /** Gives the named openings in a copy names of their own. */
    static Hierarchy withNewNames(Hierarchy objects, String copy) {
        Hierarchy result = objects;
        for (String id : objects.childrenOf(copy)) {
            for (int number = 0;
                    number
                            < objects.get(id)
                                    .form()
                                    .asWall()
                                    .map(wall -> wall.openings().size())
                                    .orElse(0);
                    number++) {
                Form.Wall wall = (Form.Wall) result.get(id).form();
                List<Opening> openings = new ArrayList<>(wall.spec().openings());
                Opening old = openings.get(number);
                openings.set(number, old.name().isEmpty() ? old : old.named(nameFor(old.kind(), id, result)));
                result = result.update(
                        id,
                        object -> object.withForm(
                                new Form.Wall(wall.spec().withOpenings(openings), wall.fit(), wall.surface())));
            }
        }
        return result;
    }

    /** "D1", "W1" and so on, as schedules have them. A gap has none. */
    private static String nameFor(Opening.Kind kind, String wallId, Hierarchy objects) {
        List<Opening> all = new ArrayList<>();
        objects.forEachDefined(placed -> placed.form().asWall().ifPresent(wall -> all.addAll(wall.openings())));
        Set<String> taken = all.stream().map(Opening::name).collect(Collectors.toSet());
        // Shared ones with no name keep their marks in every option, so one in an option cannot take those.
        long unnamed = objects.optionOf(wallId) == null
                ? 0
                : all.stream()
                        .filter(opening ->
                                opening.kind() == kind && opening.name().isEmpty())
                        .count();
        return kind == Opening.Kind.GAP
                ? ""
                : LongStream.iterate(unnamed + 1, number -> number + 1)
                        .mapToObj(number -> kind.title().substring(0, 1) + number)
                        .filter(name -> !taken.contains(name))
                        .findFirst()
                        .orElseThrow();
    }

    public static Edit replace(Element element, Opening opening) {
        return WallEdits.change(element.id(), wall -> {
            requireFits(wall, opening);
            List<Opening> openings = new ArrayList<>(wall.openings());
            Opening old = openings.remove(element.number());
            // Those that it overlaps already, as in a file, must not keep it from being moved off them.
            requireClear(openings.stream().filter(other -> !old.overlaps(other)).toList(), opening);
            openings.add(element.number(), opening);
            return wall.withOpenings(openings);
        });
    }

    /** Adds a copy of {@code model} in the free place that is nearest to where that is: on its segment if there is one, else on the next. */
    public static Edit addNear(String wallId, Opening model) {
        return before -> {
            WallSpec wall = WallEdits.planOf(before, wallId);
            int segments = wall.path().segmentCount();
            return add(
                            wallId,
                            IntStream.range(0, segments)
                                    .map(step -> (model.segment() + step) % segments)
                                    .boxed()
                                    .flatMap(segment -> placesOn(wall, model.placed(segment, model.at())))
                                    .filter(place -> isFree(wall, place))
                                    .findFirst()
                                    .orElseThrow(() -> new UserError("The wall has no room for another")))
                    .apply(before);
        };
    }

    /** Hangs the selected door in the next of its four ways. */
    public static Edit flip() {
        return before -> {
            Element part = before.selection()
                    .soleElement()
                    .filter(element -> element.openingIn(before.scene())
                            .filter(opening -> opening.kind() == Opening.Kind.DOOR)
                            .isPresent())
                    .orElseThrow(() -> new UserError("Select a door first"));
            Opening door = part.openingIn(before.scene()).orElseThrow();
            boolean left = door.swingIn(part.pathIn(before.scene()).orElseThrow()) == Opening.Swing.LEFT;
            boolean start = door.hinge() == Opening.Hinge.START;
            return replace(
                            part,
                            door.hung(
                                    start == left ? door.hinge() : left ? Opening.Hinge.START : Opening.Hinge.END,
                                    start ? Opening.Swing.RIGHT : Opening.Swing.LEFT))
                    .apply(before);
        };
    }

    /** Copies the selected opening, if one is. */
    static Edit duplicate() {
        return before -> before.selection()
                .soleElement()
                .flatMap(element -> element.openingIn(before.scene())
                        .map(opening -> addNear(element.id(), opening).apply(before)))
                .orElse(before);
    }

    private static Stream<Opening> placesOn(WallSpec wall, Opening wanted) {
        Stream<Double> besideOthers = wall.openings().stream()
                .filter(other -> other.segment() == wanted.segment())
                .flatMap(other -> {
                    double apart = (other.width() + wanted.width()) / 2 + PIER;
                    return Stream.of(other.at() + apart, other.at() - apart);
                });
        return Stream.concat(Stream.of(wanted.at()), besideOthers)
                .sorted(Comparator.comparingDouble(at -> Math.abs(at - wanted.at())))
                .map(at -> wall.fitted(wanted.placed(wanted.segment(), at)));
    }

    private static boolean isFree(WallSpec wall, Opening opening) {
        return opening.width() <= wall.path().segment(opening.segment()).length()
                && wall.openings().stream()
                        .noneMatch(other -> other.segment() == opening.segment()
                                && Math.abs(other.at() - opening.at()) < (other.width() + opening.width()) / 2);
    }

    private static void requireClear(List<Opening> others, Opening opening) {
        for (Opening other : others) {
            if (opening.overlaps(other)) {
                throw new UserError("There is a " + other.kind().word() + " there already");
            }
        }
    }

    private static void requireFits(WallSpec wall, Opening opening) {
        double length = Rounding.tidy(wall.path().segment(opening.segment()).length());
        if (opening.width() > length) {
            throw new UserError("That is wider than this part of the wall");
        }
        if (opening.at() < 0 || opening.at() > length) {
            throw new UserError("That is past the end of this part of the wall");
        }
        if ((opening.sill() >= wall.height() && wall.under() == null) || opening.head() <= 0) {
            throw new UserError("That is above or below the wall");
        }
    }
}
