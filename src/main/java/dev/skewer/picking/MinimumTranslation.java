package dev.skewer.picking;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The shortest move after which no piece of one body overlaps a piece of another, by branch and bound.
 *
 * <p>Two convex pieces part if the move reaches far enough along any one of a few directions. So the pair that overlaps most
 * splits the moves into a branch for each direction, and the branch whose shortest move is shortest is tried next. The first move
 * that leaves no overlap is the answer. A cabinet in a corner takes two splits, one for each wall.
 */
final class MinimumTranslation {
    /** Pairs tested and branches made. Walls need hundreds, but two dense meshes may never end. */
    private static final int MAX_STEPS = 200_000;

    /** The directions tried round an edge that a curved piece may rest on. */
    private static final int ROUND_AN_EDGE = 16;

    /** Moves into {@code clear} part one pair. If that is curved, the moves that do not are {@code blocked}. */
    private record Way(HalfSpace clear, @Nullable SupportMapping blocked) {}

    /** The moves that take all these ways and stay in the {@code rest}, which keeps branches apart; and the shortest of them. */
    private record Branch(List<Way> ways, List<HalfSpace> rest, Vec3 move) {}

    private record Pair(Convex first, Convex second, Push push) {}

    private final Pieces first;
    private final Function<Vec3, Pieces> secondAfter;
    private final PriorityQueue<Branch> open =
            new PriorityQueue<>(Comparator.comparingDouble(branch -> branch.move.length()));
    private Vec3 best;
    private int steps;

    private MinimumTranslation(Pieces first, Function<Vec3, Pieces> secondAfter, Push enough) {
        this.first = first;
        this.secondAfter = secondAfter;
        this.best = enough.direction().times(enough.depth());
    }

    /**
     * Empty if the search takes too long.
     *
     * @param secondAfter the pieces of the second body after a move
     * @param enough a move that is known to part them
     */
    static Optional<Vec3> between(Pieces first, Function<Vec3, Pieces> secondAfter, Push enough) {
        return new MinimumTranslation(first, secondAfter, enough).search();
    }

    private Optional<Vec3> search() {
        offer(List.of(), List.of());
        while (!open.isEmpty() && open.element().move.length() < best.length() - TOUCH / 100) {
            Branch branch = open.remove();
            Pair deepest = deepestAfter(branch.move);
            if (steps > MAX_STEPS) {
                return Optional.empty();
            }
            if (deepest == null) {
                best = branch.move;
                offer(branch.ways.stream().map(this::tightened).toList(), List.of());
            } else {
                split(branch, waysToPart(deepest, branch.move));
            }
        }
        return Optional.of(best);
    }

    private void split(Branch branch, List<Way> choices) {
        List<HalfSpace> rest = new ArrayList<>(branch.rest);
        for (Way choice : choices) {
            List<Way> ways = new ArrayList<>(List.of(choice));
            ways.addAll(branch.ways);
            offer(ways, List.copyOf(rest));
            rest.add(choice.clear.complement());
        }
    }

    private void offer(List<Way> ways, List<HalfSpace> rest) {
        steps++;
        List<HalfSpace> all = new ArrayList<>();
        ways.forEach(way -> all.add(way.clear));
        all.addAll(rest);
        HalfSpace.nearestInAll(all)
                .filter(move -> move.length() < best.length())
                .ifPresent(move -> open.add(new Branch(ways, rest, move)));
    }

    /** A plane only approximates a curved limit, so it is laid again where the best move lies nearest. */
    private Way tightened(Way way) {
        SupportMapping blocked = way.blocked;
        Gap gap = blocked == null ? null : Gjk.between(blocked, direction -> best);
        if (blocked == null || gap == null || gap.distance() < TOUCH / 100) {
            return way;
        }
        Vec3 normal = gap.to().minus(gap.from()).normalized();
        return new Way(new HalfSpace(normal, blocked.reach(normal)), blocked);
    }

    private @Nullable Pair deepestAfter(Vec3 move) {
        @Nullable Pair[] deepest = {null};
        first.leastWith(
                secondAfter.apply(move),
                (mine, theirs) -> steps > MAX_STEPS ? 0 : -depthOf(mine, theirs),
                (mine, theirs) -> {
                    steps++;
                    Push push = Separation.of(mine, theirs);
                    Pair known = deepest[0];
                    if (push.depth() > (known == null ? TOUCH : known.push.depth())) {
                        deepest[0] = new Pair(mine, theirs, push);
                    }
                    // Among pairs that are equally deep but for rounding, the first will do.
                    return push.depth() > TOUCH ? -push.depth() - TOUCH : 0;
                },
                -TOUCH);
        return deepest[0];
    }

    /** Nothing in these bounds overlaps by more. */
    private static double depthOf(Bounds a, Bounds b) {
        Vec3 depths = a.max().minus(b.min()).min(b.max().minus(a.min()));
        return Math.min(depths.x(), Math.min(depths.y(), depths.z()));
    }

    /** Those that could beat the best move, nearest first. The second piece stands where {@code move} has put it. */
    private List<Way> waysToPart(Pair pair, Vec3 move) {
        boolean curved = !pair.first.isPolyhedron() || !pair.second.isPolyhedron();
        List<Vec3> axes = new ArrayList<>(Separation.axes(pair.first, pair.second, List.of()));
        if (curved) {
            axes.add(pair.push.direction());
            (pair.first.isPolyhedron() ? pair.first : pair.second).edges().forEach(edge -> addRound(edge, axes));
        }
        SupportMapping blocked = pair.first.minus(pair.second).moved(move);
        List<Way> ways = new ArrayList<>();
        for (Vec3 axis : axes) {
            for (Vec3 normal : List.of(axis, axis.negated())) {
                double reach = blocked.reach(normal);
                if (reach < best.length()
                        && ways.stream().noneMatch(way -> way.clear.normal().distanceTo(normal) < 1e-9)) {
                    ways.add(new Way(new HalfSpace(normal, reach), curved ? blocked : null));
                }
            }
        }
        ways.sort(Comparator.comparingDouble(
                way -> way.clear.offset() - way.clear.normal().dot(move)));
        return ways;
    }

    private static void addRound(Vec3 edge, List<Vec3> axes) {
        Vec3 across = edge.cross(edge.dominantAxis().next().unit()).normalized();
        Vec3 third = edge.cross(across).normalized();
        for (int step = 0; step < ROUND_AN_EDGE / 2; step++) {
            double angle = 2 * Math.PI * step / ROUND_AN_EDGE;
            axes.add(across.times(Math.cos(angle)).plus(third.times(Math.sin(angle))));
        }
    }
}
