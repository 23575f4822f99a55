package dev.skewer.query.map;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.AreaResult;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * Cameras to add on the walls so that an area rule passes. They are chosen on a sample of what is unseen, and then counted
 * as the probe counts; what that still finds missing is the next round's sample.
 *
 * @param cameras they have no names or ids yet
 * @param lowered how many are below the height asked
 * @param after the probe's answer with them
 * @param unseen a sample of what is still not seen well enough
 */
public record CameraSuggestion(
        List<NamedCamera> cameras, int lowered, double before, AreaResult after, List<Vec3> unseen) {
    public static final int MAX_CAMERAS = 100;

    private static final int SAMPLES = 3000;
    private static final int MAX_ROUNDS = 6;
    private static final int MAX_UNSEEN = 1500;

    /** A choice does a little better on its own sample than on all points. */
    private static final double MARGIN = 0.004;

    /** Where the rule cannot pass, a camera that adds less than this share is not worth having. */
    private static final double MIN_GAIN = 0.005;

    /**
     * Searches for them.
     *
     * @param rule it has a least share
     * @param height of the mounts. Lower ones are taken only if the rule cannot pass without them
     * @throws IllegalArgumentException if the rule has no answer
     */
    public static CameraSuggestion of(
            Area rule, CameraSpec kind, double height, Scene scene, ScenePicker picker, Progress progress) {
        double wanted = Objects.requireNonNull(rule.atLeast());
        double density = Objects.requireNonNullElse(rule.density(), 0.0);
        List<NamedCamera> present = AreaResult.camerasOf(rule, scene);
        AreaResult.Count count = AreaResult.count(rule, present, picker, share -> progress.report(0));
        double before = count.share();
        List<NamedCamera> added = new ArrayList<>();
        boolean possible = true;
        for (int round = 0;
                round < MAX_ROUNDS && possible && !new AreaResult(rule, count.share(), false, 0).ok();
                round++) {
            // Most searches need one round, and each further one takes most of what is left of the bar.
            double left = Math.pow(0.25, round);
            Progress part = share -> progress.report(1 - left + 0.75 * left * share);
            List<Vec3> points = thinned(count.missed(), SAMPLES);
            List<Vec3> mounts = new WallMounts(picker, height, Aims.reach(kind, density)).around(points, part);
            double pointsInAll = points.size() / (1 - count.share());
            double needed = (wanted - count.share()) * pointsInAll;
            Aims ways = new Aims(kind, density, Steepest.orAny(rule.steepest()), points, picker);
            List<Aims.Aim> aims = withLowOnesOnlyIfNeeded(aimsFrom(mounts, ways, part), height, needed);
            SetCover cover =
                    new SetCover(aims.stream().map(Aims.Aim::seen).toList(), points.size(), () -> part.report(1));
            int most = cover.most();
            possible = most >= needed - 1e-6;
            List<Integer> chosen = cover.choose(
                    (int) Math.min(most, Math.ceil(needed + MARGIN * points.size())),
                    possible ? 1 : (int) Math.ceil(MIN_GAIN * pointsInAll),
                    MAX_CAMERAS - added.size());
            if (chosen.isEmpty()) {
                break;
            }
            chosen.forEach(index -> added.add(aims.get(index).camera()));
            count = AreaResult.count(
                    rule, Stream.concat(present.stream(), added.stream()).toList(), picker, share -> part.report(1));
        }
        return new CameraSuggestion(
                List.copyOf(added),
                (int) added.stream().filter(camera -> isLow(camera, height)).count(),
                before,
                new AreaResult(rule, count.share(), false, 0),
                thinned(count.missed(), MAX_UNSEEN));
    }

    /** If those at the height see fewer than {@code needed} points, the lower ones that see others join them. */
    private static List<Aims.Aim> withLowOnesOnlyIfNeeded(List<Aims.Aim> aims, double height, double needed) {
        BitSet fromHeight = new BitSet();
        aims.stream()
                .filter(aim -> !isLow(aim.camera(), height))
                .forEach(aim -> fromHeight.or(BitSet.valueOf(aim.seen())));
        boolean enough = fromHeight.cardinality() >= needed - 1e-6;
        return aims.stream()
                .filter(aim -> !isLow(aim.camera(), height)
                        || (!enough && BitSet.valueOf(aim.seen()).stream().anyMatch(point -> !fromHeight.get(point))))
                .toList();
    }

    /** Mounts are rounded to a centimetre. */
    private static boolean isLow(NamedCamera camera, double height) {
        return camera.camera().eye().y() < height - 0.006;
    }

    private static List<Aims.Aim> aimsFrom(List<Vec3> mounts, Aims aims, Progress progress) {
        Map<Integer, List<Aims.Aim>> found = new ConcurrentSkipListMap<>();
        Parallel.forEach(mounts.size(), progress, mount -> found.put(mount, aims.from(mounts.get(mount))));
        return found.values().stream().flatMap(List::stream).toList();
    }

    /** By a fixed shuffle, since every nth of evenly spread points may lie in stripes. */
    static List<Vec3> thinned(List<Vec3> points, int most) {
        List<Vec3> shuffled = new ArrayList<>(points);
        Collections.shuffle(shuffled, new Random(0));
        return List.copyOf(shuffled.subList(0, Math.min(most, shuffled.size())));
    }
}
