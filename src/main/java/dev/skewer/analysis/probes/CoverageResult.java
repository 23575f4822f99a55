package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.Words;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.sensor.NamedCamera;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.List;

/**
 * How much of its target a coverage probe's camera sees.
 *
 * @param samples a few thousand points on the target, spread evenly as the camera sees it
 * @param blind whether the camera is hidden
 */
public record CoverageResult(Question.Coverage question, double share, List<Coverage.Sample> samples, boolean blind)
        implements ProbeResult {
    static CoverageResult of(Question.Coverage question, Scene scene, ScenePicker picker, Progress progress) {
        NamedCamera camera = Subjects.camera(scene, question.camera());
        Subjects.requireDrawn(picker, question.target());
        Coverage found = !camera.active()
                ? new Coverage(0, List.of())
                : Coverage.of(picker, camera.camera(), camera.aspect(), question.target(), progress);
        return new CoverageResult(question, found.share(), found.samples(), !camera.active());
    }

    @Override
    public Double value() {
        return share;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(share, question.atLeast(), blind);
    }

    @Override
    public Words forCommand() {
        Double least = question.atLeast();
        return new Words(
                Decimals.percent(share) + " %",
                (blind ? "the camera is hidden" + (least == null ? "" : "; ") : "")
                        + (least == null ? "" : "at least " + Decimals.percent(least) + " %"));
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        Double least = question.atLeast();
        String camera =
                scene.namedCamera(question.camera()).map(NamedCamera::name).orElse(question.camera());
        return new Words(
                Decimals.percent(share) + "%",
                Subjects.nameOf(question.target(), scene) + " from " + camera + (blind ? ", which is hidden" : "")
                        + (least == null ? "" : "; at least " + Decimals.percent(least) + "%"));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.coverage(this);
    }
}
