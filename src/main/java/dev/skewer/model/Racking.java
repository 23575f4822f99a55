package dev.skewer.model;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** What a scene's pallet racking holds. Any component with the note "Pallet places" is a bay, so a user's own counts too. */
public final class Racking {
    public static final String PLACES = "Pallet places";

    // As the parameters of the built-in racking are called in scene files.
    public static final String ROW = "pallet-racking";
    public static final String BAY = "rack-bay";
    public static final String LOADED = "loaded";
    public static final String LEVELS = "levels";
    public static final String WIDTH = "bayWidth";

    /** A Euro pallet goes in by its short side. */
    public static final double PALLET = 0.8;

    private static final double BESIDE_PALLET = 0.075;

    /** Nobody stands in a slot between two racks that is narrower. */
    private static final double WIDEST_FLUE = 0.55;

    private Racking() {}

    /** How many pallets stand side by side on beams of this length. */
    public static int abreast(double width) {
        return (int) ((width - BESIDE_PALLET) / (PALLET + BESIDE_PALLET) + 1e-9);
    }

    public static boolean isBay(Component component) {
        return component.isOfKind(BAY) || isNoted(component);
    }

    /** In all that is shown. */
    public static long places(Hierarchy objects) {
        return sum(objects, Racking::placesIn);
    }

    public static long places(Assembly assembly) {
        return sum(assembly, Racking::placesIn);
    }

    /** How many of the built-in bays that are shown are without their loads, so that cameras look through them. */
    public static long emptyBays(Hierarchy objects) {
        return sum(
                objects,
                component -> component.isOfKind(BAY) && numbersOf(component).getOrDefault(LOADED, 0.0) == 0 ? 1 : 0);
    }

    private static long sum(Hierarchy objects, ToLongFunction<Component> each) {
        long sum = 0;
        for (Placed instance : instancesIn(objects)) {
            sum += objects.assemblyOf(instance)
                    .map(assembly -> sum(assembly, each))
                    .orElse(0L);
        }
        return sum;
    }

    private static long sum(Assembly assembly, ToLongFunction<Component> each) {
        long own = each.applyAsLong(assembly.component());
        return own > 0
                ? own
                : assembly.objects().stream()
                        .filter(Placed::isDrawn)
                        .flatMap(part -> assembly.nested(part).stream())
                        .mapToLong(inner -> sum(inner, each))
                        .sum();
    }

    /** Those that are shown, of the components that have a bay somewhere in them. */
    private static List<Placed> instancesIn(Hierarchy objects) {
        return objects.componentsInUse().stream()
                .filter(id ->
                        objects.components().keeping(List.of(id)).all().stream().anyMatch(inner -> placesIn(inner) > 0))
                .flatMap(id -> objects.instancesOf(id).stream())
                .map(objects::get)
                .filter(Placed::isDrawn)
                .toList();
    }

    private static long placesIn(Component component) {
        Map<String, Double> numbers = numbersOf(component);
        return component.isOfKind(BAY) && !isNoted(component)
                ? Math.round(numbers.getOrDefault(LEVELS, 0.0) * abreast(numbers.getOrDefault(WIDTH, 0.0)))
                : isNoted(component)
                        ? Long.parseLong(component
                                .userData()
                                .notes()
                                .getOrDefault(PLACES, "0")
                                .strip())
                        : 0;
    }

    private static boolean isNoted(Component component) {
        return component.userData().notes().getOrDefault(PLACES, "").strip().matches("\\d{1,6}");
    }

    /** What racks cover of {@code space} on the plan, with the flues between them. It is no floor, though there is air between the loads. */
    public static List<Polygon> footprints(Hierarchy objects, Bounds space) {
        Bounds near = Bounds.around(space.center(), space.size().plus(new Vec3(2 * WIDEST_FLUE, 0, 2 * WIDEST_FLUE)));
        List<Geometry> found = new ArrayList<>();
        for (Placed instance : instancesIn(objects)) {
            objects.assemblyOf(instance).ifPresent(assembly -> addFootprints(assembly, instance, near, found));
        }
        BufferParameters square = new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);
        Geometry grown = BufferOp.bufferOp(PlanShapes.FACTORY.buildGeometry(found), WIDEST_FLUE / 2, square);
        return PlanShapes.polygonsOf(BufferOp.bufferOp(grown, -WIDEST_FLUE / 2, square));
    }

    private static void addFootprints(Assembly assembly, Placed instance, Bounds space, List<Geometry> found) {
        if (!instance.worldFromLocal().apply(assembly.bounds()).intersects(space)) {
            return;
        }
        if (isNoted(assembly.component())
                || (assembly.component().isOfKind(ROW) && sum(assembly, bay -> isNoted(bay) ? 1 : 0) > 0)) {
            found.add(PlanShapes.hullOf(assembly.bounds().corners().stream().map(instance.worldFromLocal()::point)));
            return;
        }
        for (Placed part : assembly.objects()) {
            assembly.nested(part)
                    .filter(inner -> part.isDrawn())
                    .ifPresent(inner -> addFootprints(inner, part.asPartOf(instance), space, found));
        }
    }

    private static Map<String, Double> numbersOf(Component component) {
        return component.parameters() == null
                ? Map.of()
                : component.parameters().numbers();
    }
}
