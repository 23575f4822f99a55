package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import org.joml.Matrix4x3d;

/**
 * All that a ray test needs to know of each item, packed side by side in tree order: its origin, the three rows that take
 * an offset from there into its own space, and its half size.
 *
 * <p>Subtracting the origin first, rather than folding it into the matrix, loses nothing far from the world's origin.
 */
final class PackedItems {
    private static final int ROWS = 3;
    private static final int ROW_SIZE = 4;
    private static final int HALF = 3;
    private static final int SIZE = ROWS + 3 * ROW_SIZE;

    private final double[] numbers;

    PackedItems(int count) {
        numbers = new double[SIZE * count];
    }

    void set(int slot, Transform worldFromLocal, Vec3 size) {
        Vec3 x = worldFromLocal.column(Axis.X);
        Vec3 y = worldFromLocal.column(Axis.Y);
        Vec3 z = worldFromLocal.column(Axis.Z);

        double scale = 1 / worldFromLocal.determinant();
        put(SIZE * slot, worldFromLocal.origin());
        putRow(row(slot, 0), y.cross(z).times(scale), size.x());
        putRow(row(slot, 1), z.cross(x).times(scale), size.y());
        putRow(row(slot, 2), x.cross(y).times(scale), size.z());
    }

    private void putRow(int at, Vec3 row, double extent) {
        put(at, row);
        numbers[at + HALF] = extent / 2;
    }

    private void put(int at, Vec3 vector) {
        numbers[at] = vector.x();
        numbers[at + 1] = vector.y();
        numbers[at + 2] = vector.z();
    }

    private static int row(int slot, int axis) {
        return SIZE * slot + ROWS + ROW_SIZE * axis;
    }

    Vec3 origin(int slot) {
        return vector(SIZE * slot);
    }

    double half(int slot, int axis) {
        return numbers[row(slot, axis) + HALF];
    }

    /** One component, in the item's space, of a world direction or of an offset from the item's origin. */
    double local(int slot, int axis, Vec3 vector) {
        return dot(row(slot, axis), vector.x(), vector.y(), vector.z());
    }

    /** The most that an error of one in each world coordinate can change a local one. */
    double gain(int slot, int axis) {
        int at = row(slot, axis);
        return Math.abs(numbers[at]) + Math.abs(numbers[at + 1]) + Math.abs(numbers[at + 2]);
    }

    /** The rounding to expect in world coordinates when {@code ray} meets an item. */
    double noise(int slot, Ray ray) {
        return Tolerance.ROUNDING * (Tolerance.magnitude(ray.origin()) + Tolerance.magnitude(origin(slot)));
    }

    /** The ray in the item's space; not normalised, so that its parameter stays a world distance. */
    Ray toLocal(int slot, Ray ray) {
        return new Ray(
                toLocal(slot, ray.origin().minus(origin(slot))), toLocal(slot, ray.direction()), ray.near(), ray.far());
    }

    /** Sets {@code result} to a map into the item's space, from one into the space that the item stands in. */
    Matrix4x3d toLocal(int slot, Matrix4x3d outer, Matrix4x3d result) {
        int x = row(slot, 0);
        int y = row(slot, 1);
        int z = row(slot, 2);
        double fromX = outer.m30() - numbers[SIZE * slot];
        double fromY = outer.m31() - numbers[SIZE * slot + 1];
        double fromZ = outer.m32() - numbers[SIZE * slot + 2];
        return result.m00(dot(x, outer.m00(), outer.m01(), outer.m02()))
                .m01(dot(y, outer.m00(), outer.m01(), outer.m02()))
                .m02(dot(z, outer.m00(), outer.m01(), outer.m02()))
                .m10(dot(x, outer.m10(), outer.m11(), outer.m12()))
                .m11(dot(y, outer.m10(), outer.m11(), outer.m12()))
                .m12(dot(z, outer.m10(), outer.m11(), outer.m12()))
                .m20(dot(x, outer.m20(), outer.m21(), outer.m22()))
                .m21(dot(y, outer.m20(), outer.m21(), outer.m22()))
                .m22(dot(z, outer.m20(), outer.m21(), outer.m22()))
                .m30(dot(x, fromX, fromY, fromZ))
                .m31(dot(y, fromX, fromY, fromZ))
                .m32(dot(z, fromX, fromY, fromZ))
                .assume(0);
    }

    /** An outward normal in the item's space, as it is in the space that the item stands in; of any length. */
    Vec3 normalOutside(int slot, Vec3 normal) {
        return vector(row(slot, 0))
                .times(normal.x())
                .plus(vector(row(slot, 1)).times(normal.y()))
                .plus(vector(row(slot, 2)).times(normal.z()));
    }

    private Vec3 vector(int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    private double dot(int row, double x, double y, double z) {
        return numbers[row] * x + numbers[row + 1] * y + numbers[row + 2] * z;
    }

    private Vec3 toLocal(int slot, Vec3 vector) {
        return new Vec3(local(slot, 0, vector), local(slot, 1, vector), local(slot, 2, vector));
    }
}
