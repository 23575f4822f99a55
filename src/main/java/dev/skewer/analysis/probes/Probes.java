package dev.skewer.analysis.probes;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a scene's probes. */
public final class Probes {
    /** A gap built to be 1.1 passes "at least 1.1", although it computes as 1.0999999999999999. */
    private static final double ROUNDING = 1e-8;

    /** However shallow a sight line, a crossing further than this from its end is not the surface that it ends on. */
    private static final double END_ZONE = 1e-3;

    private Probes() {}

    /** A probe that cannot be answered gets an answer that is not ok and has an {@linkplain Answer#error error}. */
    public static Answer answer(Scene scene, ScenePicker picker, Probe probe, Progress progress) {
        try {
            if (probe.question() instanceof Question.AlongRay question) {
                return alongRay(picker, probe, question);
            }
            if (probe.question() instanceof Question.Sightline question) {
                return sightline(picker, probe, question.from(), question.to());
            }
            if (probe.question() instanceof Question.Clearance question) {
                return clearance(picker, probe, question, progress);
            }
            return coverage(scene, picker, probe, (Question.Coverage) probe.question(), progress);
        } catch (IllegalArgumentException refusal) {
            return new Answer(probe, null, false, new Answer.Failure(String.valueOf(refusal.getMessage())));
        }
    }

    private static Answer alongRay(ScenePicker picker, Probe probe, Question.AlongRay question) {
        String expect = question.expect();
        if (expect != null) {
            requirePresent(picker, expect);
        }
        Ray ray = Ray.of(question.origin(), question.direction());
        List<Hit<String>> hits = picker.all(ray);
        if (hits.isEmpty()) {
            return new Answer(probe, null, expect == null, new Answer.Hits(ray, hits));
        }
        Hit<String> nearest = hits.get(0);
        boolean ok = expect == null || nearest.key().equals(expect) || isInGroup(picker, nearest.key(), expect);
        return new Answer(probe, nearest.distance(), ok, new Answer.Hits(ray, hits));
    }

    /** A group is never hit itself, so expecting it means expecting something inside it. */
    private static boolean isInGroup(ScenePicker picker, String id, String group) {
        return picker.objects().pathTo(id).stream()
                .anyMatch(
                        step -> step.id().equals(group) && step.object().form().shape() == null);
    }

    private static Answer sightline(ScenePicker picker, Probe probe, Vec3 from, Vec3 to) {
        double length = from.distanceTo(to);
        double clear = length;
        String blocker = null;
        if (length > 2 * TOUCH) {
            Ray ray = Ray.between(from, to);
            for (Hit<String> hit : picker.all(ray)) {
                double blockedAt = firstCrossingBetweenEnds(hit, ray);
                if (blockedAt < clear - ROUNDING) {
                    clear = blockedAt;
                    blocker = hit.key();
                }
            }
        }
        Vec3 reached = blocker == null ? to : from.lerp(to, clear / length);
        return new Answer(probe, clear, blocker == null, new Answer.Sight(from, to, reached, blocker));
    }

    /** Skips a surface that an end touches. That is measured across the surface, since the line may be shallow. */
    private static double firstCrossingBetweenEnds(Hit<String> hit, Ray ray) {
        for (double distance : hit.crossings()) {
            double fromEnd = Math.min(distance, ray.far() - distance);
            Vec3 normal = distance == hit.distance() ? hit.normal() : hit.exitNormal();
            if (fromEnd > END_ZONE || fromEnd * Math.abs(normal.dot(ray.direction())) > TOUCH) {
                return distance;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private static Answer clearance(ScenePicker picker, Probe probe, Question.Clearance question, Progress progress) {
        requireDrawn(picker, question.a());
        requireDrawn(picker, question.b());
        Clearance found = Clearance.between(picker, List.of(question.a()), List.of(question.b()), progress)
                .orElseThrow(() -> new IllegalArgumentException("one of the two objects has no surface"));
        return new Answer(
                probe, found.distance(), meets(found.distance(), question.atLeast()), new Answer.Closest(found));
    }

    private static Answer coverage(
            Scene scene, ScenePicker picker, Probe probe, Question.Coverage question, Progress progress) {
        NamedCamera camera = scene.namedCamera(question.camera())
                .orElseThrow(() -> new IllegalArgumentException("no camera has the id \"" + question.camera() + "\""));
        requireDrawn(picker, question.target());
        Coverage found = Coverage.of(picker, camera.camera(), camera.aspect(), question.target(), progress);
        return new Answer(
                probe, found.share(), meets(found.share(), question.atLeast()), new Answer.Shading(found.samples()));
    }

    private static boolean meets(double value, @Nullable Double atLeast) {
        return atLeast == null || value >= atLeast - ROUNDING;
    }

    private static void requirePresent(ScenePicker picker, String id) {
        if (!picker.objects().contains(id)) {
            throw new IllegalArgumentException("no object has the id \"" + id + "\"");
        }
    }

    private static void requireDrawn(ScenePicker picker, String id) {
        requirePresent(picker, id);
        if (picker.items(picker.withDescendants(List.of(id))).isEmpty()) {
            throw new IllegalArgumentException(
                    "\"" + id + "\" has nothing to measure: it is hidden, empty or scaled to 0");
        }
    }
}
