package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.FollowingOutlines;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** The walls that an edit has moved, and those that must move with them: what ends on them, and what stands on them. */
final class WallMoves {

    /** Walls that push each other round in a ring give up after this many moves each. */
    private static final int MAX_MOVES = 20;

    private final Hierarchy before;
    private final Hierarchy edited;
    private final ScenePicker picker;
    private final Storeys storeys;
    private final Set<String> byHand;
    private final Set<String> mayPart = new HashSet<>();

    /** What lies near any moved wall, as it was. */
    private final Map<String, Placed> near = new TreeMap<>();

    private final Map<String, Wall> walls = new TreeMap<>();
    private final Set<Wall> unsettled = new LinkedHashSet<>();

    /** A wall near the change, with its centre line on the world's plan. */
    final class Wall {
        final String id;
        final WallSpec spec;
        final Storey storey;
        final double base;
        final double top;
        final double half;
        final PlanPath old;
        private PlanPath path;
        private List<WallShift> shifts;
        private int moves;

        private Wall(Placed placed) {
            this.id = placed.id();
            this.spec = placed.form().asWall().orElseThrow();
            this.storey = storeys.of(placed);
            this.base = placed.worldFromLocal().origin().y();
            this.top = base + spec.height() * placed.worldScale().y();
            this.half = spec.thickness() * placed.worldScale().x() / 2;
            this.old = pathOf(placed);
            this.path = old;
            this.shifts = shiftsTo(old);
        }

        private List<WallShift> shiftsTo(PlanPath now) {
            double spread = byHand.contains(id)
                    ? edited.get(id).form().asWall().orElseThrow().thickness() / spec.thickness()
                    : 1;
            return IntStream.range(0, old.segmentCount())
                    .filter(number -> old.segment(number).length() > 0
                            && now.segment(number).length() > 0)
                    .mapToObj(number -> new WallShift(id, old.segment(number), now.segment(number), half, spread))
                    .toList();
        }

        boolean isBeside(Wall other) {
            return Math.max(base, other.base) < Math.min(top, other.top) - 1e-6
                    && storey.equals(other.storey)
                    && !id.equals(other.id);
        }

        boolean standsOn(Wall lower) {
            return base > lower.base && Math.abs(base - lower.top) < Storey.THICKEST_FLOOR && !isBeside(lower);
        }
    }

    WallMoves(Hierarchy before, Hierarchy edited, List<String> byHand, ScenePicker picker) {
        this.before = before;
        this.edited = edited;
        this.picker = picker;
        this.storeys = Storeys.of(before);
        this.byHand = Set.copyOf(byHand);
        List<Wall> first = byHand.stream()
                .map(id -> walls.computeIfAbsent(id, unused -> new Wall(before.get(id))))
                .toList();
        first.forEach(wall ->
                move(wall, asManyCorners(wall.old, pathOf(edited.get(wall.id))).orElseThrow()));
        first.forEach(wall -> move(wall, rejoined(wall)));
        while (!unsettled.isEmpty()) {
            Wall wall = unsettled.iterator().next();
            unsettled.remove(wall);
            follow(wall);
        }
    }

    /** A path after an edit, segment for segment with the one before. A corner that was deleted has moved into line with its neighbours. */
    static Optional<PlanPath> asManyCorners(PlanPath old, PlanPath now) {
        if (old.closed() != now.closed()
                || now.corners().size() != old.corners().size() - 1) {
            return Optional.of(now)
                    .filter(same -> old.closed() == now.closed()
                            && old.corners().size() == now.corners().size());
        }
        int gone = IntStream.range(0, now.corners().size())
                .filter(number -> !now.corner(number).equals(old.corner(number)))
                .findFirst()
                .orElse(now.corners().size());
        if ((!old.closed() && (gone == 0 || gone == old.segmentCount()))
                || !PathChange.removeCorner(old, gone).path().equals(now)) {
            return Optional.empty();
        }
        PlanSegment chord = new PlanSegment(old.corner(gone - 1), old.corner(gone + 1));
        double share = old.segment(gone - 1).length()
                / (old.segment(gone - 1).length() + old.segment(gone).length());
        return Optional.of(old.withCorner(gone, chord.at(share * chord.length()))
                .withBulge(Math.floorMod(gone - 1, old.segmentCount()), 0)
                .withBulge(gone, 0));
    }

    static PlanPath pathOf(Placed placed) {
        return placed.form().path().orElseThrow().moved(placed.worldFromLocal());
    }

    void forEachMoved(BiConsumer<String, PlanPath> action) {
        walls.values().stream().filter(wall -> wall.moves > 0).forEach(wall -> action.accept(wall.id, wall.path));
    }

    Collection<Placed> near() {
        return near.values();
    }

    /** The segments of the walls near the change that pass the test. */
    List<WallShift> shiftsOf(Predicate<Wall> wanted) {
        return walls.values().stream()
                .filter(wanted)
                .flatMap(wall -> wall.shifts.stream())
                .toList();
    }

    private void move(Wall wall, PlanPath path) {
        wall.path = path;
        wall.shifts = wall.shiftsTo(path);
        wall.moves++;
        for (WallShift shift : wall.shifts) {
            if (shift.moved()) {
                Envelope swept = shift.before().envelope();
                swept.expandToInclude(shift.after().envelope());
                swept.expandBy(4 * shift.half() + 0.2);
                picker
                        .near(PlanShapes.boundsOver(
                                swept, wall.base - Storey.THICKEST_FLOOR, wall.top + Storey.THICKEST_FLOOR))
                        .stream()
                        .sorted()
                        .forEach(id -> noteNear(id, wall));
            }
        }
        Stream.ofNullable(wall.spec.under()).filter(before::contains).forEach(roof -> noteNear(roof, wall));
    }

    private void noteNear(String id, Wall moved) {
        Placed placed = before.get(id);
        if (edited.contains(id) && near.put(id, placed) == null && !before.isPart(id) && placed.isUpright()) {
            placed.form()
                    .asWall()
                    .flatMap(wall -> edited.get(id).form().path().flatMap(now -> asManyCorners(wall.path(), now)))
                    .ifPresent(unused -> walls.computeIfAbsent(id, key -> new Wall(placed)));
        }
        Wall wall = walls.get(id);
        if (wall != null
                && !byHand.contains(id)
                && wall.moves < MAX_MOVES
                && (wall.isBeside(moved) || wall.standsOn(moved))) {
            unsettled.add(wall);
        }
    }

    /** A segment that has moved aside grows or shrinks to stay on the walls that it ended on. */
    private PlanPath rejoined(Wall wall) {
        PlanPath old = wall.old;
        FollowingOutlines others =
                new FollowingOutlines(shiftsOf(other -> !byHand.contains(other.id) && other.isBeside(wall)));
        PlanPath result = wall.path;
        for (int end : old.closed() ? new int[0] : new int[] {0, old.segmentCount()}) {
            int number = Math.min(end, old.segmentCount() - 1);
            PlanSegment was = old.segment(number);
            PlanSegment now = wall.path.segment(number);
            if (was.from().distanceTo(now.from()) > 1e-9
                    && was.to().distanceTo(now.to()) > 1e-9
                    && was.direction().distanceTo(now.direction()) < 1e-6) {
                Optional<PlanPoint> point =
                        others.rejoined(old.corner(end), was, now, wall.path.corner(end), wall.half);
                result = point.isEmpty() ? result : result.withCorner(end, point.get());
                result = result.withBulge(number, PathChange.bulgeOn(now, result.segment(number)));
            } else if (!old.corner(end).equals(wall.path.corner(end))) {
                mayPart.add(wall.id);
            }
        }
        return result;
    }

    private void follow(Wall wall) {
        PlanPath path = new FollowingOutlines(shiftsOf(wall::isBeside))
                .wall(
                        wall.old,
                        wall.half,
                        new FollowingOutlines(shiftsOf(lower -> wall.spec.followsBelow() && wall.standsOn(lower))),
                        mayPart);
        if (IntStream.range(0, path.segmentCount())
                .anyMatch(number ->
                        new WallShift(wall.id, wall.path.segment(number), path.segment(number), 0, 1).moved())) {
            move(wall, path);
        }
    }
}
