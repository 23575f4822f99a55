package dev.skewer.query.probes;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How much of a target a camera sees.
 *
 * @param share of the directions from the eye that meet the target, the share by solid angle that is in view and meets it
 *     first, to ±0.005. An orthographic camera's rays are parallel, so for it the share is by area.
 * @param samples points on the target, for shading
 */
public record CoverageSurvey(double share, List<Sample> samples) {
    private static final int SHADING_RAYS = 4096;

    /** Enough rays are cast that, even if they fell at random, four standard deviations would stay within the 0.005. */
    private static final double DEVIATION = 0.005 / 4;

    private static final int MAX_RAYS = 8_000_000;
    private static final int RAYS_A_TASK = 1024;

    /** A point on the target; its normal faces the camera. */
    public record Sample(Vec3 point, Vec3 normal, boolean seen) {}

    /** The target is an object with all inside it. One that no ray meets, such as a panel seen edge on, has a share of 0. */
    public static CoverageSurvey of(ScenePicker picker, NamedCamera named, String target, Progress progress) {
        Survey survey = new Survey(picker, named, picker.withDescendants(List.of(target)));
        if (survey.rays.isEmpty()) {
            return new CoverageSurvey(0, List.of());
        }
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < SHADING_RAYS; i++) {
            TargetRays.Aim aim = survey.rays.aim(i, SHADING_RAYS);
            Hit<String> hit = survey.hitOn(aim);
            if (hit != null) {
                Vec3 normal = hit.backFace() ? hit.normal().negated() : hit.normal();
                samples.add(new Sample(hit.point(), normal, survey.sees(aim.ray(), hit)));
            }
        }
        return new CoverageSurvey(survey.share(raysNeeded(samples), progress), List.copyOf(samples));
    }

    /** A share near 0 or 1 takes fewer rays. The first estimate is moved toward a half, in case it is too extreme. */
    private static int raysNeeded(List<Sample> first) {
        if (first.isEmpty()) {
            return MAX_RAYS;
        }
        long seen = first.stream().filter(Sample::seen).count();
        double rarer = Math.min(
                0.5, (double) Math.min(seen, first.size() - seen) / first.size() + 2 / Math.sqrt(first.size()));
        double onTarget = rarer * (1 - rarer) / (DEVIATION * DEVIATION);
        return (int) Math.min(MAX_RAYS, onTarget * SHADING_RAYS / first.size());
    }

    private static final class Survey {
        private final ScenePicker scene;
        private final Set<String> ids;
        private final Picker<String> target;
        private final Camera camera;

        private final Sight sight;
        private final TargetRays rays;

        Survey(ScenePicker picker, NamedCamera named, Set<String> ids) {
            List<Item<String>> items = picker.items(ids);
            this.scene = picker;
            this.ids = ids;
            this.target = Picker.of(items);
            this.camera = named.camera();
            this.sight = new Sight(named);
            this.rays = new TargetRays(items, camera);
        }

        double share(int count, Progress progress) {
            int tasks = (count + RAYS_A_TASK - 1) / RAYS_A_TASK;
            double[] met = new double[tasks];
            double[] seen = new double[tasks];
            Parallel.forEachRange(count, RAYS_A_TASK, progress, (from, to) -> {
                int task = from / RAYS_A_TASK;
                for (int i = from; i < to; i++) {
                    TargetRays.Aim aim = rays.aim(i, count);
                    Hit<String> hit = hitOn(aim);
                    if (hit != null) {
                        met[task] += aim.weight();
                        seen[task] += sees(aim.ray(), hit) ? aim.weight() : 0;
                    }
                }
            });
            double total = Arrays.stream(met).sum();
            return total == 0 ? 0 : Arrays.stream(seen).sum() / total;
        }

        /** A direction may lead through many parts of the target. It counts once: for the part that it meets first. */
        @Nullable
        Hit<String> hitOn(TargetRays.Aim aim) {
            return target.nearest(aim.ray())
                    .filter(hit -> hit.key().equals(aim.id()) && hit.triangle() == aim.triangle())
                    .orElse(null);
        }

        boolean sees(Ray ray, Hit<String> first) {
            double start = Sight.startOf(camera);
            Optional<Hit<String>> hit = first.distance() >= start
                    ? Optional.of(first)
                    : target.nearest(ray.within(start, Double.POSITIVE_INFINITY));
            return hit.map(Hit::distance)
                    .filter(distance -> sight.frames(ray.at(distance)))
                    .filter(distance -> !scene.index()
                            .anyHit(
                                    ray.within(start, Math.max(start, distance - Proximity.TOUCH)),
                                    id -> !ids.contains(id) && scene.blocksSight(id)))
                    .isPresent();
        }
    }
}
