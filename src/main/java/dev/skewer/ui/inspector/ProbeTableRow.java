package dev.skewer.ui.inspector;

import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Clearance;
import dev.skewer.analysis.probes.Overlap;
import dev.skewer.editor.Instrument;
import dev.skewer.editor.Selection;
import dev.skewer.geometry.Lens;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import dev.skewer.units.Quantity;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the probes panel: a probe, a named camera or an overlap.
 *
 * @param instrument the probe or camera; empty for an overlap
 * @param objects the objects that a click on an overlap selects
 */
public record ProbeTableRow(
        Status status,
        String name,
        String kind,
        String value,
        String detail,
        Optional<Instrument> instrument,
        List<String> objects) {
    public enum Status {
        PASS("Pass", "check-circle"),
        FAIL("Fail", "close-circle"),
        ERROR("Error", "alert"),
        NO_RULE("No rule", "minus"),
        WORKING("…", "timer-sand"),
        CAMERA("", "video-outline"),
        CURRENT_CAMERA("Current", "video");

        final String word;
        final String icon;

        Status(String word, String icon) {
            this.word = word;
            this.icon = icon;
        }
    }

    static ProbeTableRow of(Probe probe, @Nullable Answer answer, Scene scene, LengthUnit unit) {
        Question question = probe.question();
        String kind = question instanceof Question.Sightline
                ? "Sight line"
                : question.kind().substring(0, 1).toUpperCase(Locale.ROOT)
                        + question.kind().substring(1);
        Optional<Instrument> instrument = Optional.of(Instrument.of(probe));
        if (answer == null) {
            return new ProbeTableRow(Status.WORKING, probe.name(), kind, "", "", instrument, List.of());
        }
        String error = answer.error();
        if (error != null) {
            return new ProbeTableRow(Status.ERROR, probe.name(), kind, "", error, instrument, List.of());
        }
        Double value = answer.value();
        String shown =
                value == null ? "no hit" : question instanceof Question.Coverage ? percent(value) : unit.format(value);
        return new ProbeTableRow(
                !answer.ok() ? Status.FAIL : question.isRule() ? Status.PASS : Status.NO_RULE,
                probe.name(),
                kind,
                shown,
                describe(question, answer, scene, unit),
                instrument,
                List.of());
    }

    static ProbeTableRow of(NamedCamera named, boolean current, LengthUnit unit) {
        String lens = named.camera().lens() instanceof Lens.Perspective perspective
                ? Quantity.ANGLE.format(perspective.fov())
                : "parallel";
        return new ProbeTableRow(
                current ? Status.CURRENT_CAMERA : Status.CAMERA,
                named.name(),
                "Camera",
                lens,
                "at " + unit.format(named.camera().eye()),
                Optional.of(Instrument.of(named)),
                List.of());
    }

    static ProbeTableRow of(Overlap overlap, Scene scene, LengthUnit unit) {
        String names = nameOf(overlap.a(), scene) + " and " + nameOf(overlap.b(), scene);
        return new ProbeTableRow(
                Status.FAIL,
                names,
                "Overlap",
                unit.format(overlap.depth()),
                "the shortest move that parts them (" + overlap.accuracy().description() + ")",
                Optional.empty(),
                List.of(overlap.a(), overlap.b()));
    }

    /** An overlap counts as selected when its two objects are all that is. */
    boolean isIn(Selection selection) {
        return instrument
                .map(selection::contains)
                .orElseGet(() -> selection.ids().equals(objects));
    }

    boolean isSameSubject(ProbeTableRow other) {
        return instrument.equals(other.instrument) && objects.equals(other.objects);
    }

    private static String describe(Question question, Answer answer, Scene scene, LengthUnit unit) {
        if (question instanceof Question.AlongRay ray && answer.detail() instanceof Answer.Hits found) {
            return found.hits().stream()
                            .findFirst()
                            .map(hit -> "first hits " + nameOf(hit.key(), scene))
                            .orElse("meets nothing")
                    + (ray.expect() == null ? "" : "; must hit " + nameOf(ray.expect(), scene));
        }
        if (question instanceof Question.Clearance clearance && answer.detail() instanceof Answer.Closest closest) {
            Clearance gap = closest.clearance();
            return nameOf(gap.a(), scene)
                    + (gap.distance() > 0 ? " to " : " touches or overlaps ")
                    + nameOf(gap.b(), scene)
                    + (clearance.atLeast() == null ? "" : "; at least " + unit.format(clearance.atLeast()));
        }
        if (question instanceof Question.Coverage coverage) {
            return nameOf(coverage.target(), scene) + " from "
                    + scene.namedCamera(coverage.camera())
                            .map(NamedCamera::name)
                            .orElse(coverage.camera())
                    + (coverage.atLeast() == null ? "" : "; at least " + percent(coverage.atLeast()));
        }
        String blocker = answer.blocker();
        return blocker != null && answer.detail() instanceof Answer.Sight line
                ? "blocked by " + nameOf(blocker, scene) + " at " + unit.format(line.reached())
                : "clear";
    }

    private static String percent(double share) {
        return Decimals.fixed(100 * share, 1) + "%";
    }

    private static String nameOf(String id, Scene scene) {
        Placed placed = scene.objects().find(id);
        return placed == null ? id : placed.name();
    }
}
