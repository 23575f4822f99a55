package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;

/** Answers a scene's probes. */
public final class Probes {
    private Probes() {}

    /** A probe that cannot be answered gets an answer that is not ok and has an {@linkplain Answer#error error}. */
    public static Answer answer(Scene scene, ScenePicker picker, Probe probe, Progress progress) {
        try {
            return new Answer(probe, probe.question().accept(new Solver(scene, picker, progress)));
        } catch (IllegalArgumentException refusal) {
            return new Answer(probe, new Unanswered(String.valueOf(refusal.getMessage())));
        }
    }

    /** Whether answering takes too long to keep up with a drag. */
    public static boolean isSlow(Probe probe) {
        return switch (probe.question().kind()) {
            case RAY, SIGHTLINE, CLEARANCE -> false;
            case COVERAGE -> true;
        };
    }

    private record Solver(Scene scene, ScenePicker picker, Progress progress) implements Question.Visitor<ProbeResult> {
        @Override
        public ProbeResult ray(Question.AlongRay ray) {
            return RayResult.of(ray, picker);
        }

        @Override
        public ProbeResult sightline(Question.Sightline sightline) {
            return SightlineResult.of(sightline, picker);
        }

        @Override
        public ProbeResult clearance(Question.Clearance clearance) {
            return ClearanceResult.of(clearance, picker, progress);
        }

        @Override
        public ProbeResult coverage(Question.Coverage coverage) {
            return CoverageResult.of(coverage, scene, picker, progress);
        }
    }
}
