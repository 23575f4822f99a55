package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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
                    return wall.withOpenings(Stream.concat(wall.openings().stream(), Stream.of(opening))
                            .toList());
                })
                .apply(before)
                .with(Selection.of(new Element(
                        Element.Kind.OPENING,
                        wallId,
                        WallEdits.planOf(before, wallId).openings().size())));
    }

    public static Edit replace(Element element, Opening opening) {
        return WallEdits.change(element.id(), wall -> {
            requireFits(wall, opening);
            List<Opening> openings = new ArrayList<>(wall.openings());
            Opening old = openings.remove(element.number());
            // Those that it overlaps already, as in a file, must not keep it from being moved off them.
            requireClear(openings.stream().filter(other -> !overlap(old, other)).toList(), opening);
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
            if (overlap(opening, other)) {
                throw new UserError("There is a " + other.kind().word() + " there already");
            }
        }
    }

    private static boolean overlap(Opening one, Opening other) {
        return one.segment() == other.segment()
                && Math.abs(one.at() - other.at()) < (one.width() + other.width()) / 2 - 1e-6
                && one.sill() < other.head() - 1e-6
                && other.sill() < one.head() - 1e-6;
    }

    private static void requireFits(WallSpec wall, Opening opening) {
        double length = Rounding.tidy(wall.path().segment(opening.segment()).length());
        if (opening.width() > length) {
            throw new UserError("That is wider than this part of the wall");
        }
        if (opening.at() < 0 || opening.at() > length) {
            throw new UserError("That is past the end of this part of the wall");
        }
        if (opening.sill() >= wall.height() || opening.head() <= 0) {
            throw new UserError("That is above or below the wall");
        }
    }
}
