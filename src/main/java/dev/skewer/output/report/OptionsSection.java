package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.model.Racking;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.Money;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsList;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The options side by side: plans, rooms, quantities, cost and rules. It adds nothing if there are fewer than two. */
record OptionsSection(ReportSource source) implements ReportSection {
    private static final int MAX_COLUMNS = 4;
    private static final int MAX_ROWS = 200;
    private static final String ABSENT = "–";

    /** What one option comes to. */
    record Outcome(Option option, Scene scene, List<Room> rooms, List<PartRow> parts, List<Answer> rules) {}

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (source.scene().options().size() < 2) {
            return;
        }
        Progress busy = share -> progress.report(Progress.UNKNOWN);
        List<Outcome> all = source.scene().options().stream()
                .map(option -> outcomeOf(option, busy))
                .toList();
        pages.endPage();
        pages.heading("Options", 30);
        new OptionPlans(all, source).addTo(pages, busy);
        compare(pages, "In all", all, this::summaryOf, false);
        compare(pages, "Rule", all, this::rulesOf, false);
        compare(pages, "Rooms that differ", all, this::roomsOf, true);
        compare(pages, "Quantities that differ", all, this::quantitiesOf, true);
    }

    private Outcome outcomeOf(Option option, Progress progress) {
        Scene scene = source.scene().inOption(option.id());
        ScenePicker picker = source.picker().update(scene.objects());
        return new Outcome(
                option,
                scene,
                Rooms.of(scene, picker),
                PartsList.of(scene.objects(), scene.prices(), false, progress),
                Probes.answers(
                        scene,
                        picker,
                        scene.probes().stream()
                                .filter(probe -> probe.question().isRule())
                                .toList(),
                        progress));
    }

    private Map<String, String> summaryOf(Outcome outcome) {
        Map<String, String> lines = new LinkedHashMap<>();
        PartRow.total(outcome.parts).ifPresent(total -> {
            lines.put("Cost", Money.format(total, source.scene().prices().currency()));
            lines.put("Parts with no price of their own", Decimals.count(PartRow.unpriced(outcome.parts), "row"));
        });
        long places = Racking.places(outcome.scene.objects());
        if (places > 0) {
            lines.put(Racking.PLACES, Decimals.count(places));
        }
        if (!outcome.rooms.isEmpty()) {
            long unmeasured =
                    outcome.rooms.stream().filter(room -> room.area().isEmpty()).count();
            lines.put(
                    "Rooms",
                    outcome.rooms.size() + ", with "
                            + source.unit()
                                    .formatArea(outcome.rooms.stream()
                                            .flatMapToDouble(room -> room.area().stream())
                                            .sum())
                            + (unmeasured == 0 ? "" : "; " + unmeasured + " of unknown area"));
        }
        if (!outcome.rules.isEmpty()) {
            lines.put(
                    "Rules passed", outcome.rules.stream().filter(Answer::ok).count() + " of " + outcome.rules.size());
        }
        return lines;
    }

    private Map<String, String> rulesOf(Outcome outcome) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (Answer answer : outcome.rules) {
            String error = answer.error();
            String value = error != null
                    ? error
                    : answer.result().forWindow(outcome.scene, source.unit()).value();
            add(
                    lines,
                    answer.probe().name(),
                    (error != null ? "Error" : answer.ok() ? "Pass" : "Fail") + (value.isEmpty() ? "" : ": " + value));
        }
        return lines;
    }

    private Map<String, String> roomsOf(Outcome outcome) {
        Map<String, String> lines = new LinkedHashMap<>();
        outcome.rooms.forEach(room -> add(
                lines,
                room.label().text()
                        + (room.storey().id() == null
                                ? ""
                                : ", " + room.storey().name()),
                room.problem().orElseGet(() -> source.unit().formatArea(room.floorArea()))));
        return lines;
    }

    /** Walls, slabs and roofs of one name are summed by area, and all else by the piece. */
    private Map<String, String> quantitiesOf(Outcome outcome) {
        return outcome.parts.stream()
                .collect(Collectors.groupingBy(
                        row -> row.component() != null
                                        || row.area() != null
                                        || row.size().length() == 0
                                ? row.stem()
                                : row.stem() + ", " + row.sizeAsText(source.unit()),
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), this::quantityOf)));
    }

    private String quantityOf(List<PartRow> rows) {
        double area = rows.stream()
                .mapToDouble(row -> row.area() == null ? 0 : row.area())
                .sum();
        return area > 0
                ? source.unit().formatArea(area)
                : Decimals.count(rows.stream().mapToLong(PartRow::quantity).sum());
    }

    /** Lines are matched between options by name, so a second of one name is numbered. */
    private static void add(Map<String, String> lines, String name, String value) {
        String free = name;
        for (int number = 2; lines.containsKey(free); number++) {
            free = name + " (" + number + ")";
        }
        lines.put(free, value);
    }

    private static void compare(
            Pages pages,
            String title,
            List<Outcome> all,
            Function<Outcome, Map<String, String>> lines,
            boolean onlyDiffering)
            throws IOException {
        List<Map<String, String>> values = all.stream().map(lines).toList();
        List<String> names = values.stream()
                .flatMap(one -> one.keySet().stream())
                .distinct()
                .filter(name -> !onlyDiffering
                        || values.stream()
                                        .map(one -> one.getOrDefault(name, ABSENT))
                                        .distinct()
                                        .count()
                                > 1)
                .toList();
        for (int first = 0; first < all.size() && !names.isEmpty(); first += MAX_COLUMNS) {
            int end = Math.min(all.size(), first + MAX_COLUMNS);
            List<Column> columns = new ArrayList<>(List.of(Column.text(title, 1.5)));
            all.subList(first, end).forEach(outcome -> columns.add(Column.numbers(outcome.option.name(), 1)));
            pages.space(4);
            PrintedTable table = new PrintedTable(pages, columns);
            for (String name : names.subList(0, onlyDiffering ? Math.min(names.size(), MAX_ROWS) : names.size())) {
                List<String> cells = new ArrayList<>(List.of(name));
                values.subList(first, end).forEach(one -> cells.add(one.getOrDefault(name, ABSENT)));
                table.row(Ink.BLACK, cells);
            }
        }
        if (onlyDiffering && names.size() > MAX_ROWS) {
            pages.space(2);
            pages.paragraph(Decimals.count(names.size() - MAX_ROWS) + " more differ.", Pages.BODY);
        }
    }
}
