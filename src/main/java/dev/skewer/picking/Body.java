package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** An item as a set of convex pieces, in coordinates that count from a nearby anchor so that they stay small. */
sealed interface Body extends SupportMapping {
    static Body of(Item<?> item, Vec3 anchor) {
        Transform world = item.worldFromLocal();
        Transform near = world.withOrigin(world.origin().minus(anchor));
        return item.shape() instanceof TriangleMesh mesh
                ? new Triangles(mesh, MeshIndex.of(mesh), near)
                : new Whole(new Convex.Placed((Solid) item.shape(), near));
    }

    Bounds bounds();

    /** The least {@code measure} of any piece, or {@code limit} if that is less. {@code atLeast} bounds it from below. */
    double least(ToDoubleFunction<Bounds> atLeast, ToDoubleFunction<Convex> measure, double limit);

    /** Whether {@code point} lies in the volume that the body encloses. */
    boolean holds(Vec3 point);

    /** At least one point of each connected part. */
    Stream<Vec3> pointOfEachPart();

    /** Whether any piece passes {@code test}; only those in bounds that pass {@code mayHold} are tried. */
    default boolean any(Predicate<Bounds> mayHold, Predicate<Convex> test) {
        return least(box -> mayHold.test(box) ? 0 : 1, piece -> test.test(piece) ? 0 : 1, 1) == 0;
    }

    /** As {@link #least}, over the pairs of a piece of this body and one of {@code other}. */
    default double leastWith(
            Body other,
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

    record Whole(Convex piece) implements Body {
        @Override
        public Bounds bounds() {
            return piece.bounds();
        }

        @Override
        public Vec3 farthest(Vec3 direction) {
            return piece.farthest(direction);
        }

        @Override
        public double least(ToDoubleFunction<Bounds> atLeast, ToDoubleFunction<Convex> measure, double limit) {
            return atLeast.applyAsDouble(bounds()) < limit ? Math.min(limit, measure.applyAsDouble(piece)) : limit;
        }

        @Override
        public boolean holds(Vec3 point) {
            return Gjk.between(piece, direction -> point).distance() < Proximity.TOUCH / 100;
        }

        @Override
        public Stream<Vec3> pointOfEachPart() {
            return Stream.of(farthest(Vec3.X));
        }
    }

    record Triangles(TriangleMesh mesh, MeshIndex index, Transform world) implements Body {

        @Override
        public Bounds bounds() {
            return world.apply(index.tree.bounds);
        }

        /** A point of the mesh's convex hull. */
        @Override
        public Vec3 farthest(Vec3 direction) {
            Vec3 local = world.transposed(direction);
            Vec3[] best = {Vec3.ZERO};
            index.tree.search(box -> -box.support(local).dot(local), Double.POSITIVE_INFINITY, (slot, limit) -> {
                Vec3 corner = index.triangle(slot).farthest(local);
                best[0] = -corner.dot(local) < limit ? corner : best[0];
                return Math.min(limit, -corner.dot(local));
            });
            return world.point(best[0]);
        }

        @Override
        public double least(ToDoubleFunction<Bounds> atLeast, ToDoubleFunction<Convex> measure, double limit) {
            return index.tree.search(box -> atLeast.applyAsDouble(world.apply(box)), limit, (slot, best) -> {
                Convex piece = placed(index.triangle(slot));
                return atLeast.applyAsDouble(piece.bounds()) < best
                        ? Math.min(best, measure.applyAsDouble(piece))
                        : best;
            });
        }

        private Convex placed(Convex.Triangle local) {
            Vec3 a = world.point(local.a());
            Vec3 b = world.point(local.b());
            Vec3 c = world.point(local.c());
            return world.determinant() < 0 ? new Convex.Triangle(a, c, b) : new Convex.Triangle(a, b, c);
        }

        @Override
        public boolean holds(Vec3 point) {
            Vec3 local = world.inverse().point(point);
            return index.tree.bounds.intersects(new Bounds(local, local)) && Interior.holds(index, local, 0);
        }

        @Override
        public Stream<Vec3> pointOfEachPart() {
            return Arrays.stream(index.shells().seeds()).mapToObj(triangle -> world.point(mesh.corner(triangle, 0)));
        }
    }
}
