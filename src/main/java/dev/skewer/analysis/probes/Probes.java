package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Area;
import dev.skewer.scene.probes.Clash;
import dev.skewer.scene.probes.Density;
import dev.skewer.scene.probes.Dimension;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.probes.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Answers a scene's probes. */
public final class Probes {
    private Probes() {}

    /** A probe that cannot be answered gets an answer that is not ok and has an {@linkplain Answer#error error}. */
    public static Answer answer(Scene scene, ScenePicker picker, Probe probe, Progress progress) {
        return answers(scene, picker, List.of(probe), progress).get(0);
    }

    /** As {@link #answer} for each, but quicker where several name one group. */
    public static List<Answer> answers(Scene scene, ScenePicker picker, List<Probe> probes, Progress progress) {
        Solver solver = new Solver(scene, picker, progress, MissingModels.in(picker), new HashMap<>());
        return probes.stream().map(solver::answer).toList();
    }

    /** Whether answering takes too long to keep up with a drag. */
    public static boolean isSlow(Probe probe) {
        return switch (probe.question().kind()) {
            case RAY, SIGHTLINE, CLEARANCE, DIMENSION, DENSITY, CLASH -> false;
            case COVERAGE, AREA, ROUTE -> true;
        };
    }

    private record Solver(
            Scene scene, ScenePicker picker, Progress progress, List<String> missing, Map<String, Members> named)
            implements Question.Visitor<ProbeResult> {

        Answer answer(Probe probe) {
            try {
                return new Answer(probe, probe.question().accept(this));
            } catch (IllegalArgumentException refusal) {
                return new Answer(
                        probe,
                        new Unanswered(String.valueOf(refusal.getMessage()), refusal instanceof Subjects.NothingDrawn));
            }
        }

        /** Any missing model could lie in a ray's way. */
        private ProbeResult unlessModelsAreMissing(ProbeResult result) {
            return MissingModels.doubt(picker, missing).orElse(result);
        }

        private ProbeResult unlessBlockersAreMissing(ProbeResult result) {
            return MissingModels.doubt(
                            picker, missing.stream().filter(picker::blocksSight).toList())
                    .orElse(result);
        }

        private Members members(String id) {
            return named.computeIfAbsent(id, key -> Subjects.obstacles(picker, key));
        }

        @Override
        public ProbeResult ray(Question.AlongRay ray) {
            return unlessModelsAreMissing(RayResult.of(ray, picker));
        }

        @Override
        public ProbeResult sightline(Question.Sightline sightline) {
            SightlineResult result = SightlineResult.of(sightline, picker);
            String blocker = result.blocker();
            return blocker == null || picker.standIns().contains(blocker) ? unlessBlockersAreMissing(result) : result;
        }

        @Override
        public ProbeResult clearance(Question.Clearance clearance) {
            Members a = members(clearance.a());
            Members b = members(clearance.b());
            return MissingModels.doubt(picker, a.standIns.isEmpty() ? b.standIns : a.standIns)
                    .orElseGet(() -> ClearanceResult.of(clearance, a, b, progress));
        }

        @Override
        public ProbeResult dimension(Dimension dimension) {
            return new DimensionResult(dimension, dimension.lineIn(scene.objects()));
        }

        @Override
        public ProbeResult clash(Clash clash) {
            Set<String> named = missing.isEmpty() ? Set.of() : picker.withDescendants(clash.references());
            return MissingModels.doubt(
                            picker,
                            missing.stream()
                                    .filter(id -> clash.b().isEmpty() || named.contains(id))
                                    .toList())
                    .orElseGet(() -> ClashResult.of(clash, picker, progress));
        }

        @Override
        public ProbeResult density(Density density) {
            return unlessBlockersAreMissing(DensityResult.of(density, scene, picker));
        }

        @Override
        public ProbeResult area(Area area) {
            return MissingModels.doubt(picker, missing).orElseGet(() -> AreaResult.of(area, scene, picker, progress));
        }

        @Override
        public ProbeResult route(Route route) {
            return MissingModels.doubt(picker, missing).orElseGet(() -> RouteResult.of(route, picker, progress));
        }

        @Override
        public ProbeResult coverage(Question.Coverage coverage) {
            return unlessModelsAreMissing(CoverageResult.of(coverage, scene, picker, progress));
        }
    }
}
