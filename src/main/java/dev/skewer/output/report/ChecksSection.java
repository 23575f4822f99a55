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

/** Every rule with its result, those that fail first. Probes that only measure follow by themselves, but for the dimensions, which are on the plans. */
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
        List<Answer> rules = rulesAmong(answers);
        if (!rules.isEmpty()) {
            pages.heading(source.scene().titled("Checks"), 30);
            summarise(pages, answers, Pages.BODY);
            pages.space(2);
            addTable(pages, rules, progress);
        }
        List<Answer> measures = answers.stream()
                .filter(answer -> Outcome.of(answer) == Outcome.NO_RULE
                        && answer.probe().dimension().isEmpty())
                .toList();
        if (!measures.isEmpty()) {
            pages.heading("Measurements", 30);
            addTable(pages, measures, progress);
        }
        Assumptions.addTo(pages, answers, source.unit());
    }

    /** Also any probe that has no answer, which must not go unnoticed. */
    private static List<Answer> rulesAmong(List<Answer> answers) {
        return answers.stream()
                .filter(answer -> Outcome.of(answer) != Outcome.NO_RULE)
                .toList();
    }

    private void addTable(Pages pages, List<Answer> rows, Progress progress) throws IOException {
        PrintedTable table = new PrintedTable(
                pages,
                List.of(
                        Column.text("Result", 14),
                        Column.text("Name", 52),
                        Column.text("Kind", 20),
                        Column.numbers("Value", 22),
                        Column.text("Detail", 66)));
        for (Answer answer :
                rows.stream().sorted(Comparator.comparing(Outcome::of)).toList()) {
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
        int checks = rulesAmong(answers).size();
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
