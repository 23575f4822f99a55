package dev.skewer.output.plan;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.Space;
import dev.skewer.output.sheet.TextStyle;
import dev.skewer.query.cut.PlanLines;
import dev.skewer.query.cut.Polylines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Draws dimensions and labels on paper. Each text takes the clearest place near its own, and none lies on another. */
final class PlanText {
    private static final TextStyle NUMBER = TextStyle.of(Figure.Dimension.TEXT).aligned(TextStyle.Align.CENTRE);
    private static final TextStyle NAME = NUMBER.sized(3.4).inBold();
    private static final TextStyle SMALL = NUMBER.sized(2.6);
    private static final Pen LINE = Pen.of(Ink.BLACK, 0.13);
    private static final Pen TICK = Pen.of(Ink.BLACK, 0.35);
    private static final double LEADING = 1.25;
    private static final double WIDEST_LABEL = 55;
    private static final int MAX_LINES = 12;
    /** How far a label may move from its point. */
    private static final double[] REACHES = {2, 4, 6, 9, 12, 16, 21, 27, 34, 42};

    private final Space model;
    private final LengthUnit unit;
    private final Occupancy sheet;
    private int crowdedOut;

    private record Line(String text, TextStyle style) {}

    /** A place for text, and what it costs to be that far from the best one. */
    private record Place(Vec3 centre, double cost) {}

    PlanText(Space model, LengthUnit unit, Occupancy sheet) {
        this.model = model;
        this.unit = unit;
        this.sheet = sheet;
    }

    /** How many dimensions and labels have found no room. */
    int crowdedOut() {
        return crowdedOut;
    }

    /** A length as plans have it: with no unit, which the title block gives, or in feet and sixteenths of an inch. */
    static String numberFor(double length, LengthUnit unit) {
        if (unit != LengthUnit.FEET) {
            return Decimals.fixed(length / unit.metres(), Figure.Dimension.decimalsIn(unit));
        }
        long parts = Math.round(Math.abs(length) / Unit.INCH.factor() * 16);
        long rest = parts % (12 * 16);
        return (length < 0 && parts > 0 ? "-" : "") + parts / (12 * 16) + "'-" + (rest > 0 && rest < 16 ? "0 " : "")
                + PlanScale.inches(rest, 16);
    }

    List<Figure> dimensions(List<DimensionLine> dimensions) {
        // The longest first, since their numbers have room on their own lines.
        List<DimensionLine> sorted = dimensions.stream()
                .sorted(Comparator.comparingDouble(DimensionLine::length).reversed())
                .toList();
        // Every line is there before a number looks for room.
        List<List<Figure>> lines = sorted.stream().map(this::linesOf).toList();
        List<Figure.Dimension> drawn = IntStream.range(0, sorted.size())
                .mapToObj(at -> numbered(sorted.get(at), lines.get(at)))
                .toList();
        return drawn.isEmpty() ? List.of() : List.of(new Figure.Dimensions(drawn, unit));
    }

    List<Figure> labels(List<Annotations.Label> labels) {
        List<Figure> figures = new ArrayList<>();
        for (Annotations.Label label : labels) {
            List<Line> lines = new ArrayList<>(linesOf(label.text(), NAME, WIDEST_LABEL));
            label.area().ifPresent(area -> lines.add(new Line(unit.formatArea(area), SMALL)));
            writeNear(PlanPoint.of(label.at()), lines, figures);
        }
        return figures;
    }

    List<Figure> captions(List<PlanLayer.Caption> captions) {
        List<Figure> figures = new ArrayList<>();
        for (PlanLayer.Caption caption : captions) {
            writeNear(caption.at(), linesOf(caption.text(), SMALL.inBold().in(caption.ink()), WIDEST_LABEL), figures);
        }
        return figures;
    }

    /** The names of those that are large enough to hold them. */
    List<Figure> zoneNames(List<PlanLines.Zone> zones) {
        List<Figure> figures = new ArrayList<>();
        for (PlanLines.Zone zone : zones) {
            for (List<double[]> area : zone.areas().stream().limit(1).toList()) {
                Envelope bounds = Polylines.boundsOf(area.get(0));
                double width = bounds.getWidth() * model.millimetres();
                double height = bounds.getHeight() * model.millimetres();
                Vec3 along = height > 1.5 * width && Lettering.width(zone.name(), SMALL.size()) > width - 2
                        ? Vec3.Y
                        : Vec3.X;
                double room = (along.equals(Vec3.X) ? width : height) - 2;
                List<Line> lines =
                        room < 10 ? List.of() : linesOf(zone.name(), SMALL.in(PlanStyle.zoneInk(zone)), room);
                double spare = (along.equals(Vec3.X) ? height : width) - heightOf(lines);
                if (!lines.isEmpty() && spare > 0) {
                    Coordinate inside = Polylines.insideOf(area);
                    write(
                            lines,
                            along,
                            around(onPaper(new Vec3(inside.x, inside.y, 0)), Math.min(spare, room) / 2),
                            figures,
                            true);
                }
            }
        }
        return figures;
    }

    private void writeNear(PlanPoint point, List<Line> lines, List<Figure> figures) {
        Vec3 at = onPaper(new Vec3(point.x(), -point.z(), 0));
        if (!lines.isEmpty()) {
            write(lines, Vec3.X, around(at, Double.POSITIVE_INFINITY), figures)
                    .ifPresentOrElse(box -> addLeader(at, box, figures), () -> crowdedOut++);
        }
    }

    private List<Figure> linesOf(DimensionLine dimension) {
        Vec3 start = onPaper(dimension.start());
        Vec3 end = onPaper(dimension.end());
        Vec3 past = end.minus(start).normalized().times(Figure.Dimension.OVERSHOOT);
        List<double[]> lines = new ArrayList<>();
        lines.add(segment(start.minus(past), end.plus(past)));
        addExtension(onPaper(dimension.from()), start, lines);
        addExtension(onPaper(dimension.to()), end, lines);
        lines.forEach(line -> sheet.mark(line, false, Space.PAPER, Occupancy.HEAVY));
        Vec3 slash = dimension.along().plus(dimension.up()).times(Figure.Dimension.TICK);
        List<double[]> ticks = Stream.of(start, end)
                .map(point -> segment(point.minus(slash), point.plus(slash)))
                .toList();
        return List.of(new Figure.Strokes(lines, false, LINE), new Figure.Strokes(ticks, false, TICK));
    }

    private Figure.Dimension numbered(DimensionLine dimension, List<Figure> lines) {
        String number = numberFor(dimension.length(), unit);
        List<Figure> figures = new ArrayList<>();
        addNumber(dimension, number, figures);
        return new Figure.Dimension(
                onPaper(dimension.from()),
                onPaper(dimension.to()),
                onPaper(dimension.start()),
                onPaper(dimension.end()),
                dimension.length(),
                number,
                lines,
                figures);
    }

    private void addNumber(DimensionLine dimension, String number, List<Figure> figures) {
        Vec3 middle = onPaper(dimension.start().lerp(dimension.end(), 0.5));
        double span = dimension.start().distanceTo(dimension.end()) * model.millimetres();
        TextStyle style = Lettering.width(number, NUMBER.size()) + 1.5 > span ? NUMBER.sized(2.3) : NUMBER;
        double width = Lettering.width(number, style.size());
        double height = style.size() * LEADING;
        double slide = Math.max(0, span - width) / 2;
        double beside = (span + width) / 2 + 1.5;
        List<Place> places = new ArrayList<>();
        for (double row : new double[] {0.5, -0.5, 1.6, -1.6, 2.7, -2.7}) {
            for (double shift : new double[] {0, slide / 3, -slide / 3, 0.8 * slide, -0.8 * slide, beside, -beside}) {

                // Next to another dimension's line, it would be read as that one's.
                Vec3 onLine = middle.plus(dimension.along().times(shift));
                if (Math.abs(row) < 1 && Math.abs(shift) == beside && sheet.hasLineAt(onLine)) {
                    continue;
                }
                places.add(new Place(
                        onLine.plus(dimension.up().times(row * height + Math.signum(row) * 0.55)),
                        6 * Math.abs(row)
                                + (row < 0 ? 2 : 0)
                                + (Math.abs(shift) == beside ? Math.min(span, 20) : Math.abs(shift) / (span + 1))));
            }
        }
        write(List.of(new Line(number, style)), dimension.along(), places, figures)
                .ifPresentOrElse(
                        box -> {
                            if (Math.abs(box.centre().minus(middle).dot(dimension.up())) > height) {
                                addLeader(middle, box, figures);
                            }
                        },
                        () -> crowdedOut++);
    }

    private Optional<Occupancy.Box> write(List<Line> lines, Vec3 along, List<Place> places, List<Figure> figures) {
        return write(lines, along, places, figures, false);
    }

    /** Empty if other text is in all the places. Lines under the text are paled, as is a hatch if {@code onHatch}. */
    private Optional<Occupancy.Box> write(
            List<Line> lines, Vec3 along, List<Place> places, List<Figure> figures, boolean onHatch) {
        Job.checkCancelled();
        double width = 0.6
                + lines.stream()
                        .mapToDouble(line -> Lettering.width(line.text, line.style.size()))
                        .max()
                        .orElse(0);
        Occupancy.Box best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Place place : places) {
            Occupancy.Box box = new Occupancy.Box(place.centre, along, width, heightOf(lines));
            double cost = place.cost >= least || sheet.isTaken(place.centre) ? least : place.cost + sheet.cost(box);
            if (cost < least) {
                best = box;
                least = cost;
            }
        }
        if (best == null) {
            return Optional.empty();
        }
        if (onHatch || sheet.cost(best) > 0) {
            figures.add(Figure.Fill.of(best.ring(), Ink.WHITE.withOpacity(0.85)));
        }
        sheet.take(best);
        double top = best.height() / 2;
        for (Line line : lines) {
            double size = line.style.size();
            Vec3 base = best.at(0, top - size * (LEADING + Lettering.CAPITALS) / 2);
            figures.add(new Figure.Text(line.text, base.x(), base.y(), Math.atan2(along.y(), along.x()), line.style));
            top -= size * LEADING;
        }
        return Optional.of(best);
    }

    private static List<Place> around(Vec3 point, double farthest) {
        List<Place> places = new ArrayList<>(List.of(new Place(point, 0)));
        for (double reach : REACHES) {
            for (int turn = 0; turn < 12 && reach <= farthest; turn++) {
                double angle = Math.PI * (turn + 3) / 6;
                places.add(
                        new Place(point.plus(new Vec3(Math.cos(angle), Math.sin(angle), 0).times(reach)), 0.8 * reach));
            }
        }
        return places;
    }

    /** A line from text that had to move to the point that it is about, unless that would cross other text. */
    private void addLeader(Vec3 point, Occupancy.Box box, List<Figure> figures) {
        Vec3 offset = point.minus(box.centre());
        Vec3 rim = box.at(
                clamp(offset.dot(box.along()), box.width() / 2),
                clamp(offset.dot(Vec3.Z.cross(box.along())), box.height() / 2));
        int steps = (int) (2 * rim.distanceTo(point));
        if (steps >= 4
                && IntStream.range(0, steps - 2)
                        .noneMatch(step -> sheet.isTaken(point.lerp(rim, (double) step / steps)))) {
            sheet.mark(segment(rim, point), false, Space.PAPER, Occupancy.HEAVY);
            figures.add(Figure.line(LINE, segment(rim, point)));
            figures.add(Figure.line(Pen.of(Ink.BLACK, 0.7), segment(point, point.lerp(rim, 0.001))));
        }
    }

    /** From just off the measured point to just past the dimension's line. */
    private static void addExtension(Vec3 point, Vec3 onLine, List<double[]> lines) {
        Vec3 out = onLine.minus(point).normalized();
        if (point.distanceTo(onLine) > Figure.Dimension.OVERSHOOT) {
            lines.add(segment(
                    point.plus(out.times(Figure.Dimension.GAP)), onLine.plus(out.times(Figure.Dimension.OVERSHOOT))));
        }
    }

    private static List<Line> linesOf(String text, TextStyle style, double width) {
        List<String> lines = Lettering.wrapped(text.strip(), style.size(), width);
        return IntStream.range(0, Math.min(MAX_LINES, lines.size()))
                .mapToObj(at ->
                        new Line(lines.get(at) + (at == MAX_LINES - 1 && lines.size() > MAX_LINES ? "…" : ""), style))
                .toList();
    }

    private static double heightOf(List<Line> lines) {
        return lines.stream().mapToDouble(line -> line.style.size() * LEADING).sum();
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }

    private static double[] segment(Vec3 from, Vec3 to) {
        return new double[] {from.x(), from.y(), to.x(), to.y()};
    }

    private Vec3 onPaper(Vec3 point) {
        return new Vec3(model.paperX(point.x()), model.paperY(point.y()), 0);
    }
}
