package dev.skewer.ui.inspector;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.MissingModels;
import dev.skewer.query.probes.Overlap;
import dev.skewer.query.probes.ProbeResult;
import dev.skewer.query.probes.Subjects;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the probes panel: a probe, a named camera or an overlap.
 *
 * @param element the probe; empty for a camera or an overlap
 * @param objects the objects that a click on a camera or an overlap selects
 */
public record ProbeTableRow(
        Status status,
        String name,
        String kind,
        String value,
        String detail,
        Optional<Element> element,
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
        Optional<Element> element = Optional.of(Element.of(probe));
        if (answer == null) {
            return new ProbeTableRow(Status.WORKING, probe.name(), kind, "", "", element, List.of());
        }
        String error = answer.error();
        if (error != null) {
            return new ProbeTableRow(Status.ERROR, probe.name(), kind, "", error, element, List.of());
        }
        ProbeResult.Words words = answer.result().forWindow(scene, unit);
        return new ProbeTableRow(
                !answer.ok() ? Status.FAIL : question.isRule() ? Status.PASS : Status.NO_RULE,
                probe.name(),
                kind,
                words.value(),
                words.remark(),
                element,
                List.of());
    }

    static ProbeTableRow of(NamedCamera named, boolean current, LengthUnit unit) {
        String lens = named.spec().anglesText();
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
                Status.WORKING, name, kind, value.isEmpty() ? "" : "≈ " + value, detail, element, objects);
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

    /** A camera counts as selected among other things too; an overlap only when its two objects are all that is. */
    boolean isIn(Selection selection) {
        return element.map(selection::contains)
                .orElseGet(() -> objects.size() == 1
                        ? selection.contains(objects.get(0))
                        : selection.ids().equals(objects));
    }

    boolean isSameSubject(ProbeTableRow other) {
        return element.equals(other.element) && objects.equals(other.objects);
    }
}
