package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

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
        return new Vec3(numbers[SIZE * slot], numbers[SIZE * slot + 1], numbers[SIZE * slot + 2]);
    }

    double half(int slot, int axis) {
        return numbers[row(slot, axis) + HALF];
    }

    /** One component, in the item's space, of a world direction or of an offset from the item's origin. */
    double local(int slot, int axis, Vec3 vector) {
        int at = row(slot, axis);
        return numbers[at] * vector.x() + numbers[at + 1] * vector.y() + numbers[at + 2] * vector.z();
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

    private Vec3 toLocal(int slot, Vec3 vector) {
        return new Vec3(local(slot, 0, vector), local(slot, 1, vector), local(slot, 2, vector));
    }
}
