package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Shape;
import dev.skewer.model.Assembly;
import dev.skewer.model.Change;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.ui.viewport.meshing.ShapeMesher;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tells whether a document has more triangles than this machine draws quickly. For one thread at a time, and not JavaFX's. */
public final class Crowds {
    /** Even software draws this many at a fair rate, so a smaller scene is not worth a trial. */
    static final long MIN_TRIANGLES = 150_000;

    /** More would take too long to mesh, however quickly they were drawn. */
    static final long MAX_TRIANGLES = 6_000_000;

    /** A crowd stays one until it has shrunk to this share of the limit, so that editing near it does not mesh it again and again. */
    private static final double SHRUNK = 0.8;

    private static final int TRIANGLES_OF_A_BOX = 12;

    private final LongSupplier trianglesInAFrame;
    private Hierarchy counted = Hierarchy.EMPTY;
    private long triangles;
    private boolean crowd;

    public Crowds(LongSupplier trianglesInAFrame) {
        this.trianglesInAFrame = trianglesInAFrame;
    }

    public boolean isCrowd(Hierarchy objects) {
        // The number of objects alone decides for most crowds, which then need no counting.
        if (exceedsLimit(TRIANGLES_OF_A_BOX * objects.sizeWithParts())) {
            counted = Hierarchy.EMPTY;
            triangles = 0;
            crowd = true;
        } else {
            crowd = exceedsLimit(count(objects));
        }
        return crowd;
    }

    private boolean exceedsLimit(long count) {
        double weighed = crowd ? count / SHRUNK : count;
        return weighed > MIN_TRIANGLES && (weighed > MAX_TRIANGLES || weighed > trianglesInAFrame.getAsLong());
    }

    private long count(Hierarchy objects) {
        Map<Assembly, Long> ofComponents = new HashMap<>();
        for (Change change : objects.changesWithInstancesSince(counted)) {
            triangles += trianglesOf(change.after(), objects, ofComponents)
                    - trianglesOf(change.before(), counted, ofComponents);
        }
        counted = objects;
        return triangles;
    }

    private static long trianglesOf(@Nullable Placed placed, Hierarchy objects, Map<Assembly, Long> ofComponents) {
        return placed == null || !placed.isDrawn()
                ? 0
                : objects.assemblyOf(placed)
                        .map(assembly -> ofComponents.computeIfAbsent(assembly, Crowds::trianglesOf))
                        .orElseGet(() -> ownTriangles(placed));
    }

    private static long trianglesOf(Assembly assembly) {
        LongAdder sum = new LongAdder();
        assembly.forEachSurface(part -> sum.add(ownTriangles(part)));
        return sum.sum();
    }

    private static long ownTriangles(Placed placed) {
        Shape shape = placed.surface();
        return shape == null ? 0 : ShapeMesher.triangleCount(shape);
    }
}
