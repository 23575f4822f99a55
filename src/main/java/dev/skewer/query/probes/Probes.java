package dev.skewer.query.probes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Clash;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Density;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Route;
import dev.skewer.model.probes.Sightline;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Set;

/** Answers a scene's probes. */
public final class Probes {
    private static final Set<ProbeKind> SLOW =
            Set.of(ProbeKind.COVERAGE, ProbeKind.AREA, ProbeKind.ROUTE, ProbeKind.ACCESS, ProbeKind.ESCAPE);

    private Probes() {}

    /** A probe that cannot be answered gets an answer that is not ok and has an {@linkplain Answer#error error}. */
    public static Answer answer(Scene scene, ScenePicker picker, Probe probe, Progress progress) {
        return answers(scene, picker, List.of(probe), progress).get(0);
    }

    /** As {@link #answer} for each, but quicker where several name one group. */
    public static List<Answer> answers(Scene scene, ScenePicker picker, List<Probe> probes, Progress progress) {
        Inquiry inquiry = new Inquiry(scene, picker, progress);
        return probes.stream()
                .map(probe -> new Answer(probe, resultOf(probe.question(), inquiry)))
                .toList();
    }

    /** Whether answering takes too long to keep up with a drag. */
    public static boolean isSlow(Probe probe) {
        return SLOW.contains(probe.question().kind());
    }

    private static ProbeResult resultOf(Question question, Inquiry inquiry) {
        try {
            return switch (question.kind()) {
                case RAY -> RayResult.of((AlongRay) question, inquiry);
                case SIGHTLINE -> SightlineResult.of((Sightline) question, inquiry);
                case CLEARANCE -> ClearanceResult.of((Clearance) question, inquiry);
                case COVERAGE -> CoverageResult.of((Coverage) question, inquiry);
                case DIMENSION -> DimensionResult.of((Dimension) question, inquiry);
                case CLASH -> ClashResult.of((Clash) question, inquiry);
                case DENSITY -> DensityResult.of((Density) question, inquiry);
                case AREA -> AreaResult.of((Area) question, inquiry);
                case ROUTE -> RouteResult.of((Route) question, inquiry);
                case ACCESS -> AccessResult.of((Access) question, inquiry);
                case ESCAPE -> EscapeResult.of((Escape) question, inquiry);
            };
        } catch (IllegalArgumentException refusal) {
            return new Unanswered(String.valueOf(refusal.getMessage()), refusal instanceof Subjects.Untestable);
        }
    }
}
