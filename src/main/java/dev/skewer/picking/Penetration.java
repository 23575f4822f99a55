package dev.skewer.picking;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Whether two items interpenetrate, and how far the second must move so that they do not. */
final class Penetration {
    /** Moves of 1/2, 1/4 … 1/2⁸ of the best so far are tried in each direction. */
    private static final int HALVINGS = 8;

    private final Item<?> a;
    private final Item<?> b;
    private final Vec3 anchor;
    private final Body first;
    private final Body second;

    Penetration(Item<?> a, Item<?> b) {
        this.a = a;
        this.b = b;
        this.anchor = a.worldFromLocal().origin();
        this.first = Body.of(a, anchor);
        this.second = Body.of(b, anchor);
    }

    boolean exists() {
        return overlaps(second, new ArrayList<>());
    }

    Depth depth() {
        List<Push> crossings = new ArrayList<>();
        if (!overlaps(second, crossings)) {
            return new Depth(0, true);
        }
        if (first instanceof Body.Whole && second instanceof Body.Whole) {
            return new Depth(crossings.get(0).depth(), true);
        }
        // What parts the convex hulls parts the items. A concave mesh may let go much sooner.
        Push hulls = Epa.shallowest(first.minus(second), TOUCH);
        Item<?> mover = thickened(b);
        return MinimumTranslation.between(
                        Body.of(thickened(a), anchor).volume(),
                        move -> Body.of(mover, anchor.minus(move)).volume(),
                        hulls)
                // A move that clears only a mesh's surface may end inside it.
                .filter(move -> (first.isFilled() && second.isFilled()) || !overlapsAfter(move))
                .map(move -> new Depth(move.length(), true))
                .orElseGet(() -> new Depth(shortestTried(crossings, hulls), false));
    }

    /** A flat panel would slip into the seam between two of a wall's prisms. */
    private static Item<?> thickened(Item<?> item) {
        if (!(item.shape() instanceof Box box)) {
            return item;
        }
        Vec3 size = box.size();
        for (Axis axis : Axis.values()) {
            if (size.get(axis) == 0) {
                size = size.with(
                        axis, 3 * TOUCH / item.worldFromLocal().column(axis).length());
            }
        }
        return new Item<>(item.key(), new Box(size), item.worldFromLocal());
    }

    /** Tries the ways that part the hulls and one pair of pieces, and the items' axes. */
    private double shortestTried(List<Push> crossings, Push hulls) {
        Set<Vec3> directions = new LinkedHashSet<>();
        crossings.forEach(push -> directions.add(push.direction()));
        directions.add(hulls.direction());
        for (Axis axis : Axis.values()) {
            for (Item<?> item : List.of(a, b)) {
                Vec3 along = item.worldFromLocal().column(axis).normalized();
                directions.add(along.plus(Vec3.ZERO));
                directions.add(along.negated().plus(Vec3.ZERO));
            }
        }
        double best = hulls.depth();
        for (Vec3 direction : directions) {
            best = shortestMove(direction, best);
        }
        return best;
    }

    /** The shortest move along {@code direction} that is found to part the items, or {@code limit}. */
    private double shortestMove(Vec3 direction, double limit) {
        double stuck = 0;
        for (int halvings = HALVINGS; halvings >= 0; halvings--) {
            double free = Math.scalb(limit * 0.999 - 4 * TOUCH, -halvings);
            if (free > 0 && !overlapsAfter(direction.times(free))) {
                while (free - stuck > TOUCH + 1e-6 * free) {
                    double middle = (stuck + free) / 2;
                    if (overlapsAfter(direction.times(middle))) {
                        stuck = middle;
                    } else {
                        free = middle;
                    }
                }
                return free + TOUCH;
            }
            stuck = free;
        }
        return limit;
    }

    private boolean overlapsAfter(Vec3 move) {
        return overlaps(Body.of(b, anchor.minus(move)), new ArrayList<>());
    }

    /** If two pieces cross, what parts those two is added to {@code crossings}. */
    private boolean overlaps(Body moved, List<Push> crossings) {
        first.leastWith(
                moved,
                (mine, theirs) -> mine.intersects(theirs) ? 0 : 1,
                (mine, theirs) -> {
                    Push push = Separation.of(mine, theirs);
                    if (push.depth() <= TOUCH) {
                        return 1;
                    }
                    crossings.add(push);
                    return 0;
                },
                1);
        return !crossings.isEmpty() || reachesInto(first, moved) || reachesInto(moved, first);
    }

    /** Finds what crossing pieces do not: a body wholly inside a mesh, or sharing all its faces' planes with it. */
    private static boolean reachesInto(Body inner, Body outer) {
        if (outer instanceof Body.Whole) {
            return false;
        }
        return inner.any(outer.bounds()::intersects, piece -> {
            Vec3 point = piece instanceof Convex.Triangle triangle
                    ? triangle.center().minus(triangle.outward().times(2 * TOUCH))
                    : piece.farthest(Vec3.ONE).lerp(piece.farthest(Vec3.ONE.negated()), 0.5);
            return outer.holds(point) && !isOnSurface(point, outer) && (inner.holds(point) || isBuried(piece, outer));
        });
    }

    /** An open sheet has no inside, so its own surface must lie in the other body. */
    private static boolean isBuried(Convex piece, Body outer) {
        return piece instanceof Convex.Triangle triangle && !isOnSurface(triangle.center(), outer);
    }

    private static boolean isOnSurface(Vec3 point, Body body) {
        Bounds spot = new Bounds(point, point);
        return body.least(
                        spot::distanceTo,
                        piece -> Gjk.between(piece, direction -> point).distance(),
                        TOUCH)
                < TOUCH;
    }
}
