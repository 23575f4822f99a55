package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.FollowingOutlines;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanSegment;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** The walls that an edit has moved, and those that must move with them: what ends on them, and what stands on them. */
final class WallMoves {
    /** A floor may lie between a wall and the one that stands on it. */
    static final double FLOOR = 0.7;

    private static final int MAX_ROUNDS = 1000;

    private final Hierarchy before;
    private final Hierarchy edited;
    private final ScenePicker picker;
    private final Storeys storeys;

    /** Each moved wall's centre line on the world's plan. */
    private final Map<String, PlanPath> paths = new LinkedHashMap<>();

    private final Set<String> byHand;
    private final Set<String> mayPart = new HashSet<>();

    /** What lies near any of them, as it was. */
    private final Map<String, Placed> near = new TreeMap<>();

    private final List<Placed> nearWalls = new ArrayList<>();
    private final Map<String, List<WallShift>> shifts = new HashMap<>();

    WallMoves(Hierarchy before, Hierarchy edited, List<String> byHand, ScenePicker picker) {
        this.before = before;
        this.edited = edited;
        this.picker = picker;
        this.storeys = Storeys.of(before);
        this.byHand = Set.copyOf(byHand);
        byHand.forEach(id -> move(
                id,
                asManyCorners(pathOf(before.get(id)), pathOf(edited.get(id))).orElseThrow()));
        byHand.forEach(id -> move(id, rejoined(before.get(id))));
        Deque<String> open = new ArrayDeque<>(byHand);
        for (int round = 0; !open.isEmpty() && round < MAX_ROUNDS; round++) {
            Placed moved = before.get(open.remove());
            for (Placed wall : List.copyOf(nearWalls)) {
                if (!byHand.contains(wall.id())
                        && (isBeside(wall, moved) || standsOn(wall, moved))
                        && follow(wall)
                        && !open.contains(wall.id())) {
                    open.add(wall.id());
                }
            }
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

    Map<String, PlanPath> paths() {
        return paths;
    }

    Collection<Placed> near() {
        return near.values();
    }

    /** The segments of the walls near the change that pass the test. */
    List<WallShift> shiftsOf(Predicate<Placed> walls) {
        return nearWalls.stream()
                .filter(walls)
                .flatMap(wall -> shiftsOf(wall).stream())
                .toList();
    }

    private List<WallShift> shiftsOf(Placed wall) {
        return shifts.computeIfAbsent(wall.id(), id -> {
            PlanPath old = pathOf(wall);
            PlanPath now = paths.getOrDefault(id, old);
            double spread = byHand.contains(id) ? halfOf(edited.get(id)) / halfOf(wall) : 1;
            return IntStream.range(0, old.segmentCount())
                    .filter(number -> old.segment(number).length() > 0
                            && now.segment(number).length() > 0)
                    .mapToObj(
                            number -> new WallShift(id, old.segment(number), now.segment(number), halfOf(wall), spread))
                    .toList();
        });
    }

    private void move(String id, PlanPath path) {
        Placed wall = before.get(id);
        paths.put(id, path);
        shifts.remove(id);
        noteNear(wall);
        for (WallShift shift : shiftsOf(wall)) {
            if (shift.moved()) {
                Envelope swept = new Envelope();
                Stream.concat(shift.before().points().stream(), shift.after().points().stream())
                        .forEach(point -> swept.expandToInclude(PlanShapes.coordinate(point)));
                swept.expandBy(4 * shift.half() + 0.2);
                picker.near(PlanShapes.boundsOver(swept, baseOf(wall) - FLOOR, topOf(wall) + FLOOR))
                        .forEach(other -> noteNear(before.get(other)));
            }
        }
        Stream.ofNullable(wall.form().asWall().orElseThrow().under())
                .filter(before::contains)
                .map(before::get)
                .forEach(this::noteNear);
    }

    private void noteNear(Placed placed) {
        boolean own =
                edited.contains(placed.id()) && near.put(placed.id(), placed) == null && !before.isPart(placed.id());
        if (own
                && placed.form().asWall().isPresent()
                && placed.isUpright()
                && edited.get(placed.id())
                        .form()
                        .path()
                        .flatMap(now -> asManyCorners(placed.form().path().orElseThrow(), now))
                        .isPresent()) {
            nearWalls.add(placed);
            nearWalls.sort(Comparator.comparing(Placed::id));
        }
    }

    /** A segment that has moved aside grows or shrinks to stay on the walls that it ended on. */
    private PlanPath rejoined(Placed wall) {
        PlanPath old = pathOf(wall);
        PlanPath path = Objects.requireNonNull(paths.get(wall.id()));
        FollowingOutlines others =
                new FollowingOutlines(shiftsOf(other -> !byHand.contains(other.id()) && isBeside(other, wall)));
        PlanPath result = path;
        for (int end : old.closed() ? new int[0] : new int[] {0, old.segmentCount()}) {
            int number = Math.min(end, old.segmentCount() - 1);
            PlanSegment was = old.segment(number);
            PlanSegment now = path.segment(number);
            if (was.from().distanceTo(now.from()) > 1e-9
                    && was.to().distanceTo(now.to()) > 1e-9
                    && was.direction().distanceTo(now.direction()) < 1e-6) {
                Optional<PlanPoint> point = others.rejoined(old.corner(end), was, now, path.corner(end), halfOf(wall));
                result = point.isEmpty() ? result : result.withCorner(end, point.get());
                result = result.withBulge(number, PathChange.bulgeOn(now, result.segment(number)));
            } else if (!old.corner(end).equals(path.corner(end))) {
                mayPart.add(wall.id());
            }
        }
        return result;
    }

    /** Returns whether it has moved again. */
    private boolean follow(Placed wall) {
        PlanPath old = pathOf(wall);
        boolean follows = wall.form().asWall().orElseThrow().followsBelow();
        PlanPath path = new FollowingOutlines(shiftsOf(other -> !other.id().equals(wall.id()) && isBeside(other, wall)))
                .wall(
                        old,
                        halfOf(wall),
                        new FollowingOutlines(shiftsOf(other -> follows && standsOn(wall, other))),
                        mayPart);
        PlanPath last = paths.getOrDefault(wall.id(), old);
        boolean moved = IntStream.range(0, old.segmentCount())
                .anyMatch(number -> new WallShift("", last.segment(number), path.segment(number), 0, 1).moved());
        if (moved) {
            move(wall.id(), path);
        }
        return moved;
    }

    private boolean isBeside(Placed one, Placed other) {
        return Math.max(baseOf(one), baseOf(other)) < Math.min(topOf(one), topOf(other)) - 1e-6
                && storeys.of(one).equals(storeys.of(other));
    }

    private boolean standsOn(Placed upper, Placed lower) {
        double gap = baseOf(upper) - topOf(lower);
        return baseOf(upper) > baseOf(lower)
                && gap < FLOOR
                && (gap > -1e-6 || (gap > -FLOOR && !isBeside(upper, lower)));
    }

    static PlanPath pathOf(Placed placed) {
        return placed.form().path().orElseThrow().moved(placed.worldFromLocal());
    }

    private static double halfOf(Placed wall) {
        return wall.form().asWall().orElseThrow().thickness()
                * wall.worldScale().x()
                / 2;
    }

    static double baseOf(Placed wall) {
        return wall.worldFromLocal().origin().y();
    }

    static double topOf(Placed wall) {
        return baseOf(wall)
                + wall.form().asWall().orElseThrow().height()
                        * wall.worldScale().y();
    }
}
