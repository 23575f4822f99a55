package dev.skewer.editing.tools.building;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes openings clickable. They are holes, so a ray that passes through one has no hit to show for it. */
public final class OpeningHits {
    private static final Box UNIT_CUBE = new Box(Vec3.ONE);

    /** Where a ray enters an opening. */
    public record OpeningHit(Element opening, double distance) {}

    private OpeningHits() {}

    /** The nearest opening that the ray passes through, as far as the view shows it. */
    public static Optional<OpeningHit> first(ViewState view, Pick pick) {
        double cut = view.cutOrInfinity();
        Predicate<String> shows = view.shows();
        List<Item<Element>> near = view.state()
                .walls()
                .filter(wall -> !wall.frozen() && shows.test(wall.id()))
                .flatMap(wall -> near(wall, pick.ray()))
                .toList();
        return near.isEmpty()
                ? Optional.empty()
                : Picker.of(near).all(pick.ray()).stream()
                        .flatMap(hit -> {
                            boolean above = hit.point().y() > cut;
                            double shownFrom = above
                                    ? (cut - pick.ray().origin().y())
                                            / pick.ray().direction().y()
                                    : hit.distance();
                            return shownFrom >= hit.distance() && shownFrom <= hit.exit()
                                    ? Stream.of(new OpeningHit(hit.key(), shownFrom))
                                    : Stream.<OpeningHit>empty();
                        })
                        .min(Comparator.comparingDouble(OpeningHit::distance));
    }

    /**
     * What clicks in one place select, in turn. An opening comes before its wall and its glass; but furniture that is seen
     * through it comes first, since that is what the cursor is on.
     */
    public static List<Selection> choices(ViewState view, Pick pick) {
        EditorState state = view.state();
        List<Hit<String>> hits = pick.onWholes(state);
        List<Selection> choices = new ArrayList<>(
                hits.stream().map(hit -> Selection.of(state.wholeOf(hit.key()))).toList());
        first(view, pick)
                .filter(entry -> state.wholeOf(entry.opening.id()).equals(entry.opening.id()))
                .ifPresent(entry -> {
                    int before = (int) hits.stream()
                            .filter(hit -> hit.distance() < entry.distance - 1e-5)
                            .count();
                    boolean seenThrough = before < hits.size()
                            && isFurniture(state.objects().get(hits.get(before).key()));
                    choices.add(before + (seenThrough ? 1 : 0), Selection.of(entry.opening));
                });
        return choices;
    }

    private static boolean isFurniture(Placed placed) {
        return placed.object().form().path().isEmpty() && placed.object().role() == Role.SOLID;
    }

    /** Those whose bounding sphere the ray's line meets. */
    private static Stream<Item<Element>> near(Placed wall, Ray ray) {
        WallSpec plan = wall.object().form().asWall().orElseThrow();
        if (plan.openings().isEmpty()) {
            return Stream.empty();
        }
        Transform localFromWorld = wall.worldFromLocal().inverse();
        Vec3 origin = localFromWorld.point(ray.origin());
        Vec3 direction = localFromWorld.direction(ray.direction()).normalized();
        return IntStream.range(0, plan.openings().size())
                .filter(number -> {
                    Opening opening = plan.openings().get(number);
                    Vec3 middle = plan.path()
                            .segment(opening.segment())
                            .at(opening.at())
                            .at(opening.sill() + opening.height() / 2);
                    return middle.minus(origin).cross(direction).length()
                            <= (opening.width() + opening.height() + plan.thickness()) / 2;
                })
                .mapToObj(number -> new Item<>(
                        new Element(Element.Kind.OPENING, wall.id(), number),
                        UNIT_CUBE,
                        wall.worldFromLocal()
                                .times(plan.wallFromOpening(plan.openings().get(number)))));
    }
}
