package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** An item as a set of convex pieces, in coordinates that count from a nearby anchor so that they stay small. */
sealed interface Body extends SupportMapping, Pieces {
    static Body of(Item<?> item, Vec3 anchor) {
        Transform world = item.worldFromLocal();
        Transform near = world.withOrigin(world.origin().minus(anchor));
        return item.shape() instanceof TriangleMesh mesh
                ? new Triangles(mesh, MeshIndex.of(mesh), near)
                : new Whole(new Convex.Placed((Solid) item.shape(), near));
    }

    Bounds bounds();

    /** Whether {@code point} lies in the volume that the body encloses. */
    boolean holds(Vec3 point);

    /** At least one point of each connected part. */
    Stream<Vec3> pointOfEachPart();

    /** Pieces that fill it, if it has such; else its surface. */
    default Pieces volume() {
        return this;
    }

    /** Whether its {@link #volume} is filled. */
    default boolean isFilled() {
        return true;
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
            return Pieces.in(index.tree, world, slot -> index.triangle(slot).placed(world))
                    .least(atLeast, measure, limit);
        }

        @Override
        public Pieces volume() {
            return index.prisms().map(prisms -> prisms.at(world)).orElse(this);
        }

        @Override
        public boolean isFilled() {
            return index.prisms().isPresent();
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
