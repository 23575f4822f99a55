package dev.skewer.cli;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Overlap;
import dev.skewer.analysis.probes.Overlaps;
import dev.skewer.analysis.probes.Probes;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.FileProblem;
import dev.skewer.io.json.JsonLine;
import dev.skewer.io.text.BadInput;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Answers a scene's probes, and fails if one is not ok.")
final class CheckCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = Skewer.FILE_HELP)
    private Path file;

    @Option(names = "--overlaps", description = "Also each pair of objects that interpenetrate.")
    private boolean findOverlaps;

    @Option(names = "--json", description = "One JSON object an answer.")
    private boolean json;

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Scene scene = console.open(file);
        ScenePicker picker = ScenePicker.of(scene.objects());
        List<Answer> answers = scene.probes().stream()
                .map(probe -> Probes.answer(scene, picker, probe, Progress.NONE))
                .toList();
        requireAnswered(answers);
        List<Overlap> overlaps = findOverlaps ? Overlaps.find(picker, Progress.NONE) : List.of();
        if (answers.isEmpty() && !findOverlaps) {
            console.warn(
                    file, List.of("there are no probes to check; --overlaps looks for objects that interpenetrate"));
        } else if (json) {
            printJson(answers, overlaps);
        } else {
            printTable(answers, overlaps);
        }
        return overlaps.isEmpty() && answers.stream().allMatch(Answer::ok) ? 0 : Skewer.NOT_OK;
    }

    private void requireAnswered(List<Answer> answers) throws FileProblem {
        String errors = answers.stream()
                .filter(answer -> answer.error() != null)
                .map(answer -> "probe " + BadInput.quote(answer.probe().id()) + ": " + answer.error())
                .collect(Collectors.joining("; "));
        if (!errors.isEmpty()) {
            throw new FileProblem(file, errors);
        }
    }

    private void printJson(List<Answer> answers, List<Overlap> overlaps) throws IOException {
        for (Answer answer : answers) {
            Probe probe = answer.probe();
            console.line(JsonLine.compact()
                    .text("id", probe.id())
                    .text("kind", probe.question().kind())
                    .number("value", answer.value() == null ? Double.NaN : answer.value())
                    .flag("ok", answer.ok())
                    .text("name", probe.name())
                    .text("blocker", answer.blocker())
                    .text("hit", nearestOf(answer)));
        }
        for (Overlap overlap : overlaps) {
            console.line(JsonLine.compact()
                    .text("kind", "overlap")
                    .text("a", overlap.a())
                    .text("b", overlap.b())
                    .number("value", overlap.depth())
                    .flag("ok", false)
                    .text("accuracy", Arguments.wordFor(overlap.accuracy())));
        }
    }

    private void printTable(List<Answer> answers, List<Overlap> overlaps) throws IOException {
        Table table = new Table(List.of("result", "kind", "name", ">value", ""));
        for (Answer answer : answers) {
            Probe probe = answer.probe();
            table.add(List.of(
                    answer.ok() ? "ok" : "FAIL",
                    probe.question().kind(),
                    probe.name(),
                    valueOf(answer),
                    remarkOn(answer)));
        }
        for (Overlap overlap : overlaps) {
            table.add(List.of(
                    "FAIL",
                    "overlap",
                    overlap.a() + " and " + overlap.b(),
                    Decimals.metres(overlap.depth()) + " m",
                    overlap.accuracy().description()));
        }
        if (!answers.isEmpty() || !overlaps.isEmpty()) {
            table.print(console);
        }
        if (findOverlaps && overlaps.isEmpty()) {
            console.line("No objects overlap.");
        }
    }

    private static String valueOf(Answer answer) {
        if (answer.value() == null) {
            return "no hit";
        }
        return answer.probe().question() instanceof Question.Coverage
                ? Decimals.fixed(100 * answer.value(), 1) + " %"
                : Decimals.metres(answer.value()) + " m";
    }

    private static String remarkOn(Answer answer) {
        Question question = answer.probe().question();
        if (question instanceof Question.Clearance gap && gap.atLeast() != null) {
            return "at least " + Decimals.exact(gap.atLeast()) + " m";
        }
        if (question instanceof Question.Coverage cover && cover.atLeast() != null) {
            return "at least " + Decimals.fixed(100 * cover.atLeast(), 1) + " %";
        }
        if (question instanceof Question.AlongRay ray) {
            String nearest = nearestOf(answer);
            return ((nearest == null ? "" : "hits " + nearest) + (answer.ok() ? "" : " instead of " + ray.expect()))
                    .strip();
        }
        return answer.blocker() == null ? "" : "blocked by " + answer.blocker();
    }

    private static @Nullable String nearestOf(Answer answer) {
        return answer.detail() instanceof Answer.Hits found && !found.hits().isEmpty()
                ? found.hits().get(0).key()
                : null;
    }
}
