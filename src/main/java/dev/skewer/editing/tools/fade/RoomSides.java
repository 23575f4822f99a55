package dev.skewer.editing.tools.fade;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.query.ScenePicker;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds a scene's walls and ceilings, and what lies beside each. It remembers its answers, and any thread may ask. */
public final class RoomSides {
    private static final double HEADROOM = 1.8;

    /** What stands on a floor is at least this high, and this far in from its edge. */
    private static final double STANDING = 0.4;

    /** Covers a floor's finish, on which its furniture stands. */
    private static final double FINISH = 0.06;

    /** For a wall, whether a room lies on the side of its normal, and on the other. For a ceiling, above and below. */
    record Sides(boolean front, boolean back) {}

    private record Known(Placed placed, Partitions partitions) {}

    private record Survey(Hierarchy objects, Map<Partition, Sides> sides) {}

    private final Map<String, Known> known = new ConcurrentHashMap<>();
    private volatile Survey survey = new Survey(Hierarchy.EMPTY, new ConcurrentHashMap<>());

    /** Lets go of a document that has been closed. */
    public void forget() {
        known.clear();
        survey = new Survey(Hierarchy.EMPTY, new ConcurrentHashMap<>());
    }

    Partitions in(Placed placed) {
        if (!Partitions.mayBeIn(placed)) {
            return Partitions.NONE;
        }
        Known entry = known.get(placed.id());
        if (entry == null || !entry.placed.equals(placed)) {
            entry = new Known(placed, Partitions.in(placed));
            known.put(placed.id(), entry);
        }
        return entry.partitions;
    }

    @SuppressWarnings("ReferenceEquality") // Each version of a scene is surveyed anew.
    Sides beside(Partition partition, Placed owner, ScenePicker scene) {
        Survey current = survey;
        if (current.objects != scene.objects()) {
            current = new Survey(scene.objects(), new ConcurrentHashMap<>());
            survey = current;
        }
        return current.sides.computeIfAbsent(partition, unused -> {
            ScenePicker whole = scene.cutAt(Double.POSITIVE_INFINITY);
            return partition.isUpright()
                    ? new Sides(facesWall(partition, 1, whole), facesWall(partition, -1, whole))
                    : new Sides(
                            !in(owner).whole() || carriesSomething(owner, whole),
                            partition.center().y() - whole.bounds().min().y() >= HEADROOM);
        });
    }

    /** Looks level from high on the wall, over doors and furniture. */
    private boolean facesWall(Partition wall, int side, ScenePicker scene) {
        Vec3 direction = wall.normal().with(Axis.Y, 0).times(side);
        double start = wall.size().z() / 2 + Partition.beyondLayers();
        return Stream.of(wall.at(0, 0.4), wall.at(-0.3, 0.3), wall.at(0.3, 0.1)).anyMatch(from -> scene.index()
                .anyHit(
                        Ray.of(from, direction).within(start, Double.POSITIVE_INFINITY),
                        id -> hasWall(scene.objects().get(id))));
    }

    private boolean hasWall(Placed placed) {
        return in(placed).all().stream().anyMatch(Partition::isUpright);
    }

    private static boolean carriesSomething(Placed floor, ScenePicker scene) {
        Bounds bounds = floor.bounds();
        double top = bounds.max().y();
        Bounds inner = bounds.grown(-STANDING);
        Bounds above =
                new Bounds(inner.min().with(Axis.Y, top + STANDING), inner.max().with(Axis.Y, top + STANDING));
        return scene.near(above).stream()
                .mapToDouble(id -> scene.objects().get(id).bounds().min().y())
                .anyMatch(base -> base >= bounds.min().y() - FINISH && base <= top + FINISH);
    }
}
