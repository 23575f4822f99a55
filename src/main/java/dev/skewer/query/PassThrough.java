package dev.skewer.query;

import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses surfaces that a view's rays ignore. They may be only a part of an object, such as one side of a room. */
@FunctionalInterface
public interface PassThrough {
    /** Whether rays pass the surface at {@link Hit#point}. Called from several threads. */
    boolean passes(Hit<String> hit, ScenePicker scene);

    /** Those of a ray's hits that are left, each from its first surface that stops the ray; nearest first. */
    default List<Hit<String>> applyTo(List<Hit<String>> hits, Ray ray, ScenePicker scene) {
        return hits.stream()
                .flatMap(hit -> resumed(hit, ray, scene).stream())
                .sorted(Comparator.comparingDouble(Hit::distance))
                .toList();
    }

    private Optional<Hit<String>> resumed(Hit<String> first, Ray ray, ScenePicker scene) {
        Optional<Hit<String>> hit = Optional.of(first);
        while (hit.isPresent() && passes(hit.get(), scene)) {
            double past = hit.get().distance() + 1e-7 * (1 + Math.abs(hit.get().distance()));
            hit = past > ray.far()
                    ? Optional.empty()
                    : scene.index().nearest(ray.within(past, ray.far()), first.key()::equals);
        }
        return hit;
    }
}
