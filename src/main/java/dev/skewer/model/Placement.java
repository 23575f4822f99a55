package dev.skewer.model;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/** Where an object stands in its parent's space, in the numbers that the file holds. */
public sealed interface Placement {
    Trs IDENTITY = new Trs(Vec3.ZERO, Vec3.ZERO, Vec3.ONE);

    Transform parentFromLocal();

    Vec3 position();

    Placement withPosition(Vec3 position);

    /** Position, rotation and scale; for a sheared matrix, the nearest that leave out the shear. */
    Trs trs();

    static Trs at(Vec3 position) {
        return IDENTITY.withPosition(position);
    }

    /** As position, rotation and scale where those can express it, and otherwise as a matrix. */
    static Placement of(Transform parentFromLocal) {
        return like(parentFromLocal, IDENTITY);
    }

    /** As {@link #of}, but a mirror goes on the same axes as in {@code earlier} where it can. */
    static Placement like(Transform parentFromLocal, Placement earlier) {
        Trs trs = Trs.nearestTo(parentFromLocal, earlier instanceof Trs old ? old.scale() : Vec3.ONE);
        Transform rebuilt = trs.parentFromLocal();
        for (Axis axis : Axis.values()) {
            Vec3 column = parentFromLocal.column(axis);
            if (rebuilt.column(axis).distanceTo(column) > 1e-10 * column.length()) {
                return new Matrix(parentFromLocal);
            }
        }
        return trs;
    }

    /** T · Ry · Rx · Rz · S, with the rotation in degrees. */
    record Trs(Vec3 position, Vec3 rotation, Vec3 scale) implements Placement {
        private static Trs nearestTo(Transform transform, Vec3 earlierScale) {
            Vec3 signs = earlierScale.map(factor -> factor < 0 ? -1 : 1);
            if (signs.x() * signs.y() * signs.z() * transform.determinant() < 0) {
                signs = signs.with(Axis.X, -signs.x());
            }
            Vec3 x = transform.column(Axis.X).times(signs.x());
            Vec3 y = transform.column(Axis.Y).times(signs.y());
            Vec3 z = transform.column(Axis.Z).times(signs.z());
            Vec3 scale = new Vec3(x.length(), y.length(), z.length()).times(signs);
            Vec3 unitX = x.normalized();
            Vec3 unitZ = unitX.cross(y).normalized();
            Vec3 rotation = anglesOf(unitX, unitZ.cross(unitX), unitZ);
            return new Trs(Rounding.tidy(transform.origin()), Rounding.tidy(rotation), Rounding.tidy(scale));
        }

        private static Vec3 anglesOf(Vec3 x, Vec3 y, Vec3 z) {
            double level = Math.hypot(z.x(), z.z());
            double pitch = Math.atan2(-z.y(), level);
            // Pointing straight up or down, Ry and Rz turn about one line, so all of that turn goes to Y.
            Vec3 radians = level < 1e-12
                    ? new Vec3(pitch, Math.atan2(-x.z(), x.x()), 0)
                    : new Vec3(pitch, Math.atan2(z.x(), z.z()), Math.atan2(x.y(), y.y()));
            return radians.map(Math::toDegrees);
        }

        @Override
        public Transform parentFromLocal() {
            return Transform.of(position, rotation, scale);
        }

        @Override
        public Trs withPosition(Vec3 position) {
            return new Trs(position, rotation, scale);
        }

        @Override
        public Trs trs() {
            return this;
        }
    }

    /** Any affine transform, shear included. */
    record Matrix(Transform parentFromLocal) implements Placement {
        @Override
        public Vec3 position() {
            return parentFromLocal.origin();
        }

        @Override
        public Matrix withPosition(Vec3 position) {
            return new Matrix(parentFromLocal.withOrigin(position));
        }

        @Override
        public Trs trs() {
            return Trs.nearestTo(parentFromLocal, Vec3.ONE);
        }
    }
}
