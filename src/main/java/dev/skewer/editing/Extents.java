package dev.skewer.editing;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Bounds of an object together with all inside it, parts included. */
public final class Extents {
    private Extents() {}

    /** World bounds of what is shown of {@code root}; just its origin if nothing is. */
    public static Bounds of(Hierarchy objects, Placed root) {
        return in(Transform.IDENTITY, objects, root);
    }

    public static Bounds of(Hierarchy objects, List<Placed> roots) {
        return roots.parallelStream().map(root -> of(objects, root)).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** As {@link #of}, in the object's own space, which must not be singular. */
    public static Bounds own(Hierarchy objects, Placed root) {
        return in(root.worldFromLocal().inverse(), objects, root);
    }

    /** The middle of the underside. */
    public static Vec3 baseOf(Bounds bounds) {
        return bounds.center().with(Axis.Y, bounds.min().y());
    }

    private static Bounds in(Transform spaceFromWorld, Hierarchy objects, Placed root) {
        Bounds[] all = {Bounds.EMPTY};
        objects.walk(root, placed -> {
            if (placed.shown() || !root.shown()) {
                all[0] = all[0].union(of(placed, objects.assemblyOf(placed), spaceFromWorld));
            }
        });
        Bounds bounds = all[0];
        return bounds.isEmpty()
                ? bounds.including(spaceFromWorld.point(root.worldFromLocal().origin()))
                : bounds;
    }

    private static Bounds of(Placed placed, Optional<Assembly> parts, Transform spaceFromOuter) {
        Transform spaceFromLocal = spaceFromOuter.times(placed.worldFromLocal());
        if (parts.isEmpty()) {
            Shape shape = placed.form().shape();
            return shape == null ? Bounds.EMPTY : spaceFromLocal.apply(shape.bounds());
        }
        Assembly assembly = parts.get();
        if (keepsAxes(spaceFromLocal)) {
            return spaceFromLocal.apply(assembly.bounds());
        }
        Bounds all = Bounds.EMPTY;
        for (Placed part : assembly.objects()) {
            all = part.shown() ? all.union(of(part, assembly.nested(part), spaceFromLocal)) : all;
        }
        return all;
    }

    /** Whether each axis goes along an axis, so that bounds stay tight. */
    private static boolean keepsAxes(Transform transform) {
        return Stream.of(Axis.values())
                .map(transform::column)
                .allMatch(column -> column.with(column.dominantAxis(), 0).length() <= 1e-12 * column.length());
    }
}
