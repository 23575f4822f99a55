package dev.skewer.query.sensors;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a scanner's beams return: each stops at the first solid or glass, and returns it if that is within the range. */
public final class Scan {
    private static final int BATCH = 512;

    private final Scanner scanner;
    /** Where each beam stops, whether or not it returns. */
    private final double[] distances;

    private final @Nullable String[] ids;

    /** An object that beams return from. */
    public record Target(String id, int returns, double nearest) {}

    private Scan(Scanner scanner) {
        this.scanner = scanner;
        this.distances = new double[scanner.beams().count()];
        this.ids = new String[distances.length];
    }

    /** On all cores. */
    public static Scan of(Scanner scanner, ScenePicker picker, Progress progress) {
        Scan scan = new Scan(scanner);
        if (scanner.active()) {
            Parallel.forEachRange(scan.size(), BATCH, progress, (from, to) -> scan.cast(from, to, picker));
        }
        return scan;
    }

    private void cast(int from, int to, ScenePicker picker) {
        String lastObstacle = null;
        for (int beam = from; beam < to; beam++) {
            Ray ray = ray(beam);
            Hit<String> hit = picker.index().nearest(ray).orElse(null);
            // Neighbouring beams mostly meet one object, and few meet a zone, so roles are seldom looked up.
            if (hit != null && !hit.key().equals(lastObstacle)) {
                hit = picker.isObstacle(hit.key())
                        ? hit
                        : picker.index().nearest(ray, picker::isObstacle).orElse(null);
                lastObstacle = hit == null ? null : hit.key();
            }
            distances[beam] = hit == null ? ray.far() : hit.distance();
            ids[beam] = hit == null || hit.distance() < scanner.beams().least() ? null : lastObstacle;
        }
    }

    public Scanner scanner() {
        return scanner;
    }

    public int size() {
        return distances.length;
    }

    /** It starts clear of a surface that the scanner is mounted on. */
    public Ray ray(int beam) {
        Beams beams = scanner.beams();
        Transform world = scanner.worldFromScanner();
        return new Ray(
                world.origin(),
                world.direction(beams.direction(beam)).normalized(),
                Math.min(Proximity.TOUCH, beams.most()),
                beams.most());
    }

    /** Null for no return. */
    public @Nullable String id(int beam) {
        return ids[beam];
    }

    /** NaN for no return. */
    public double distance(int beam) {
        return ids[beam] == null ? Double.NaN : distances[beam];
    }

    /** In the world; for no return, where the beam ends. */
    public Vec3 point(int beam) {
        return ray(beam).at(distances[beam]);
    }

    /** The beams that return. */
    public IntStream returns() {
        return IntStream.range(0, size()).filter(beam -> ids[beam] != null);
    }

    /** Nearest first. Each is what {@code wholeOf} makes of the objects that were hit. */
    public List<Target> targets(UnaryOperator<String> wholeOf) {
        Map<String, String> wholes = new HashMap<>();
        Map<String, Target> targets = new LinkedHashMap<>();
        returns().forEach(beam -> {
            String id = wholes.computeIfAbsent(Objects.requireNonNull(ids[beam]), wholeOf);
            targets.merge(
                    id,
                    new Target(id, 1, distances[beam]),
                    (a, b) -> new Target(id, a.returns + 1, Math.min(a.nearest, b.nearest)));
        });
        return targets.values().stream()
                .sorted(Comparator.comparingDouble(Target::nearest))
                .toList();
    }
}
