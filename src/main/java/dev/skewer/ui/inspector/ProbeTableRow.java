package dev.skewer.ui.inspector;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.MissingModels;
import dev.skewer.analysis.probes.Overlap;
import dev.skewer.analysis.probes.ProbeResult;
import dev.skewer.analysis.probes.Subjects;
import dev.skewer.editor.Selection;
import dev.skewer.editor.Thing;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.sensor.NamedCamera;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the probes panel: a probe, a named camera or an overlap.
 *
 * @param thing the probe; empty for a camera or an overlap
 * @param objects the objects that a click on a camera or an overlap selects
 */
public record ProbeTableRow(
        Status status,
        String name,
        String kind,
        String value,
        String detail,
        Optional<Thing> thing,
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
        String kind = question.kind().title();
        Optional<Thing> thing = Optional.of(Thing.of(probe));
        if (answer == null) {
            return new ProbeTableRow(Status.WORKING, probe.name(), kind, "", "", thing, List.of());
        }
        String error = answer.error();
        if (error != null) {
            return new ProbeTableRow(Status.ERROR, probe.name(), kind, "", error, thing, List.of());
        }
        ProbeResult.Words words = answer.result().forWindow(scene, unit);
        return new ProbeTableRow(
                !answer.ok() ? Status.FAIL : question.isRule() ? Status.PASS : Status.NO_RULE,
                probe.name(),
                kind,
                words.value(),
                words.remark(),
                thing,
                List.of());
    }

    static ProbeTableRow of(NamedCamera named, boolean current, LengthUnit unit) {
        String lens = named.camera().isOrthographic()
                ? "parallel"
                : Decimals.upTo(named.imager().degreesAcross(), 1) + "° across";
        return new ProbeTableRow(
                current ? Status.CURRENT_CAMERA : Status.CAMERA,
                named.name(),
                "Camera",
                lens,
                "at " + unit.format(named.camera().eye()),
                Optional.empty(),
                List.of(named.object()));
    }

    static ProbeTableRow of(Overlap overlap, Scene scene, LengthUnit unit) {
        String names = Subjects.nameOf(overlap.a(), scene) + " and " + Subjects.nameOf(overlap.b(), scene);
        return new ProbeTableRow(
                Status.FAIL,
                names,
                "Overlap",
                unit.format(overlap.depth()),
                "the shortest move that parts them (" + overlap.accuracy().description() + ")",
                Optional.empty(),
                List.of(overlap.a(), overlap.b()));
    }

    /** The same row while a better answer is on its way: it neither passes nor fails. */
    ProbeTableRow provisional() {
        return new ProbeTableRow(
                Status.WORKING, name, kind, value.isEmpty() ? "" : "≈ " + value, detail, thing, objects);
    }

    /** An object whose overlaps cannot be known. */
    static ProbeTableRow ofMissingModel(String id, ScenePicker picker) {
        return new ProbeTableRow(
                Status.ERROR,
                picker.objects().fullName(id),
                "Overlap",
                "",
                MissingModels.describe(picker, id),
                Optional.empty(),
                List.of(id));
    }

    /** A camera or an overlap counts as selected when its objects are all that is. */
    boolean isIn(Selection selection) {
        return thing.map(selection::contains).orElseGet(() -> selection.ids().equals(objects));
    }

    boolean isSameSubject(ProbeTableRow other) {
        return thing.equals(other.thing) && objects.equals(other.objects);
    }
}
