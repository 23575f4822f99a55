package dev.skewer.geometry;

import java.util.Arrays;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * An affine map between two spaces; it may mirror or shear.
 *
 * <p>Name a transform by its spaces, so that products read left to right: {@code
 * worldFromParent.times(parentFromLocal)}.
 */
public final class Transform {
    public static final Transform IDENTITY = new Transform(new Matrix4x3d());

    /** Columns that span less than this share of their bounding volume are coplanar but for rounding. */
    private static final double SINGULAR_VOLUME = 1e-14;

    private final Matrix4x3d matrix;

    private Transform(Matrix4x3d matrix) {
        this.matrix = matrix;
    }

    /** The transform that takes the unit axes to {@code x}, {@code y} and {@code z}, and zero to {@code origin}. */
    public static Transform ofColumns(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
        return new Transform(new Matrix4x3d(
                x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z(), origin.x(), origin.y(), origin.z()));
    }

    /** From 16 numbers with the translation in the 13th to 15th. The last row must be 0, 0, 0, 1. */
    public static Transform ofColumnMajor(double... m) {
        if (m.length != 16) {
            throw new IllegalArgumentException("a matrix has 16 numbers, not " + m.length);
        }
        if (m[3] != 0 || m[7] != 0 || m[11] != 0 || m[15] != 1) {
            throw new IllegalArgumentException("the 4th, 8th, 12th and 16th numbers must be 0, 0, 0 and 1;"
                    + " the translation goes in the 13th to 15th");
        }
        return new Transform(
                new Matrix4x3d(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]));
    }

    /** T · Ry · Rx · Rz · S, with {@code rotation} in degrees. Quarter turns are exact. */
    public static Transform of(Vec3 position, Vec3 rotation, Vec3 scale) {
        // Written out, since a scene calls this for every object as it loads.
        double sx = sin(rotation.x());
        double cx = cos(rotation.x());
        double sy = sin(rotation.y());
        double cy = cos(rotation.y());
        double sz = sin(rotation.z());
        double cz = cos(rotation.z());
        return ofColumns(
                scaled(cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz, scale.x()),
                scaled(sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz, scale.y()),
                scaled(sy * cx, -sx, cy * cx, scale.z()),
                position);
    }

    /** Adding zero turns −0 into 0, so that like transforms are equal. */
    private static Vec3 scaled(double x, double y, double z, double factor) {
        return new Vec3(x * factor + 0.0, y * factor + 0.0, z * factor + 0.0);
    }

    /** An exact zero keeps a box that was turned by 90° flush with its neighbours and with axis-parallel rays. */
    private static double sin(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees % 360));
        return degrees % 90 == 0 ? Math.rint(sin) : sin;
    }

    private static double cos(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees % 360));
        return degrees % 90 == 0 ? Math.rint(cos) : cos;
    }

    public static Transform translation(Vec3 offset) {
        return ofColumns(Vec3.X, Vec3.Y, Vec3.Z, offset);
    }

    public static Transform scaling(Vec3 factors) {
        return ofColumns(Vec3.X.times(factors.x()), Vec3.Y.times(factors.y()), Vec3.Z.times(factors.z()), Vec3.ZERO);
    }

    /** A right-handed turn about the unit vector {@code axis}. Quarter turns about X, Y and Z are exact. */
    public static Transform rotation(Vec3 axis, double degrees) {
        if (degrees == 0) {
            return IDENTITY;
        }
        double sin = sin(degrees);
        double cos = cos(degrees);
        return ofColumns(
                turn(Vec3.X, axis, sin, cos), turn(Vec3.Y, axis, sin, cos), turn(Vec3.Z, axis, sin, cos), Vec3.ZERO);
    }

    private static Vec3 turn(Vec3 vector, Vec3 axis, double sin, double cos) {
        Vec3 along = axis.times(axis.dot(vector));
        return along.plus(vector.minus(along).times(cos))
                .plus(axis.cross(vector).times(sin));
    }

    /** Applies {@code inner} first, then this. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut, which lets the top level share its transforms.
    public Transform times(Transform inner) {
        if (this == IDENTITY) {
            return inner;
        }
        return inner == IDENTITY ? this : new Transform(matrix.mul(inner.matrix, new Matrix4x3d()));
    }

    /** The same map with {@code pivot} in the place of the origin: a turn or a scaling about that point. */
    public Transform about(Vec3 pivot) {
        return translation(pivot).times(this).times(translation(pivot.negated()));
    }

    /** The same axes at another origin. */
    public Transform withOrigin(Vec3 origin) {
        return ofColumns(column(Axis.X), column(Axis.Y), column(Axis.Z), origin);
    }

    /** Negative for a transform that mirrors. */
    public double determinant() {
        return matrix.determinant();
    }

    /** Whether this flattens space, as a scale of 0 does, so that it has no inverse. */
    public boolean isSingular() {
        double volume = Math.abs(determinant());
        double box = length(matrix.m00(), matrix.m01(), matrix.m02())
                * length(matrix.m10(), matrix.m11(), matrix.m12())
                * length(matrix.m20(), matrix.m21(), matrix.m22());
        return !(volume > SINGULAR_VOLUME * box && Double.isFinite(1 / volume) && origin().isFinite());
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /**
     * The map that undoes this one.
     *
     * @throws IllegalStateException if this {@linkplain #isSingular is singular}
     */
    public Transform inverse() {
        if (isSingular()) {
            throw new IllegalStateException("a singular transform has no inverse");
        }
        return new Transform(matrix.invert(new Matrix4x3d()));
    }

    public Vec3 point(Vec3 point) {
        Vector3d result = matrix.transformPosition(new Vector3d(point.x(), point.y(), point.z()));
        return new Vec3(result.x, result.y, result.z);
    }

    /** Transforms a direction: no translation, and no normalising. */
    public Vec3 direction(Vec3 direction) {
        Vector3d result = matrix.transformDirection(new Vector3d(direction.x(), direction.y(), direction.z()));
        return new Vec3(result.x, result.y, result.z);
    }

    /** Applies the transposed axes: the {@code v} with {@code v · d = vector · direction(d)} for every {@code d}. */
    public Vec3 transposed(Vec3 vector) {
        return new Vec3(
                column(Axis.X).dot(vector),
                column(Axis.Y).dot(vector),
                column(Axis.Z).dot(vector));
    }

    /** Transforms a surface normal to unit length. An outward normal stays outward under a mirror. */
    public Vec3 normal(Vec3 normal) {
        Vec3 x = column(Axis.X);
        Vec3 y = column(Axis.Y);
        Vec3 z = column(Axis.Z);
        // The cofactor matrix is the inverse transpose times the determinant, whose sign is divided out again.
        Vec3 scaled = y.cross(z)
                .times(normal.x())
                .plus(z.cross(x).times(normal.y()))
                .plus(x.cross(y).times(normal.z()));
        return (determinant() < 0 ? scaled.negated() : scaled).normalized();
    }

    /** Transforms a ray without normalising it, so that distances along it keep their meaning. */
    public Ray apply(Ray ray) {
        return new Ray(point(ray.origin()), direction(ray.direction()), ray.near(), ray.far());
    }

    /** The smallest bounds that hold the transformed {@code bounds}. */
    public Bounds apply(Bounds bounds) {
        if (bounds.isEmpty()) {
            return bounds;
        }
        Vec3 size = bounds.size();
        Vec3 extent = new Vec3(
                span(size, matrix.m00(), matrix.m10(), matrix.m20()),
                span(size, matrix.m01(), matrix.m11(), matrix.m21()),
                span(size, matrix.m02(), matrix.m12(), matrix.m22()));
        return Bounds.around(point(bounds.center()), extent);
    }

    /** How far a box of this size extends along one row of the matrix. */
    private static double span(Vec3 size, double x, double y, double z) {
        return Math.abs(x) * size.x() + Math.abs(y) * size.y() + Math.abs(z) * size.z();
    }

    /** Where the unit vector along {@code axis} goes. */
    public Vec3 column(Axis axis) {
        return switch (axis) {
            case X -> new Vec3(matrix.m00(), matrix.m01(), matrix.m02());
            case Y -> new Vec3(matrix.m10(), matrix.m11(), matrix.m12());
            case Z -> new Vec3(matrix.m20(), matrix.m21(), matrix.m22());
        };
    }

    /** Where the origin goes. */
    public Vec3 origin() {
        return new Vec3(matrix.m30(), matrix.m31(), matrix.m32());
    }

    /** A new array of 16 numbers, with the translation in the 13th to 15th. */
    public double[] toColumnMajor() {
        return matrix.get4x4(new double[16]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transform transform && matrix.equals(transform.matrix);
    }

    @Override
    public int hashCode() {
        return matrix.hashCode();
    }

    @Override
    public String toString() {
        return Arrays.toString(toColumnMajor());
    }
}
