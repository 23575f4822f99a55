package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.ScenePicker;
import java.util.List;

/**
 * How much of its target a coverage probe's camera sees.
 *
 * @param samples a few thousand points on the target, spread evenly as the camera sees it
 * @param blind whether the camera is hidden
 */
public record CoverageResult(Coverage question, double share, List<CoverageSurvey.Sample> samples, boolean blind)
        implements ProbeResult {
    static CoverageResult of(Coverage question, Inquiry inquiry) {
        ScenePicker picker = inquiry.picker();

        NamedCamera camera = Subjects.camera(inquiry.scene(), question.camera());
        Subjects.requireDrawn(picker, question.target());
        inquiry.requireAllModels();
        CoverageSurvey found = !camera.active()
                ? new CoverageSurvey(0, List.of())
                : CoverageSurvey.of(picker, camera, question.target(), inquiry.progress());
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
}
