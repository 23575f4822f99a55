package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/** Convex pieces that can be searched by their bounds. */
@FunctionalInterface
interface Pieces {
    /** The least {@code measure} of any piece, or {@code limit} if that is less. {@code atLeast} bounds it from below. */
    double least(ToDoubleFunction<Bounds> atLeast, ToDoubleFunction<Convex> measure, double limit);

    /** Those in the slots of a tree that stands at {@code world}, as {@code placed} puts them there. */
    static Pieces in(Bvh tree, Transform world, IntFunction<Convex> placed) {
        return (atLeast, measure, limit) ->
                tree.search(box -> atLeast.applyAsDouble(world.apply(box)), limit, (slot, best) -> {
                    Convex piece = placed.apply(slot);
                    return atLeast.applyAsDouble(piece.bounds()) < best
                            ? Math.min(best, measure.applyAsDouble(piece))
                            : best;
                });
    }

    /** Whether any piece passes {@code test}; only those in bounds that pass {@code mayHold} are tried. */
    default boolean any(Predicate<Bounds> mayHold, Predicate<Convex> test) {
        return least(box -> mayHold.test(box) ? 0 : 1, piece -> test.test(piece) ? 0 : 1, 1) == 0;
    }

    /** As {@link #least}, over the pairs of one of these pieces and one of {@code other}. */
    default double leastWith(
            Pieces other,
            ToDoubleBiFunction<Bounds, Bounds> atLeast,
            ToDoubleBiFunction<Convex, Convex> measure,
            double limit) {
        double[] best = {limit};
        ToDoubleFunction<Bounds> nearestPiece = mine -> other.least(
                theirs -> atLeast.applyAsDouble(mine, theirs),
                piece -> atLeast.applyAsDouble(mine, piece.bounds()),
                best[0]);
        ToDoubleFunction<Convex> bestPair = mine -> {
            Bounds box = mine.bounds();
            best[0] = other.least(
                    theirs -> atLeast.applyAsDouble(box, theirs), piece -> measure.applyAsDouble(mine, piece), best[0]);
            return best[0];
        };
        return least(nearestPiece, bestPair, limit);
    }
}
