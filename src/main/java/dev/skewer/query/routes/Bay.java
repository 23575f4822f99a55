package dev.skewer.query.routes;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Occurrences;
import dev.skewer.model.Placed;
import dev.skewer.model.Racking;
import dev.skewer.model.planar.PlanPoint;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * An instance that a truck must get to.
 *
 * @param corners of its bounds, on the plan
 * @param fronts its +Z and its −Z side
 */
public record Bay(String id, List<PlanPoint> corners, List<Front> fronts) {
    /** How far before a side the truck stands. */
    private static final double STAND_OFF = 0.01;

    /** The middle of a side, and the unit direction away from it. */
    public record Front(PlanPoint middle, PlanPoint outwards) {
        /** Where the middle of a cylinder stands that serves it. */
        PlanPoint standFor(double width) {
            return middle.plus(outwards.times(STAND_OFF + width / 2));
        }
    }

    /** The drawn instances of these components at any depth, in file order. Those with no drawn part are left out. */
    public static List<Bay> allOf(Collection<String> components, Hierarchy objects) {
        Map<String, Bounds> bounds = new HashMap<>();
        components.forEach(id -> bounds.put(id, boundsOf(objects.components().assembly(id))));
        Function<Placed, Bounds> own =
                placed -> placed.form().component().map(bounds::get).orElse(Bounds.EMPTY);
        return Occurrences.of(objects, placed -> !own.apply(placed).isEmpty()).stream()
                .map(placed -> of(placed, own.apply(placed)))
                .toList();
    }

    /** The components that are bays of pallet racking: where a row holds its bays, those. */
    public static List<String> racking(Components components) {
        return components.all().stream()
                .filter(component -> Racking.isBay(component)
                        && rackingIn(components.assembly(component.id())).isEmpty())
                .map(Component::id)
                .toList();
    }

    /** The bays of racking that a component holds, at any depth. */
    public static Set<String> rackingIn(Assembly assembly) {
        Set<String> bays = new LinkedHashSet<>();
        assembly.objects().stream()
                .flatMap(part -> assembly.nested(part).stream())
                .distinct()
                .forEach(inner -> {
                    Set<String> deeper = rackingIn(inner);
                    bays.addAll(
                            deeper.isEmpty() && Racking.isBay(inner.component())
                                    ? Set.of(inner.component().id())
                                    : deeper);
                });
        return bays;
    }

    /** An assembly's own bounds are loose round a turned instance, and hold its zones. */
    private static Bounds boundsOf(Assembly assembly) {
        Bounds[] bounds = {Bounds.EMPTY};
        assembly.forEachSurface(
                part -> bounds[0] = part.object().role().isObstacle() ? bounds[0].union(part.bounds()) : bounds[0]);
        return bounds[0];
    }

    private static Bay of(Placed instance, Bounds bounds) {
        Transform worldFromLocal = instance.worldFromLocal();
        BiFunction<Double, Double, PlanPoint> at = (x, z) ->
                PlanPoint.of(worldFromLocal.point(new Vec3(x, bounds.center().y(), z)));
        PlanPoint outwards = PlanPoint.of(worldFromLocal.normal(Vec3.Z)).normalized();
        Vec3 min = bounds.min();
        Vec3 max = bounds.max();
        return new Bay(
                instance.id(),
                List.of(
                        at.apply(min.x(), min.z()),
                        at.apply(max.x(), min.z()),
                        at.apply(max.x(), max.z()),
                        at.apply(min.x(), max.z())),
                List.of(
                        new Front(at.apply(bounds.center().x(), max.z()), outwards),
                        new Front(at.apply(bounds.center().x(), min.z()), outwards.times(-1))));
    }
}
