package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.MissingModels;
import dev.skewer.query.probes.Overlap;
import dev.skewer.query.probes.Overlaps;
import dev.skewer.query.probes.ProbeResult;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.probes.Unanswered;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Answers a scene's probes, and fails if one is not ok.")
final class CheckCommand extends FileCommand {
    private final ConsoleTable table = new ConsoleTable(List.of("result", "kind", "name", ">value", ""));

    @Option(names = "--overlaps", description = "Also each pair of objects that interpenetrate.")
    private boolean findOverlaps;

    @Option(names = "--json", description = "One JSON object an answer.")
    private boolean json;

    CheckCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Scene scene = console.open(file, input);
        ScenePicker picker = ScenePicker.of(scene.objects());
        List<Answer> answers = Probes.answers(scene, picker, scene.probes(), Progress.NONE);
        requireSound(answers);
        if (answers.isEmpty() && !findOverlaps) {
            console.warn(
                    file, List.of("there are no probes to check; --overlaps looks for objects that interpenetrate"));
        }
        for (Answer answer : answers) {
            add(answer);
        }
        if (!answers.isEmpty()) {
            flush();
        }
        boolean apart = !findOverlaps || printOverlaps(picker);
        return apart && answers.stream().allMatch(Answer::ok) ? 0 : Skewer.NOT_OK;
    }

    /** Prints the pairs as they are found, since there may be millions. True if there are certainly none. */
    private boolean printOverlaps(ScenePicker picker) throws IOException {
        List<String> missing = MissingModels.in(picker);
        for (String id : missing) {
            addMissing(id, MissingModels.describe(picker, id));
        }
        boolean none = missing.isEmpty();
        if (!none) {
            flush();
        }
        Iterator<List<Overlap>> batches = Overlaps.inBatches(picker, Progress.NONE)
                .filter(batch -> !batch.isEmpty())
                .iterator();
        while (batches.hasNext()) {
            none = false;
            for (Overlap overlap : batches.next()) {
                add(overlap);
            }
            flush();
        }
        if (none && !json) {
            console.line("No objects overlap.");
        }
        return none;
    }

    private void requireSound(List<Answer> answers) {
        String errors = answers.stream()
                .filter(answer -> answer.result() instanceof Unanswered unanswered && !unanswered.sound())
                .map(answer -> "probe " + Messages.quote(answer.probe().id()) + ": " + answer.error())
                .collect(Collectors.joining("; "));
        if (!errors.isEmpty()) {
            throw UserError.inFile(file, errors);
        }
    }

    private void add(Answer answer) throws IOException {
        Probe probe = answer.probe();
        String kind = probe.question().kind().word();
        if (json) {
            JsonLine line = JsonLine.compact()
                    .text("id", probe.id())
                    .text("kind", kind)
                    .numberOrNull("value", answer.value())
                    .flag("ok", answer.ok())
                    .text("name", probe.name());
            answer.result().jsonFields().forEach(line::text);
            answer.result().jsonValues().forEach((name, value) -> line.raw(name, spelled(value)));
            console.line(line);
        } else {
            ProbeResult.Words words = answer.result().forCommand();
            table.add(List.of(answer.ok() ? "ok" : "FAIL", kind, probe.name(), words.value(), words.remark()));
        }
    }

    private static String spelled(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(CheckCommand::spelled).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof Double number ? JsonLine.spell(number) : JsonLine.quoted(value.toString());
    }

    private void add(Overlap overlap) throws IOException {
        if (json) {
            console.line(JsonLine.compact()
                    .text("kind", "overlap")
                    .text("a", overlap.a())
                    .text("b", overlap.b())
                    .number("value", overlap.depth())
                    .flag("ok", false)
                    .text("accuracy", Arguments.wordFor(overlap.accuracy())));
        } else {
            table.add(List.of(
                    "FAIL",
                    "overlap",
                    overlap.a() + " and " + overlap.b(),
                    Decimals.metres(overlap.depth()) + " m",
                    overlap.accuracy().description()));
        }
    }

    private void addMissing(String id, String error) throws IOException {
        if (json) {
            console.line(JsonLine.compact()
                    .text("id", id)
                    .text("kind", "missing")
                    .numberOrNull("value", null)
                    .flag("ok", false)
                    .text("error", error));
        } else {
            table.add(List.of("FAIL", "missing", id, "", "its overlaps are unknown: " + error));
        }
    }

    private void flush() throws IOException {
        if (!json) {
            table.print(console);
        }
        console.flush(0);
    }
}
