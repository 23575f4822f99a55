package dev.skewer.query.diagnosis;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.query.FaceNames;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each step from a pixel to its hits, with its numbers. */
public record Explanation(Ray ray, List<Step> steps) {
    /** The objects whose bounds the ray meets are explained, nearest first, up to this many. */
    private static final int MAX_OBJECTS = 12;

    /**
     * One step of the explanation.
     *
     * @param note one sentence on what the step does or finds
     * @param id the object that the step is about; null for a step that builds the ray
     */
    public record Step(String title, String note, @Nullable String id, List<Value> values) {}

    /** One number, a pair, or a vector. Numbers may be infinite, and are never NaN. */
    public record Value(String label, List<Double> numbers) {
        static Value of(String label, double... numbers) {
            return new Value(
                    label,
                    Arrays.stream(numbers).map(number -> number + 0.0).boxed().toList());
        }

        static Value of(String label, Vec3 vector) {
            return of(label, vector.x(), vector.y(), vector.z());
        }
    }

    public static Explanation ofPixel(ScenePicker picker, View view, double x, double y, RayMethod method) {
        Viewport viewport = view.viewport();
        Ray ray = view.ray(x, y, method);
        Ray inView = view.viewSpaceRay(x, y);
        List<Step> steps = new ArrayList<>(List.of(
                step(
                        "Pixel",
                        "Coordinates count from the top-left corner, and Y grows downwards.",
                        Value.of("pixel", x, y),
                        Value.of("viewport corner", viewport.x(), viewport.y()),
                        Value.of("viewport size", viewport.width(), viewport.height())),
                step(
                        "Normalised device coordinates",
                        "The viewport runs from -1 to 1 both ways, and Y grows upwards.",
                        Value.of("x, y", viewport.ndcX(x), viewport.ndcY(y))),
                step(
                        "View space",
                        "The projection's offsets and scale factors are undone.",
                        Value.of("origin", inView.origin()),
                        Value.of("direction", inView.direction()),
                        Value.of("near and far depth", inView.near(), inView.far())),
                worldStep(ray, "The inverse view matrix takes the origin as a point and the direction as a vector."),
                methodsStep(view, x, y, method)));
        steps.addAll(objectSteps(
                picker,
                ray,
                1 / view.worldFromView().direction(inView.direction()).length()));
        return new Explanation(ray, List.copyOf(steps));
    }

    /** For a ray that came from no pixel. */
    public static Explanation ofRay(ScenePicker picker, Ray ray) {
        List<Step> steps = new ArrayList<>();
        steps.add(worldStep(ray, "The direction has length 1, so distances are in metres."));
        steps.addAll(objectSteps(picker, ray, null));
        return new Explanation(ray, List.copyOf(steps));
    }

    private static Step step(String title, String note, Value... values) {
        return new Step(title, note, null, List.of(values));
    }

    private static Step worldStep(Ray ray, String note) {
        return step(
                "World",
                note,
                Value.of("origin", ray.origin()),
                Value.of("direction", ray.direction()),
                Value.of("near and far distance", ray.near(), ray.far()));
    }

    private static Step methodsStep(View view, double x, double y, RayMethod used) {
        Ray ray = view.ray(x, y, used);
        List<Value> values = new ArrayList<>();
        for (RayMethod method : RayMethod.values()) {
            if (method != used) {
                Ray other = view.ray(x, y, method);
                values.add(Value.of(word(method) + ": degrees", ray.direction().degreesTo(other.direction())));
                values.add(Value.of(
                        word(method) + ": metres at the origin", ray.origin().distanceTo(other.origin())));
            }
        }
        return new Step("The three methods", "How far the other two differ from " + word(used) + ".", null, values);
    }

    private static String word(RayMethod method) {
        return method.name().toLowerCase(Locale.ROOT);
    }

    private static List<Step> objectSteps(ScenePicker picker, Ray ray, @Nullable Double depthPerMetre) {
        List<Item<String>> met = new ArrayList<>();
        picker.index().search(bounds -> Slabs.entry(ray, bounds), Double.POSITIVE_INFINITY, item -> {
            met.add(item);
            return Double.POSITIVE_INFINITY;
        });
        met.sort(Comparator.comparingDouble((Item<String> item) -> Slabs.entry(ray, item.bounds()))
                .thenComparing(Item::key, picker.objects().fileOrder()));
        List<Step> steps = new ArrayList<>();
        if (Double.isFinite(picker.cut())) {
            steps.add(cutStep(ray, picker.cut()));
        }
        for (Item<String> item : met.subList(0, Math.min(MAX_OBJECTS, met.size()))) {
            steps.add(objectStep(picker, ray, item, depthPerMetre));
        }
        if (met.size() > MAX_OBJECTS) {
            steps.add(step(
                    "Further objects",
                    "The ray meets the bounds of more objects, which are tested in the same way.",
                    Value.of("count", met.size() - MAX_OBJECTS)));
        }
        return steps;
    }

    private static Step cutStep(Ray ray, double height) {
        String note = "All above this height is left out, and a solid that is cut has a cap there.";
        double distance = (height - ray.origin().y()) / ray.direction().y();
        return Double.isFinite(distance)
                ? step("Cut", note, Value.of("height", height), Value.of("passed at", distance))
                : step("Cut", note, Value.of("height", height));
    }

    private static Step objectStep(ScenePicker picker, Ray ray, Item<String> item, @Nullable Double depthPerMetre) {
        Ray local = item.worldFromLocal().inverse().apply(ray);
        Bounds own = item.shape().bounds();
        List<Value> values = new ArrayList<>();
        double bounded = Slabs.entry(ray, item.bounds());
        if (Double.isFinite(bounded)) {
            values.add(Value.of("world bounds entered at", bounded));
        }
        values.add(Value.of("origin", local.origin()));
        values.add(Value.of("direction", local.direction()));
        for (Axis axis : Axis.values()) {
            Hit.Stretch slab = Slabs.along(axis, local, own);
            values.add(Value.of(axis + " slab", slab.from(), slab.to()));
        }
        Optional<Hit<String>> found = picker.nearest(ray, item.key()::equals);
        found.ifPresent(hit -> {
            values.add(Value.of("enters and leaves", hit.distance(), hit.exit()));
            values.add(Value.of("point", hit.point()));
            if (depthPerMetre != null) {
                values.add(Value.of("from the near plane", hit.distance() - ray.near()));
                values.add(Value.of("view depth", hit.distance() * depthPerMetre));
            }
        });
        String miss = Double.isFinite(Slabs.entry(local, own))
                ? "Missed: the slab intervals overlap, but the ray crosses no surface there."
                : "Missed: the slab intervals have no distance in common.";
        String note = found.map(hit -> "Hit on " + FaceNames.of(picker.objects().get(hit.key()), hit)
                        + (hit.backFace() ? ", from inside." : "."))
                .orElseGet(() -> picker.cutAt(Double.POSITIVE_INFINITY)
                                .nearest(ray, item.key()::equals)
                                .isPresent()
                        ? "Missed: the ray meets it only above the cut."
                        : miss);
        return new Step(
                "In the space of " + picker.objects().get(item.key()).name(), note, item.key(), List.copyOf(values));
    }
}
