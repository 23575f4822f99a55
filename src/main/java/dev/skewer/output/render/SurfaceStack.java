package dev.skewer.output.render;

import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The surfaces along one ray, front to back, for following it through those that are see-through. */
final class SurfaceStack {
    private static final int MAX_COUNT = 64;

    /** See-through surfaces nearer to each other than this, in metres, are one. */
    private static final double GAP = 1e-6;

    private final ScenePicker picker;
    private final Ray ray;
    private final List<String> passed = new ArrayList<>();
    private int count = 1;

    SurfaceStack(ScenePicker picker, Ray ray) {
        this.picker = picker;
        this.ray = ray;
    }

    /** What lies in the surface itself shows through it, such as the table under a glass. */
    @Nullable
    Hit<String> behind(Hit<String> hit) {
        if (count++ == MAX_COUNT) {
            return null;
        }
        double past = Math.min(ray.far(), hit.distance() + GAP);
        passed.add(hit.key());
        Ray here = ray.within(Math.max(ray.near(), hit.distance() - GAP), past);
        Optional<Hit<String>> touching = picker.nearest(here, id -> !passed.contains(id));
        if (touching.isPresent()) {
            return touching.get();
        }
        passed.clear();
        return past == ray.far()
                ? null
                : picker.nearest(ray.within(past, ray.far())).orElse(null);
    }
}
