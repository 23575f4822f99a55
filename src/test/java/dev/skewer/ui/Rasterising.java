package dev.skewer.ui;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.View;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What can rightly make a pixel of the picture differ from the pick there, each with its bound. */
final class Rasterising {
    /**
     * How far from a pixel's middle a thing can colour it: half a pixel for the samples, half for the width of a line, and half for
     * the rounding at a display scale.
     */
    private static final double REACH = 1.5;

    /** Lines are drawn nearer than they are by this share of their depth, or in an orthographic view by a pixel. */
    private static final double LINE_BIAS = 0.001;

    private final ScreenProjection projection;
    private final View view;
    private final Set<String> curved = new HashSet<>();
    private final Picker<String> exact;
    private final Picker<String> faceted;

    Rasterising(ScreenProjection projection, ScenePicker picker) {
        this.projection = projection;
        this.view = projection.view();
        this.exact = picker.index();
        List<Item<String>> items = new ArrayList<>();
        exact.forEachNear(exact.bounds(), item -> items.add(asDrawn(item)));
        this.faceted = picker.cutLikewise(
                Picker.of(items).breakingTiesBy(picker.objects().fileOrder()));
    }

    private Item<String> asDrawn(Item<String> item) {
        if (!(item.shape() instanceof Sphere || item.shape() instanceof Cylinder)) {
            return item;
        }
        curved.add(item.key());
        return new Item<>(item.key(), item.shape().triangles(), item.worldFromLocal());
    }

    /** Whether something else shows here because curved surfaces are drawn as facets, which lie a little inside them. */
    boolean facetsDifferAt(Pixel pixel) {
        Ray ray = view.ray(pixel.x(), pixel.y(), RayMethod.CAMERA);
        return !exact.nearest(ray).map(Hit::key).equals(faceted.nearest(ray).map(Hit::key));
    }

    /** Whether one face alone, or the background alone, can colour the pixel, as told by rays {@code step} pixels apart. */
    boolean isPlain(Pixel pixel, double step) {
        List<Ray> rays = new ArrayList<>();
        for (double right = -REACH; right <= REACH; right += step) {
            for (double down = -REACH; down <= REACH; down += step) {
                rays.add(view.ray(pixel.x() + 0.5 + right, pixel.y() + 0.5 + down, RayMethod.CAMERA));
            }
        }
        Optional<Hit<String>> first = faceted.nearest(rays.get(0));
        Optional<String> shown = first.map(Hit::key);
        Optional<String> face = first.map(found -> faceOf(found, rays.get(0)));
        double deepest = Double.NEGATIVE_INFINITY;
        for (Ray ray : rays) {
            Optional<Hit<String>> hit = faceted.nearest(ray);
            if (!hit.map(found -> faceOf(found, ray)).equals(face)) {
                return false;
            }
            deepest = Math.max(deepest, hit.map(Hit::distance).orElse(ray.far()));
        }
        // The lines of what lies within the bias behind the surface, or behind the far plane, show through.
        double limit = deepest + lineBiasAt(deepest);
        return rays.stream()
                .noneMatch(
                        ray -> faceted.anyHit(ray.within(ray.near(), limit), key -> !shown.equals(Optional.of(key))));
    }

    /** The object, and its true face: lines are drawn between faces, but not between facets. */
    private String faceOf(Hit<String> hit, Ray ray) {
        Optional<Hit<String>> own =
                curved.contains(hit.key()) ? exact.nearest(ray, hit.key()::equals) : Optional.of(hit);
        return hit.key() + " " + own.map(Hit::face).orElse("");
    }

    private double lineBiasAt(double distance) {
        Camera camera = projection.camera();
        return camera.isOrthographic() ? projection.metresPerPixel(camera.target()) : LINE_BIAS * distance;
    }
}
