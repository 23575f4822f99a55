package dev.skewer.editing.tools.place;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Extents;
import dev.skewer.editing.Wholes;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The scene as something that is being placed meets it. */
public final class PlacingScene {
    private static final double LOWEST_WALL = 2;
    private static final double THICKEST_WALL = 0.5;
    private static final double SHORTEST_WALL = 1.5;
    private static final double NARROWEST_FLOOR = 3;
    private static final int MAX_MEMBERS = 300;

    /** A query that follows the cursor gives up after this many objects, as when half a site is in hand over the other half. */
    static final int MAX_VISITS = 1500;

    private final ScenePicker picker;
    private final @Nullable String inside;
    private final double narrowestBuilding;
    private final double floor;
    private final Map<String, OrientedBox> boxes = new HashMap<>();

    /** An object in the way, and how far off it is. */
    record Contact(String id, double distance) {}

    PlacingScene(EditorState state) {
        this(state, NARROWEST_FLOOR);
    }

    /** A mesh of about the size of {@code thing} is its neighbour, as one house of a kit is to the next, and has no walls for it. */
    PlacingScene(EditorState state, Prototype thing) {
        this(
                state,
                Math.max(
                        NARROWEST_FLOOR,
                        2 * Math.min(thing.size().x(), thing.size().z())));
    }

    private PlacingScene(EditorState state, double narrowestBuilding) {
        this.narrowestBuilding = narrowestBuilding;
        this.picker = state.committedPicker();
        this.floor = state.storey().elevation();
        this.inside = state.committed().inside();
    }

    /** The height of the current storey's floor. */
    double floor() {
        return floor;
    }

    ScenePicker picker() {
        return picker;
    }

    String wholeOf(String id) {
        return Wholes.taken(picker.objects(), inside, id);
    }

    String nameOf(String id) {
        return picker.objects().get(wholeOf(id)).name();
    }

    /** The box round the whole that {@code id} belongs to, along that whole's own axes. A whole site counts part by part. */
    OrientedBox boxOf(String id) {
        return boxes.computeIfAbsent(isSmall(wholeOf(id), new int[] {MAX_MEMBERS}) ? wholeOf(id) : id, whole -> {
            Placed placed = picker.objects().get(whole);
            Transform frame = Frame.of(placed).worldFromFrame();
            // What stands in a folder, or on another object, is not part of that one.
            Bounds own = placed.object().isWhole()
                    ? Extents.own(picker.objects(), placed)
                    : OrientedBox.of(placed).map(OrientedBox::bounds).orElse(Bounds.EMPTY);
            return new OrientedBox(
                    frame, frame.inverse().times(placed.worldFromLocal()).apply(own));
        });
    }

    /** Stops counting once {@code allowance} is used up. */
    private boolean isSmall(String id, int[] allowance) {
        for (String child : picker.objects().childrenOf(id)) {
            if (--allowance[0] < 0 || !isSmall(child, allowance)) {
                return false;
            }
        }
        return true;
    }

    boolean isDrawnWall(String id) {
        return picker.objects().get(id).object().form().asWall().isPresent();
    }

    /** A drawn wall; or what serves as one, as a tall, thin box or a piece of a kit does; or a building in one mesh. */
    boolean isWall(String id) {
        if (!picker.isObstacle(id) || isDrawnWall(id)) {
            return picker.isObstacle(id);
        }
        OrientedBox box = boxOf(id);
        Vec3 size = box.bounds().size();
        double thickness = Math.min(size.x(), size.z());
        return size.y() >= LOWEST_WALL
                && box.direction(Axis.Y).y() > 1 - 1e-6
                && ((thickness <= THICKEST_WALL && Math.max(size.x(), size.z()) >= SHORTEST_WALL)
                        || (thickness >= narrowestBuilding
                                && isFloor(id)
                                && picker.objects().get(id).object().form().mesh() != null));
    }

    /** A slab, or anything else that is wide enough to be one. */
    boolean isFloor(String id) {
        Placed placed = picker.objects().get(id);
        Vec3 size = placed.bounds().size();
        return (placed.form().asSlab().isPresent() && placed.isUpright())
                || (!isDrawnWall(id)
                        && placed.form().asRoof().isEmpty()
                        && Math.min(size.x(), size.z()) >= NARROWEST_FLOOR);
    }

    /** The first accepted obstacle that {@code mover} meets within {@code limit}. One that it already overlaps does not count. */
    Optional<Contact> ahead(Item<String> mover, Vec3 direction, double limit, Predicate<String> accept) {
        Bounds bounds = mover.bounds();
        List<Contact> found = new ArrayList<>();
        double[] nearest = {limit};
        int[] visits = {0};
        picker.index().search(other -> Proximity.travel(bounds, direction, other), limit, other -> {
            // Ties are gathered, so that the answer does not depend on the state of the index.
            double reach = nearest[0] + Proximity.TOUCH;
            if (picker.isObstacle(other.key()) && accept.test(other.key())) {
                double distance = Proximity.travel(mover, direction, other, reach);
                if (distance < reach) {
                    nearest[0] = Math.min(nearest[0], distance);
                    found.add(new Contact(other.key(), Rounding.toStep(distance, 1e-9)));
                }
            }
            return ++visits[0] > MAX_VISITS ? 0 : reach;
        });
        return found.stream()
                .filter(contact -> visits[0] <= MAX_VISITS)
                .min(Comparator.comparingDouble(Contact::distance).thenComparing(Contact::id));
    }

    /** The accepted objects, zones too, that the parts of {@code thing} would overlap there, among the first {@code most} near it. */
    SortedSet<String> met(Prototype thing, Transform worldFromOwn, Predicate<String> accept, int most) {
        List<Item<String>> parts = thing.parts().stream()
                .map(part -> new Item<>(part.key(), part.shape(), worldFromOwn.times(part.worldFromLocal())))
                .toList();
        Bounds bounds = worldFromOwn.apply(thing.bounds()).grown(-Proximity.TOUCH);
        List<Bounds> around = parts.stream().map(Item::bounds).toList();
        int[] visits = {0};
        SortedSet<String> wholes = new TreeSet<>();
        picker.index().search(other -> bounds.intersects(other) ? 0 : 1, 1, other -> {
            Job.checkCancelled();
            Bounds near = other.bounds();
            if (!wholes.contains(wholeOf(other.key()))
                    && accept.test(other.key())
                    && IntStream.range(0, parts.size())
                            .anyMatch(part ->
                                    around.get(part).intersects(near) && Proximity.overlap(parts.get(part), other))) {
                wholes.add(wholeOf(other.key()));
            }
            return ++visits[0] < most ? 1 : 0;
        });
        return wholes;
    }

    /** Furniture and walls in the way are no floor. */
    public static SurfacePoint floorUnder(ToolContext context, Pick pick) {
        PlacingScene scene = new PlacingScene(context.state());
        SurfacePoint found = pick.hits().stream()
                .filter(hit -> scene.isFloor(hit.key())
                        && pick.picker().isObstacle(hit.key())
                        && SurfacePoint.isOnRealSurface(hit))
                .map(hit -> SurfacePoint.of(hit, pick.ray()))
                .filter(SurfacePoint::isWalkable)
                .findFirst()
                .orElseGet(() -> SurfacePoint.onGround(
                        pick.projection(), pick.pixel(), context.view.storey().elevation()));
        double y = found.isWalkable()
                ? Rounding.toStep(found.point().y(), 1e-9)
                : context.view.storey().elevation();
        return new SurfacePoint(found.point().with(Axis.Y, y), Vec3.Y, found.object());
    }
}
