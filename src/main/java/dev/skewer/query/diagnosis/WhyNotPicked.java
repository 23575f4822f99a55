package dev.skewer.query.diagnosis;

import static dev.skewer.base.units.Decimals.brief;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.picking.Gap;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Why a click along a ray does not select an object.
 *
 * @param message the reason as a sentence, with names and metres
 * @param cause the object to blame: the one in front, or the one that is hidden, locked or scaled to 0
 * @param metres how far it is behind the other object or the clip plane, or above the cut, or by how much it was missed; otherwise 0
 */
public record WhyNotPicked(
        Reason reason, String message, @Nullable String cause, double metres) {
    public enum Reason {
        PICKED,
        HIDDEN,
        SINGULAR,
        NO_SURFACE,
        LOCKED,
        ZONE,
        BEHIND_OBJECT,
        BEHIND_EYE,
        BEFORE_NEAR_PLANE,
        BEYOND_FAR_PLANE,
        ABOVE_CUT,
        MISSED
    }

    /** A group is judged by what is inside it. The scene must have the object. */
    public static WhyNotPicked of(ScenePicker picker, Ray ray, String id) {
        Hierarchy objects = picker.objects();
        Placed placed = objects.get(id);
        if (!placed.shown()) {
            return inherited(objects, placed, Reason.HIDDEN, "is hidden", step -> !step.shown());
        }
        if (placed.worldFromLocal().isSingular()) {
            String state = "has a singular transform, as a scale of 0 gives";
            return inherited(objects, placed, Reason.SINGULAR, state, step -> step.worldFromLocal()
                    .isSingular());
        }
        Set<String> ids = placed.surface() == null ? picker.withDescendants(List.of(id)) : Set.of(id);
        List<Item<String>> items = picker.items(ids);
        Picker<String> own = Picker.of(items).cutAt(picker.cut());
        if (own.bounds().isEmpty()) {
            return new WhyNotPicked(Reason.NO_SURFACE, placed.name() + " holds nothing that is drawn.", null, 0);
        }
        Predicate<String> unlocked = key -> !objects.get(key).frozen();
        Optional<Hit<String>> hit = own.nearest(ray, unlocked).or(() -> own.nearest(ray));
        if (hit.isEmpty()) {
            return cutAway(own, ray, placed.name())
                    .or(() -> clipped(own, ray, placed.name()))
                    .orElseGet(() -> missed(own, ray, placed.name()));
        }
        Placed met = objects.get(hit.get().key());
        if (met.frozen()) {
            return inherited(objects, met, Reason.LOCKED, "is locked, so a click passes through", Placed::frozen);
        }
        Hit<String> front = picker.nearest(ray, unlocked.and(picker::isObstacle))
                .or(() -> picker.nearest(ray, unlocked))
                .orElse(hit.get());
        if (ids.contains(front.key())) {
            String message = placed.name() + " is picked, at " + brief(front.distance()) + " m.";
            return new WhyNotPicked(Reason.PICKED, message, null, 0);
        }
        String other = objects.fullName(front.key());
        Optional<Hit<String>> obstacle = own.nearest(ray, unlocked.and(picker::isObstacle));
        if (obstacle.isEmpty() && picker.isObstacle(front.key())) {
            String message = met.name() + " is a zone, so a click takes " + other + " first.";
            return new WhyNotPicked(Reason.ZONE, message, front.key(), 0);
        }
        double behind = Math.max(0, obstacle.orElse(hit.get()).distance() - front.distance());
        String message = behind <= Proximity.TOUCH
                ? placed.name() + " is met at the same distance as " + other + ", which comes first in the file."
                : placed.name() + " is " + brief(behind) + " m behind " + other + ".";
        return new WhyNotPicked(Reason.BEHIND_OBJECT, message, front.key(), behind);
    }

    private static WhyNotPicked inherited(
            Hierarchy objects, Placed placed, Reason reason, String state, Predicate<Placed> hasIt) {
        Placed cause =
                objects.pathTo(placed.id()).stream().filter(hasIt).findFirst().orElse(placed);
        String subject =
                cause.id().equals(placed.id()) ? placed.name() : placed.name() + " is in " + cause.name() + ", which";
        return new WhyNotPicked(reason, subject + " " + state + ".", cause.id(), 0);
    }

    private static Optional<WhyNotPicked> cutAway(Picker<String> own, Ray ray, String name) {
        return own.cutAt(Double.POSITIVE_INFINITY).nearest(ray).map(hit -> {
            double metres = Math.max(0, hit.point().y() - own.cut());
            return outside(Reason.ABOVE_CUT, name, metres, "above the cut");
        });
    }

    private static Optional<WhyNotPicked> clipped(Picker<String> own, Ray ray, String name) {
        Optional<Hit<String>> beyond = own.nearest(ray.within(ray.far(), Double.POSITIVE_INFINITY));
        if (beyond.isPresent()) {
            double metres = beyond.get().distance() - ray.far();
            return Optional.of(outside(Reason.BEYOND_FAR_PLANE, name, metres, "beyond the far plane"));
        }
        Ray backwards = new Ray(ray.origin(), ray.direction().negated(), -ray.near(), Double.POSITIVE_INFINITY);
        return own.nearest(backwards)
                .map(hit -> hit.distance() > 0 && ray.near() >= 0
                        ? outside(Reason.BEHIND_EYE, name, hit.distance(), "behind the eye")
                        : outside(
                                Reason.BEFORE_NEAR_PLANE, name, hit.distance() + ray.near(), "before the near plane"));
    }

    private static WhyNotPicked outside(Reason reason, String name, double metres, String where) {
        return new WhyNotPicked(reason, name + " is met " + brief(metres) + " m " + where + ".", null, metres);
    }

    private static WhyNotPicked missed(Picker<String> own, Ray ray, String name) {
        Item<String> segment = segment(ray, own.bounds());
        Gap[] best = {new Gap(Double.POSITIVE_INFINITY, ray.origin(), ray.origin())};
        own.search(segment.bounds()::distanceTo, Double.POSITIVE_INFINITY, item -> {
            best[0] = Proximity.gap(segment, item, best[0].distance()).orElse(best[0]);
            return best[0].distance();
        });
        Gap gap = best[0];
        String amount = gap.distance() > 0 ? brief(gap.distance()) + " m" : "less than 1 µm";
        double bounded = Slabs.entry(ray, own.bounds());
        String although = Double.isFinite(bounded)
                ? ", although it enters its axis-aligned bounds at " + brief(bounded) + " m"
                : "";
        String message = "The ray misses " + name + " by " + amount + although + ".";
        return new WhyNotPicked(Reason.MISSED, message, null, gap.distance());
    }

    /** The part of the ray that passes {@code bounds}, as a box with no width or height. */
    private static Item<String> segment(Ray ray, Bounds bounds) {
        Vec3 along = ray.direction();
        double from = clamp(bounds.support(along.negated()).minus(ray.origin()).dot(along), ray);
        double to = clamp(bounds.support(along).minus(ray.origin()).dot(along), ray);
        Axis across = along.dominantAxis().next();
        Transform frame =
                Transform.ofColumns(along, across.unit(), across.next().unit(), ray.at((from + to) / 2));
        return new Item<>("", new Box(new Vec3(to - from, 0, 0)), frame);
    }

    private static double clamp(double distance, Ray ray) {
        return Math.max(ray.near(), Math.min(ray.far(), distance));
    }
}
