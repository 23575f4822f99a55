package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.plan.Plan;
import dev.skewer.output.report.OptionsSection.Outcome;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.Space;
import dev.skewer.output.sheet.TextStyle;
import dev.skewer.query.rooms.Room;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Small plans of the options, side by side and at one scale, for each storey on which one has something of its own. */
record OptionPlans(List<Outcome> outcomes, ReportSource source) {
    private static final double GAP = 6;
    private static final double MAX_HEIGHT = 95;
    private static final double CAPTION = 7;
    private static final TextStyle ROOM = TextStyle.of(2).aligned(TextStyle.Align.CENTRE);

    /** {@code figures} are in the plan's metres. */
    private record Small(String caption, List<Figure> figures, List<Room> rooms) {}

    void addTo(Pages pages, Progress progress) throws IOException {
        List<Optional<String>> storeys = outcomes.stream()
                .flatMap(OptionPlans::storeysWithOwnThings)
                .sorted(Comparator.comparingDouble(Storey::elevation))
                .map(storey -> Optional.ofNullable(storey.id()))
                .distinct()
                .toList();
        for (Optional<String> id : storeys) {
            List<Small> plans = new ArrayList<>();
            for (Outcome outcome : outcomes) {
                progress.report(Progress.UNKNOWN);
                outcome.scene().storeys().all().stream()
                        .filter(storey -> Objects.equals(storey.id(), id.orElse(null)))
                        .forEach(storey -> plans.add(planOf(outcome, storey)));
            }
            draw(plans, pages);
        }
    }

    private static Stream<Storey> storeysWithOwnThings(Outcome outcome) {
        Scene scene = outcome.scene();
        Storeys storeys = scene.storeys();
        return Stream.concat(
                        scene.objects().all().stream()
                                .filter(placed ->
                                        placed.isDrawn() && scene.objects().optionOf(placed.id()) != null)
                                .filter(placed ->
                                        !scene.objects().boundsOf(placed).isEmpty())
                                .map(storeys::of),
                        outcome.rooms().stream()
                                .filter(room -> room.label().option() != null)
                                .map(Room::storey))
                .distinct();
    }

    /** Only what lies in the drawing's own space: its dimensions and lettering would be too small to read. */
    private Small planOf(Outcome outcome, Storey storey) {
        Scene scene = outcome.scene();
        PlanSettings settings = scene.plan().withScale(null);
        Sheet sheet = Plan.of(scene, storey, storey.elevation() + settings.cutOverFloor(scene.storeys()))
                .sheet(settings, source.unit(), source.title(), source.date())
                .sheet();
        return new Small(
                outcome.option().name() + (storey.id() == null ? "" : " – " + storey.name()),
                sheet.layers().stream()
                        .filter(layer -> layer.space().equals(sheet.model())
                                && !layer.name().equals(Plan.SECTION_MARKS))
                        .flatMap(layer -> layer.figures().stream())
                        .toList(),
                outcome.rooms().stream()
                        .filter(room -> room.storey().equals(storey))
                        .toList());
    }

    private void draw(List<Small> plans, Pages pages) throws IOException {
        Envelope all = new Envelope();
        plans.stream()
                .flatMap(plan -> plan.figures.stream())
                .forEach(figure -> redrawn(figure, line -> {
                    for (int index = 0; index < line.length; index += 2) {
                        all.expandToInclude(line[index], line[index + 1]);
                    }
                    return line;
                }));
        if (all.getArea() == 0) {
            return;
        }
        int across = plans.size() == 3 ? 3 : 2;
        double width = (pages.textWidth() - GAP * (across - 1)) / across;
        double millimetres = Math.min(width / all.getWidth(), MAX_HEIGHT / all.getHeight());
        double height = all.getHeight() * millimetres;
        double top = 0;
        for (int number = 0; number < plans.size(); number++) {
            top = number % across == 0 ? pages.take(CAPTION + height + GAP / 2) : top;
            double left = Pages.MARGIN + (number % across) * (width + GAP);
            Space space = new Space(
                    all.getMinX() - left / millimetres, all.getMaxY() - (top - CAPTION) / millimetres, millimetres);
            Small plan = plans.get(number);
            pages.draw(new Figure.Text(
                    Lettering.shortened(plan.caption, Pages.BODY.size(), width * 0.9),
                    left,
                    top - 4,
                    Pages.BODY.inBold()));
            for (Figure figure : plan.figures) {
                pages.draw(redrawn(figure, line -> onPaper(line, space)).toArray(Figure[]::new));
            }
            for (Room room : plan.rooms) {
                double free = room.space() == null
                        ? width
                        : room.space().getEnvelopeInternal().getWidth() * millimetres;
                pages.draw(new Figure.Text(
                        Lettering.shortened(room.label().text(), ROOM.size(), free),
                        space.paperX(room.at().x()),
                        space.paperY(-room.at().z()),
                        ROOM));
            }
        }
    }

    private static double[] onPaper(double[] line, Space space) {
        double[] moved = new double[line.length];
        for (int index = 0; index < line.length; index += 2) {
            moved[index] = space.paperX(line[index]);
            moved[index + 1] = space.paperY(line[index + 1]);
        }
        return moved;
    }

    /** With other points and a finer pen; nothing for text. */
    private static List<Figure> redrawn(Figure figure, UnaryOperator<double[]> change) {
        if (figure instanceof Figure.Strokes strokes) {
            Pen pen = strokes.pen();
            return List.of(new Figure.Strokes(
                    strokes.lines().stream().map(change).toList(),
                    strokes.closed(),
                    Pen.of(pen.ink(), Math.max(0.08, pen.width() / 2))));
        }
        return figure instanceof Figure.Fill fill
                ? List.of(new Figure.Fill(
                        fill.areas().stream()
                                .map(area -> area.stream().map(change).toList())
                                .toList(),
                        fill.ink()))
                : List.of();
    }
}
