package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.building.WallEnds;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;

/** Edits that add and change walls. Panes follow their openings. */
public final class WallEdits {
    private static final Rgb COLOR = new Rgb(0xe3dfd6);

    private WallEdits() {}

    /** Adds a wall whose base is at the height {@code base}. An end that lies in another wall stops at its face. */
    public static Edit add(PlanPath centreLine, double thickness, double height, double base, ScenePicker known) {
        return before -> {
            SceneObject object = new Namer(before)
                    .numbered(SceneObject.of("wall", Form.GROUP).withName("Wall"))
                    .withColor(COLOR)
                    .withPlacement(Placement.at(Vec3.Y.times(base).plus(Vec3.ZERO)));
            Hierarchy placed = before.objects().add(object, null);
            WallSpec plan = UserError.unlessValid(() -> new WallSpec(centreLine, thickness, height, List.of()));
            Form form = Form.Wall.of(
                    UserError.unlessValid(() -> PathChange.keepingNumbers(stopped(plan, placed.get(object.id()), known))
                            .map(PathEdits::tidy)
                            .appliedTo(plan)));
            return before.with(placed.update(object.id(), wall -> wall.withForm(form)))
                    .with(Selection.of(object.id()));
        };
    }

    /** Changes a wall. Its openings must keep their numbers; any more come after them, and those that are windows get glass. */
    public static Edit change(String id, UnaryOperator<WallSpec> change) {
        return before -> {
            WallSpec old = planOf(before, id);
            WallSpec plan = UserError.unlessValid(() -> change.apply(old));
            if (plan.equals(old)) {
                return before;
            }
            Map<Integer, String> panes = Panes.of(before.objects(), id);
            Namer namer = new Namer(before);
            Hierarchy objects = before.objects().update(id, wall -> wall.withForm(Form.Wall.of(plan)));
            for (int number = 0; number < plan.openings().size(); number++) {
                Opening opening = plan.openings().get(number);
                boolean window = opening.kind() == Opening.Kind.WINDOW;
                boolean wasWindow = number < old.openings().size()
                        && old.openings().get(number).kind() == Opening.Kind.WINDOW;
                String pane = panes.get(number);
                if (pane != null) {
                    objects = wasWindow && !window
                            ? objects.remove(pane)
                            : objects.update(pane, glass -> Panes.fitted(glass, plan, opening));
                } else if (window && !wasWindow) {
                    objects = objects.add(Panes.create(namer, plan, opening), id);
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

    /** Removes the openings whose numbers pass the test, with their panes. */
    static Snapshot withoutOpenings(Snapshot before, String id, IntPredicate removed) {
        WallSpec wall = planOf(before, id);
        Hierarchy objects = before.objects();
        for (Map.Entry<Integer, String> pane : Panes.of(objects, id).entrySet()) {
            objects = removed.test(pane.getKey()) ? objects.remove(pane.getValue()) : objects;
        }
        List<Opening> kept = IntStream.range(0, wall.openings().size())
                .filter(removed.negate())
                .mapToObj(wall.openings()::get)
                .toList();
        return before.with(objects.update(id, object -> object.withForm(Form.Wall.of(wall.withOpenings(kept)))));
    }

    /** The plan's path with its ends stopped at the other walls of its storey. {@code wall} says where the plan stands. */
    static PlanPath stopped(WallSpec plan, Placed wall, ScenePicker known) {
        PlanPath path = plan.path();
        Transform world = wall.worldFromLocal();
        List<Polygon> others = Stream.of(path.corner(0), path.corner(-1))
                .filter(end -> !path.closed())
                .flatMap(end -> known
                        .near(world.apply(new Bounds(end.at(0.1 * plan.height()), end.at(0.9 * plan.height())))
                                .grown(plan.thickness()))
                        .stream())
                .distinct()
                .filter(id -> !id.equals(wall.id()))
                .map(known.objects()::get)
                .flatMap(other -> footprintOf(other, world.inverse()).stream())
                .toList();
        return WallEnds.stoppedAt(others, path, plan.thickness());
    }

    /** What an object covers on a plan, in another space; nothing unless it is a wall. */
    static List<Polygon> footprintOf(Placed placed, Transform otherFromWorld) {
        Transform otherFromLocal = otherFromWorld.times(placed.worldFromLocal());
        return placed.form().asWall().stream()
                .flatMap(wall -> wall.footprint().stream())
                .map(piece -> PlanShapes.moved(piece, otherFromLocal))
                .toList();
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
