package dev.skewer.query.problems;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.Form;
import dev.skewer.model.document.Scene;
import dev.skewer.model.underlay.UnderlayContent;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.MissingModels;
import dev.skewer.query.probes.ProbeResult;
import dev.skewer.query.problems.Problem.Kind;
import dev.skewer.query.problems.Problem.Subject;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds what is wrong with a scene's current option. */
public final class Problems {
    private Problems() {}

    /** All but the failed rules, whose answers have their own pace. */
    public static List<Problem> inLayout(Scene scene, ScenePicker picker) {
        List<Problem> found = new ArrayList<>(missingModels(picker));
        scene.underlays().stream()
                .filter(underlay -> underlay.content() == UnderlayContent.Absent.UNREADABLE)
                .forEach(underlay -> found.add(new Problem(
                        Kind.MISSING_FILE,
                        Subject.UNDERLAY,
                        underlay.id(),
                        underlay.name(),
                        underlay.file().source() + " cannot be read")));
        Rooms.of(scene, picker).forEach(room -> room.problem()
                .ifPresent(problem -> found.add(new Problem(
                        Kind.OPEN_ROOM,
                        Subject.LABEL,
                        room.label().id(),
                        room.label().text(),
                        problem))));
        found.addAll(InWalls.of(scene, picker));
        return found;
    }

    /** With the {@code answers} that fail, in the order of their kinds. */
    public static List<Problem> with(List<Problem> inLayout, Collection<Answer> answers, Scene scene, LengthUnit unit) {
        Stream<Problem> failed = answers.stream()
                .filter(answer -> !answer.ok())
                .map(answer -> new Problem(
                        Kind.FAILED_RULE,
                        Subject.PROBE,
                        answer.probe().id(),
                        answer.probe().name(),
                        whyFailed(answer, scene, unit)));
        return Stream.concat(inLayout.stream(), failed)
                .sorted(Comparator.comparing(Problem::kind))
                .toList();
    }

    private static String whyFailed(Answer answer, Scene scene, LengthUnit unit) {
        ProbeResult.Words words = answer.result().forWindow(scene, unit);
        return Objects.requireNonNullElse(answer.error(), (words.value() + " " + words.remark()).strip());
    }

    /** One for each file, which a building's thousands of elements share. */
    private static List<Problem> missingModels(ScenePicker picker) {
        Map<String, List<String>> byCause = new LinkedHashMap<>();
        for (String id : MissingModels.in(picker)) {
            Form form = picker.objects().get(id).form();
            byCause.computeIfAbsent(
                            form.shape() == null ? id : form.missingSource().orElse(id), unused -> new ArrayList<>())
                    .add(id);
        }
        return byCause.values().stream()
                .map(ids -> new Problem(
                        Kind.MISSING_FILE,
                        Subject.OBJECT,
                        ids.get(0),
                        picker.objects().fullName(ids.get(0))
                                + (ids.size() > 1 ? " and " + Decimals.count(ids.size() - 1) + " more" : ""),
                        MissingModels.describe(picker, ids.get(0))))
                .toList();
    }
}
