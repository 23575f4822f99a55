package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.model.probes.Probe;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.TextStyle;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.ProbeResult;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** Every probe with its result: first what fails, then what passes, then what only measures. */
record ChecksSection(ReportSource source, List<Answer> answers) implements ReportSection {
    private static final int RED = 0xb3261e;
    private static final int GREEN = 0x1b7a3d;

    private enum Outcome {
        FAIL("Fail", RED),
        ERROR("Error", RED),
        PASS("Pass", GREEN),
        NO_RULE("No rule", Ink.GREY.rgb());

        final String word;
        final int rgb;

        Outcome(String word, int rgb) {
            this.word = word;
            this.rgb = rgb;
        }

        static Outcome of(Answer answer) {
            if (!answer.ok()) {
                return answer.error() == null ? FAIL : ERROR;
            }
            return answer.probe().question().isRule() ? PASS : NO_RULE;
        }
    }

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (answers.isEmpty()) {
            return;
        }
        pages.heading("Checks", 30);
        summarise(pages, answers, Pages.BODY);
        pages.space(2);
        PrintedTable table = new PrintedTable(
                pages,
                List.of(
                        Column.text("Result", 14),
                        Column.text("Name", 52),
                        Column.text("Kind", 20),
                        Column.numbers("Value", 22),
                        Column.text("Detail", 66)));
        for (Answer answer :
                answers.stream().sorted(Comparator.comparing(Outcome::of)).toList()) {
            progress.report(Progress.UNKNOWN);
            String error = answer.error();
            ProbeResult.Words words = error == null
                    ? answer.result().forWindow(source.scene(), source.unit())
                    : new ProbeResult.Words("", error);
            Outcome outcome = Outcome.of(answer);
            Probe probe = answer.probe();
            table.row(
                    Ink.of(outcome.rgb),
                    List.of(
                            outcome.word,
                            probe.name(),
                            probe.question().kind().title(),
                            words.value(),
                            words.remark()));
        }
    }

    /** One line on how many checks pass. */
    static void summarise(Pages pages, List<Answer> answers, TextStyle style) throws IOException {
        long checks = answers.stream()
                .filter(answer -> Outcome.of(answer) != Outcome.NO_RULE)
                .count();
        long passed = answers.stream()
                .filter(answer -> Outcome.of(answer) == Outcome.PASS)
                .count();
        if (checks == 0) {
            pages.paragraph("No checks are set.", style.in(Ink.GREY));
        } else {
            pages.paragraph(
                    Decimals.count(passed) + " of " + Decimals.count(checks, "check") + " passed.",
                    style.inBold().in(Ink.of(passed == checks ? GREEN : RED)));
        }
    }
}
