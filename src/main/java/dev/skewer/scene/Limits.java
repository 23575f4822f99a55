package dev.skewer.scene;

import dev.skewer.concurrent.UserError;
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
    public static final double COORDINATE = 1e12;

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
