package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.storeys.Fillings;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Edits that add and change walls. What fills an opening follows it. */
public final class WallEdits {
    private static final Rgb COLOR = new Rgb(0xe3dfd6);

    private WallEdits() {}

    /** Adds a wall whose base is at the height {@code base}. */
    public static Edit add(Supplier<WallSpec> spec, double base) {
        return before -> {
            SceneObject object = new Namer(before)
                    .numbered(SceneObject.of("wall", Form.Wall.of(UserError.unlessValid(() -> {
                                WallSpec drawn = spec.get();
                                return PathChange.keepingNumbers(drawn.path())
                                        .map(PathEdits::tidy)
                                        .appliedTo(drawn);
                            })))
                            .withName("Wall"))
                    .withColor(COLOR)
                    .withPlacement(Placement.at(Vec3.Y.times(base).plus(Vec3.ZERO)));
            return RoofEdits.withWallUnderRoof(before.with(before.objects().add(object, null)), object.id())
                    .with(Selection.of(object.id()));
        };
    }

    /** Changes a wall. Its openings must keep their numbers; any more come after them, and are filled. A height that is given is its own. */
    public static Edit change(String id, UnaryOperator<WallSpec> change) {
        return before -> {
            WallSpec old = planOf(before, id);
            WallSpec changed = UserError.unlessValid(() -> change.apply(old));
            WallSpec plan = changed.height() == old.height()
                    ? changed
                    : changed.withHeight(changed.height(), false).withRoof(null);
            if (plan.equals(old)) {
                return before;
            }
            if (plan.under() != null
                    && before.objects().get(plan.under()).form().asRoof().isEmpty()) {
                throw new UserError("That is not a roof");
            }
            Hierarchy objects = Fillings.withWall(before.objects(), id, plan);
            Namer namer = new Namer(before);
            for (int number = 0; number < plan.openings().size(); number++) {
                Opening opening = plan.openings().get(number);
                if (number >= old.openings().size()
                        || old.openings().get(number).kind() != opening.kind()) {
                    objects = Fillings.add(objects, id, opening, namer::numbered);
                }
            }
            return before.with(objects);
        };
    }

    /** Changes each selected wall. */
    public static Edit changeSelected(UnaryOperator<WallSpec> change) {
        return before -> {
            Snapshot after = before;
            for (String id : before.selection().ids()) {
                after = before.objects().get(id).form().asWall().isPresent()
                        ? change(id, change).apply(after)
                        : after;
            }
            return after;
        };
    }

    /** Removes the openings whose numbers pass the test, with what fills them. */
    static Snapshot withoutOpenings(Snapshot before, String id, IntPredicate removed) {
        WallSpec wall = planOf(before, id);
        Hierarchy objects = before.objects();
        for (Map.Entry<Integer, String> pane : Fillings.of(objects, id).entrySet()) {
            objects = removed.test(pane.getKey()) ? objects.remove(pane.getValue()) : objects;
        }
        List<Opening> kept = IntStream.range(0, wall.openings().size())
                .filter(removed.negate())
                .mapToObj(wall.openings()::get)
                .toList();
        return before.with(objects.update(id, object -> object.withForm(Form.Wall.of(wall.withOpenings(kept)))));
    }

    static WallSpec planOf(Snapshot snapshot, String id) {
        return unlocked(snapshot, id).form().asWall().orElseThrow(() -> new UserError("That is not a wall"));
    }

    static Placed unlocked(Snapshot snapshot, String id) {
        Placed placed = snapshot.objects().get(id);
        if (placed.frozen()) {
            throw new UserError("“" + placed.name() + "” is locked; unlock it first");
        }
        return placed;
    }
}
