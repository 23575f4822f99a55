package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.Collection;
import java.util.Locale;

/** The largest scene that a file may hold. Readers refuse more, and the editor makes no more. */
public final class Limits {
    public static final int OBJECTS = 2_000_000;
    public static final int NESTING = 200;
    public static final int TRIANGLES = 50_000_000;
    public static final long FILE_BYTES = 2_000_000_000L;
    public static final double COORDINATE = Quantity.MAX;

    private Limits() {}

    /** Whether {@code value} is finite and within {@link #COORDINATE}. */
    public static boolean allows(double value) {
        return Math.abs(value) <= COORDINATE;
    }

    public static boolean allows(Vec3 vector) {
        return allows(vector.x()) && allows(vector.y()) && allows(vector.z());
    }

    static boolean allows(Bounds bounds) {
        return allows(bounds.min()) && allows(bounds.max());
    }

    public static double requireCoordinate(double value) {
        return requireWithinLimit(value, "coordinate");
    }

    /** For a number that may be no coordinate, such as an angle or a share. The same limit holds. */
    public static double requireNumber(double value) {
        return requireWithinLimit(value, "number");
    }

    private static double requireWithinLimit(double value, String kind) {
        if (!allows(value)) {
            throw new UserError(
                    Double.isFinite(value)
                            ? Decimals.exact(value) + " is beyond the limit of 10^12 for a " + kind
                            : "a " + kind + " must be finite and within the limit of 10^12, but is " + value);
        }
        return value;
    }

    public static void requireObjects(long count) {
        requireAtMost(count, OBJECTS, "objects");
    }

    public static void requireTriangles(long count) {
        requireAtMost(count, TRIANGLES, "triangles");
    }

    public static void requireNesting(int levels) {
        requireAtMost(levels, NESTING, "levels of nesting");
    }

    private static void requireAtMost(long count, long limit, String things) {
        if (count > limit) {
            throw new UserError("more than the limit of " + Decimals.count(limit) + " " + things);
        }
    }

    /** Refuses what has too many objects, nests too deep or reaches too far once its parts are counted. */
    static void require(String subject, long objects, int levels, Bounds bounds) {
        if (objects > OBJECTS) {
            throw new UserError(String.format(
                    Locale.ROOT,
                    "%s has more than the limit of %,d objects, counting the parts of instances",
                    subject,
                    OBJECTS));
        }
        if (levels > NESTING) {
            throw new UserError(subject + " has more than the limit of " + NESTING + " levels of nesting");
        }
        if (!bounds.isEmpty() && !allows(bounds)) {
            throw new UserError(subject + " has parts beyond the limit of 10^12 for a coordinate");
        }
    }

    /**
     * Checks that the scene has the components that it uses, and that its parts, and those of these instances, are within
     * the limits. Expands nothing.
     *
     * @throws UserError if not
     */
    public static void requireOfParts(Hierarchy objects, Collection<String> instances) {
        for (String id : instances) {
            Placed instance = objects.get(id);
            Assembly assembly = objects.assemblyOf(instance)
                    .orElseThrow(() -> new UserError("The object \"" + id + "\" is an instance of \""
                            + instance.form().component().orElse("") + "\", but no component has that id"));
            require(
                    "The object \"" + id + "\"",
                    0,
                    objects.pathTo(id).size() + assembly.depth(),
                    instance.worldFromLocal().apply(assembly.bounds()));
        }
        require("The scene", objects.sizeWithParts(), 0, Bounds.EMPTY);
    }
}
