package dev.skewer.cli;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Overlap;
import dev.skewer.analysis.probes.Overlaps;
import dev.skewer.analysis.probes.ProbeResult;
import dev.skewer.analysis.probes.Probes;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.FileProblem;
import dev.skewer.io.json.JsonLine;
import dev.skewer.io.text.BadInput;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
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
            JsonLine line = JsonLine.compact()
                    .text("id", probe.id())
                    .text("kind", probe.question().kind().word())
                    .number("value", answer.value() == null ? Double.NaN : answer.value())
                    .flag("ok", answer.ok())
                    .text("name", probe.name());
            answer.result().jsonFields().forEach(line::text);
            console.line(line);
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
            ProbeResult.Words words = answer.result().forCommand();
            table.add(List.of(
                    answer.ok() ? "ok" : "FAIL",
                    probe.question().kind().word(),
                    probe.name(),
                    words.value(),
                    words.remark()));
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
}
