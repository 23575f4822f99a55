package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A convex piece of an item: a whole solid, one triangle of a mesh, or one prism of a wall. */
sealed interface Convex extends SupportMapping {
    Bounds bounds();

    /** Normals of its flat faces, of any length, one for each pair of parallel faces. */
    List<Vec3> normals();

    /** Directions of its straight edges. */
    List<Vec3> edges();

    /** Whether {@link #normals} and {@link #edges} describe all of its surface. */
    boolean isPolyhedron();

    /** The side that a triangle shows to the outside; zero for a solid. */
    Vec3 outward();

    record Placed(Solid solid, Transform world) implements Convex {
        @Override
        public Vec3 farthest(Vec3 direction) {
            return world.point(solid.support(world.transposed(direction)));
        }

        @Override
        public Bounds bounds() {
            return world.apply(solid.bounds());
        }

        @Override
        public List<Vec3> normals() {
            Vec3 x = world.column(Axis.X);
            Vec3 y = world.column(Axis.Y);
            Vec3 z = world.column(Axis.Z);
            if (solid instanceof Ramp) {
                return List.of(y.cross(z), z.cross(x), x.cross(y), x.cross(slope()));
            }
            return solid instanceof Box ? List.of(y.cross(z), z.cross(x), x.cross(y)) : List.of(z.cross(x));
        }

        @Override
        public List<Vec3> edges() {
            Vec3 x = world.column(Axis.X);
            Vec3 y = world.column(Axis.Y);
            Vec3 z = world.column(Axis.Z);
            if (isPolyhedron()) {
                return solid instanceof Ramp ? List.of(x, y, z, slope()) : List.of(x, y, z);
            }
            return solid instanceof Cylinder ? List.of(y) : List.of();
        }

        private Vec3 slope() {
            return world.direction(new Vec3(0, solid.size().y(), -solid.size().z()));
        }

        @Override
        public boolean isPolyhedron() {
            return solid instanceof Box || solid instanceof Ramp;
        }

        @Override
        public Vec3 outward() {
            return Vec3.ZERO;
        }
    }

    /** Its corners run anticlockwise as seen from outside. */
    record Triangle(Vec3 a, Vec3 b, Vec3 c) implements Convex {
        @Override
        public Vec3 farthest(Vec3 direction) {
            Vec3 best = a.dot(direction) >= b.dot(direction) ? a : b;
            return best.dot(direction) >= c.dot(direction) ? best : c;
        }

        @Override
        public Bounds bounds() {
            return new Bounds(a.min(b).min(c), a.max(b).max(c));
        }

        @Override
        public List<Vec3> normals() {
            return List.of(outward());
        }

        @Override
        public List<Vec3> edges() {
            return List.of(b.minus(a), c.minus(b), a.minus(c));
        }

        @Override
        public boolean isPolyhedron() {
            return true;
        }

        @Override
        public Vec3 outward() {
            return b.minus(a).cross(c.minus(a)).normalized();
        }

        Vec3 center() {
            return a.plus(b).plus(c).times(1.0 / 3);
        }

        Triangle placed(Transform world) {
            return world.determinant() < 0
                    ? new Triangle(world.point(a), world.point(c), world.point(b))
                    : new Triangle(world.point(a), world.point(b), world.point(c));
        }
    }

    /** The space between two triangles, of which one lies from the other in the direction {@code rise}. */
    record Prism(Triangle base, Triangle top, Vec3 rise) implements Convex {
        @Override
        public Vec3 farthest(Vec3 direction) {
            Vec3 low = base.farthest(direction);
            Vec3 high = top.farthest(direction);
            return high.dot(direction) > low.dot(direction) ? high : low;
        }

        @Override
        public Bounds bounds() {
            return base.bounds().union(top.bounds());
        }

        @Override
        public List<Vec3> normals() {
            List<Vec3> normals =
                    new ArrayList<>(isEven() ? List.of(base.outward()) : List.of(base.outward(), top.outward()));
            base.edges().forEach(side -> normals.add(rise.cross(side)));
            return normals;
        }

        @Override
        public List<Vec3> edges() {
            List<Vec3> edges = new ArrayList<>(List.of(rise));
            edges.addAll(base.edges());
            edges.addAll(isEven() ? List.of() : top.edges());
            return edges;
        }

        private boolean isEven() {
            return base.outward().plus(top.outward()).length() < 1e-12;
        }

        @Override
        public boolean isPolyhedron() {
            return true;
        }

        @Override
        public Vec3 outward() {
            return Vec3.ZERO;
        }
    }
}
