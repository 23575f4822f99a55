package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries outlines along with the walls that they run on. Each edge keeps its place beside its wall, and each corner is where two
 * edges then meet. No link is stored, so this works for whatever was drawn, imported or typed.
 */
public final class FollowingOutlines {
    /** Lines that meet at a smaller sine than this have no reliable crossing. */
    private static final double PARALLEL = 0.05;

    private static final double SAME = 1e-4;

    /** A floor's edge runs on past a wall's end, to the middle of the wall that it ends on. */
    private static final double INTO_HOST = 0.4;

    private final List<WallShift> shifts;

    /** A corner, and the number of the old edge that the one after it comes from. */
    public record Corner(PlanPoint at, int edge) {}

    /** A stretch of an outline along one wall, or along none. One of a single point is new. */
    private record Run(
            List<PlanPoint> points, int edge, @Nullable WallShift on, PlanSegment line) {
        boolean moved() {
            return on != null && (on.moved() || points.size() == 1);
        }

        PlanPoint carried(PlanPoint point) {
            return on != null && on.moved() ? on.carried(point) : point;
        }
    }

    /** Where several walls lie along an edge, it follows the first of {@code shifts}. */
    public FollowingOutlines(List<WallShift> shifts) {
        this.shifts = shifts;
    }

    /** A closed outline of straight edges. It gains and loses corners as its walls bend. */
    public List<Corner> ring(List<PlanPoint> corners) {
        List<Run> runs = runsOf(new PlanPath(corners, true));
        if (runs.stream().noneMatch(Run::moved)) {
            return IntStream.range(0, corners.size())
                    .mapToObj(edge -> new Corner(corners.get(edge), edge))
                    .toList();
        }
        for (int number = 0, added = 0; number < runs.size() && added < shifts.size(); number++) {
            Run run = runs.get(number);
            Run next = runs.get((number + 1) % runs.size());
            Optional<Run> between = roundTheCorner(run, next, next.points.get(0))
                    .or(() -> roundTheCorner(next, run, next.points.get(0)));
            if (between.isPresent()) {
                runs.add(number + 1, between.get());
                added++;
            }
        }
        while (true) {
            List<Corner> result = new ArrayList<>();
            Run swallowed = null;
            for (int number = 0; number < runs.size(); number++) {
                Run run = runs.get(number);
                PlanPoint first = run.points.get(0);
                PlanPoint last = run.points.get(run.points.size() - 1);
                PlanPoint from = meet(run, runs.get(Math.floorMod(number - 1, runs.size())), first);
                PlanPoint to = meet(run, runs.get((number + 1) % runs.size()), last);
                boolean forwards = run.on == null
                        || run.on.before().along(last) >= run.on.before().along(first);
                boolean whole = first.equals(last);
                if (!whole && (run.line.along(to) - run.line.along(from)) * (forwards ? 1 : -1) < -SAME) {
                    swallowed = run;
                }
                List<PlanPoint> points = !run.moved() && from.equals(first) && to.equals(last)
                        ? run.points
                        : new PlanSegment(from, to, PathChange.bulgeOn(run.line, new PlanSegment(from, to))).points();
                points.forEach(point -> result.add(new Corner(point, run.edge)));
            }
            if (swallowed == null || runs.size() <= 3) {
                return withoutNeedless(result);
            }
            runs.remove(swallowed);
        }
    }

    /**
     * The centre line of another wall, with as many corners.
     *
     * @param below the walls whose moves its own segments take part in
     * @param mayPart the walls that it may be left apart from
     */
    public PlanPath wall(PlanPath path, double half, FollowingOutlines below, Set<String> mayPart) {
        List<Run> runs = IntStream.range(0, path.segmentCount())
                .mapToObj(number -> below.runOf(path.segment(number), number, half / 2))
                .toList();
        List<PlanPoint> corners = IntStream.range(0, path.corners().size())
                .mapToObj(number -> path.closed() || (number > 0 && number < runs.size())
                        ? meet(runs.get(number), runs.get(Math.floorMod(number - 1, runs.size())), path.corner(number))
                        : end(runs.get(Math.min(number, runs.size() - 1)), path.corner(number), half, mayPart))
                .toList();
        return bentAs(runs, path.withCorners(corners), path);
    }

    private static PlanPath bentAs(List<Run> runs, PlanPath moved, PlanPath old) {
        PlanPath result = moved;
        for (int number = 0; number < runs.size(); number++) {
            PlanSegment now = moved.segment(number);
            if (now.direction()
                                    .dot(runs.get(number)
                                            .carried(old.corner(number + 1))
                                            .minus(runs.get(number).carried(old.corner(number))))
                            <= 0
                    && old.segment(number).length() > 0) {
                throw new UserError("that would leave nothing of a wall that ends on it");
            }
            if (runs.get(number).moved() || !now.equals(old.segment(number))) {
                result = result.withBulge(number, PathChange.bulgeOn(runs.get(number).line, now));
            }
        }
        return result;
    }

    /** Where an open end that was in or on another wall stays so, if its own segment has moved to {@code line}. */
    public Optional<PlanPoint> rejoined(
            PlanPoint end, PlanSegment old, PlanSegment line, PlanPoint guess, double half) {
        return hostOf(end, old, half).map(host -> onHost(host, end, line, guess)
                .orElseThrow(() -> new UserError("that would take it off the wall that it ends on")));
    }

    private PlanPoint end(Run own, PlanPoint end, double half, Set<String> mayPart) {
        for (WallShift shift : shifts) {
            if (shift.moved() && shift.before().from().distanceTo(end) < SAME) {
                return shift.after().from();
            }
            if (shift.moved() && shift.before().to().distanceTo(end) < SAME) {
                return shift.after().to();
            }
        }
        PlanSegment old = new PlanSegment(own.points.get(0), own.points.get(1));
        WallShift host = hostOf(end, own.moved() ? old : own.line, half).orElse(null);
        if (host == null || !(host.moved() || own.moved())) {
            return own.carried(end);
        }
        return onHost(host, end, own.line, own.carried(end))
                .or(() -> Optional.of(own.carried(end)).filter(apart -> mayPart.contains(host.wall())))
                .orElseThrow(() -> new UserError("that would take it past a wall that ends on it"));
    }

    private Optional<WallShift> hostOf(PlanPoint end, PlanSegment own, double half) {
        PlanPoint direction = own.directionAt(own.along(end));
        return shifts.stream()
                .filter(shift -> {
                    PlanPoint theirs = shift.before().directionAt(shift.before().along(end));
                    return Math.abs(theirs.left().dot(direction)) > PARALLEL
                            && shift.before().distanceTo(end)
                                    <= shift.half() + half * Math.abs(theirs.dot(direction)) + shift.tolerance();
                })
                .min(Comparator.comparingDouble(shift -> shift.before().distanceTo(end)));
    }

    /** It may come to lie on another segment of that wall. */
    private Optional<PlanPoint> onHost(WallShift host, PlanPoint end, PlanSegment line, PlanPoint guess) {
        double offset = host.offsetAfter(host.before().beside(end));
        // The end of an open wall comes along with what meets it there.
        boolean atItsEnd = shifts.stream()
                        .filter(shift -> shift.wall().equals(host.wall()))
                        .flatMap(shift ->
                                Stream.of(shift.before().from(), shift.before().to()))
                        .filter(corner -> corner.distanceTo(end) < SAME)
                        .count()
                == 1;
        return shifts.stream()
                .filter(shift -> shift.wall().equals(host.wall()))
                .flatMap(shift -> line
                        .crossing(shift.after().offset(offset), guess, PARALLEL)
                        .filter(point -> (atItsEnd && shift.equals(host))
                                || shift.after().distanceTo(point) <= Math.hypot(offset, shift.half()) + SAME)
                        .stream())
                .min(Comparator.comparing((PlanPoint point) -> shifts.stream()
                                        .noneMatch(shift -> shift.wall().equals(host.wall())
                                                && shift.after().offset(offset).distanceTo(point) < SAME)
                                && !atItsEnd)
                        .thenComparingDouble((host.moved() ? host.carried(end) : guess)::distanceTo));
    }

    /** If {@code mover} has slid off the end of the segment that it ended on, the outline must go on along the one after that. */
    private Optional<Run> roundTheCorner(Run mover, Run host, PlanPoint corner) {
        WallShift moved = mover.on;
        WallShift on = host.on;
        if (moved == null || on == null || moved.wall().equals(on.wall()) || mover.points.size() == 1) {
            return Optional.empty();
        }
        double along = on.after().along(meet(host, mover, corner));
        PlanPoint end = along < 0 ? on.after().from() : on.after().to();
        if ((along > -SAME && along < on.after().length() + SAME)
                || moved.after().distanceTo(end) < SAME) {
            return Optional.empty();
        }
        double offset = on.after().beside(host.line.middle());
        return shifts.stream()
                .filter(next -> !next.equals(on) && !next.wall().equals(moved.wall()))
                .flatMap(next -> Stream.of(next.after(), next.after().reversed())
                        .filter(line -> (along < 0 ? line.to() : line.from()).distanceTo(end) < SAME)
                        .map(line -> line.offset(offset))
                        .filter(line -> mover.line
                                .crossing(line, end, PARALLEL)
                                .filter(point -> line.distanceTo(point) < SAME)
                                .isPresent())
                        .map(line -> new Run(List.of(corner), host.edge, next, line)))
                .findFirst();
    }

    private Run runOf(PlanSegment edge, int number, double reach) {
        WallShift on = DoubleStream.of(0, reach == 0 ? INTO_HOST : 0)
                .mapToObj(past -> shifts.stream()
                        .filter(shift -> shift.ranAlong(edge, reach, past)
                                && (reach == 0 || shift.staysParallel() || shift.spans(edge, INTO_HOST)))
                        .findFirst())
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
        return new Run(
                List.of(edge.from(), edge.to()),
                number,
                on,
                on == null || !(on.moved() || on.before().isArc())
                        ? alignedWith(edge, on)
                        : on.after().offset(on.offsetAfter(on.before().beside(edge.from()))));
    }

    private static PlanSegment alignedWith(PlanSegment edge, @Nullable WallShift on) {
        return on == null || on.before().direction().dot(edge.direction()) > 0 ? edge : edge.reversed();
    }

    private List<Run> runsOf(PlanPath ring) {
        List<Run> runs = new ArrayList<>();
        for (int number = 0; number < ring.segmentCount(); number++) {
            for (PlanSegment part : partsOf(ring.segment(number))) {
                Run run = runOf(part, number, 0);
                runs.add(
                        !runs.isEmpty() && continues(runs.get(runs.size() - 1), run)
                                ? joined(runs.remove(runs.size() - 1), run)
                                : run);
            }
        }
        if (runs.size() > 1 && continues(runs.get(runs.size() - 1), runs.get(0))) {
            runs.set(0, joined(runs.remove(runs.size() - 1), runs.get(0)));
        }
        return runs;
    }

    private static boolean continues(Run one, Run next) {
        return one.on != null
                && one.on.equals(next.on)
                && Math.abs(one.on.before().beside(one.points.get(0))
                                - one.on.before().beside(next.points.get(1)))
                        < 2 * one.on.tolerance();
    }

    private static Run joined(Run one, Run next) {
        return new Run(
                Stream.concat(one.points.stream(), next.points.stream().skip(1)).toList(), one.edge, one.on, one.line);
    }

    /** An edge that runs along several segments is split where they meet, since they may part. */
    private List<PlanSegment> partsOf(PlanSegment edge) {
        double[] stops = DoubleStream.concat(
                        DoubleStream.of(0, edge.length()),
                        shifts.stream()
                                .filter(shift ->
                                        shift.moved() && !shift.before().isArc())
                                .filter(shift -> Math.abs(shift.before()
                                                        .direction()
                                                        .left()
                                                        .dot(edge.direction()))
                                                < 1e-5
                                        && Math.abs(shift.before().beside(edge.from())) <= shift.half() + SAME)
                                .flatMapToDouble(shift -> Stream.of(
                                                shift.before().from(),
                                                shift.before().to())
                                        .mapToDouble(edge::along)
                                        .filter(along ->
                                                along > 4 * shift.half() && along < edge.length() - 4 * shift.half())))
                .sorted()
                .toArray();
        return IntStream.range(1, stops.length)
                .filter(end -> stops[end] - stops[end - 1] > 1e-9)
                .mapToObj(end -> new PlanSegment(
                        end == 1 ? edge.from() : edge.at(stops[end - 1]),
                        end == stops.length - 1 ? edge.to() : edge.at(stops[end])))
                .toList();
    }

    /** Where {@code run} now ends that ended at {@code corner}, on {@code other}. */
    private static PlanPoint meet(Run run, Run other, PlanPoint corner) {
        if (!run.moved() && !other.moved() && other.points.contains(corner)) {
            return corner;
        }
        PlanPoint carried = run.carried(corner);
        PlanPoint guess = run.moved() ? carried : other.carried(corner);
        return run.line.crossing(other.line, guess, PARALLEL).orElseGet(() -> atEndOf(run, corner)
                .orElse(carried));
    }

    /** Segments in one line have no crossing, but their common corner may have moved. */
    private static Optional<PlanPoint> atEndOf(Run run, PlanPoint corner) {
        WallShift on = run.on;
        double along = on == null ? 0 : on.before().along(corner);
        return on == null || !on.moved()
                ? Optional.empty()
                : Math.abs(along) < on.half()
                        ? Optional.of(run.line.from())
                        : Math.abs(along - on.before().length()) < on.half()
                                ? Optional.of(run.line.to())
                                : Optional.empty();
    }

    private static List<Corner> withoutNeedless(List<Corner> corners) {
        List<Corner> kept = new ArrayList<>(corners);
        for (int number = 0; number < kept.size() && kept.size() > 3; ) {
            PlanPoint before = kept.get(Math.floorMod(number - 1, kept.size())).at;
            PlanPoint at = kept.get(number).at;
            PlanPoint after = kept.get((number + 1) % kept.size()).at;
            if (at.distanceTo(after) < SAME
                    || (before.distanceTo(at) >= SAME && Math.abs(new PlanSegment(before, after).beside(at)) < 1e-6)) {
                kept.remove(number);
                number = Math.max(0, number - 1);
            } else {
                number++;
            }
        }
        return kept;
    }
}
