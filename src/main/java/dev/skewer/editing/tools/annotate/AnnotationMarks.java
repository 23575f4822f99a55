package dev.skewer.editing.tools.annotate;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.query.rooms.Room;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the scene's dimensions and labels. */
public final class AnnotationMarks {
    private static final double TICK_PIXELS = 5;

    /** Less than a letter's width, so that a name may stick out of its room a little. */
    private static final double LETTER_PIXELS = 5.5;
    /** What lies less far behind a surface than this is on it. */
    private static final double ON_SURFACE_PIXELS = 4;

    private AnnotationMarks() {}

    /** {@code rooms} has the room that each label names, by the label's id. */
    public static List<Mark> of(
            ViewState view, LengthUnit unit, DimensionEdits.End movingEnd, Map<String, Room> rooms) {
        EditorState state = view.state();
        List<Mark> marks = new ArrayList<>();
        for (TextLabel label : labelsIn(view)) {
            Optional<Room> room = Optional.ofNullable(rooms.get(label.id())).filter(known -> label.showsArea());
            Optional<String> problem = room.flatMap(Room::problem);
            String text = (label.text()
                            + problem.map(": "::concat)
                                    .or(() -> room.map(known -> "   " + unit.formatArea(known.floorArea())))
                                    .orElse(""))
                    .strip();
            Vec3 at = label.at().inWorld(state.objects());
            Cue cue = state.selection().contains(Element.of(label))
                    ? Cue.ACTIVE
                    : problem.isPresent() ? Cue.FAIL : Cue.PLAIN;
            marks.add(new Mark.Point(at, cue, Mark.Glyph.SPECK));
            double width = room.filter(known -> cue == Cue.PLAIN)
                    .map(known ->
                            Math.sqrt(known.floorArea()) / view.projection().metresPerPixel(at))
                    .orElse(Double.POSITIVE_INFINITY);
            // A room that is small on the screen loses its area and then its name, which would cover its neighbours.
            Stream.of(text.isEmpty() ? "(no text)" : text, label.text())
                    .filter(fitting -> !fitting.isEmpty() && fitting.length() * LETTER_PIXELS <= width)
                    .findFirst()
                    .ifPresent(fitting -> marks.add(new Mark.Text(at, fitting, cue)));
        }
        dimensionsIn(view).forEach((element, line) -> {
            boolean selected = state.selection().contains(element);
            marks.addAll(selected ? 0 : marks.size(), of(line, selected ? Cue.ACTIVE : Cue.GUIDE, view, unit));
            if (selected) {
                boolean second = movingEnd == DimensionEdits.End.SECOND;
                marks.add(new Mark.Point(second ? line.end() : line.start(), Cue.ACTIVE, Mark.Glyph.SQUARE));
            }
        });
        return marks;
    }

    /** Shows that a click would take a dimension or a label. */
    public static List<Mark> hovered(ViewState view, Element element) {
        Scene scene = view.state().scene();
        return element.labelIn(scene)
                .map(label -> Stream.of(label.at().inWorld(scene.objects())))
                .orElseGet(() -> Stream.ofNullable(dimensionsIn(view).get(element))
                        .flatMap(line -> Stream.of(line.start(), line.end())))
                .<Mark>map(point -> new Mark.Point(point, Cue.HOT, Mark.Glyph.DOT))
                .toList();
    }

    /** The line with its ticks and number, and the lines that lead to it from the two points. */
    static List<Mark> of(Dimension.Line line, Cue cue, ViewState view, LengthUnit unit) {
        ScreenProjection projection = view.projection();
        List<Vec3> ticks = new ArrayList<>(List.of(line.start(), line.end()));
        Vec3 along = line.end().minus(line.start()).normalized();
        Vec3 slant = along.plus(
                        along.cross(projection.directionTo(line.middle())).normalized())
                .normalized();
        for (Vec3 end : List.of(line.start(), line.end())) {
            Vec3 half = slant.times(TICK_PIXELS * projection.metresPerPixel(end));
            ticks.addAll(List.of(end.minus(half), end.plus(half)));
        }
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Lines(List.of(line.from(), line.start(), line.to(), line.end()), cue, Mark.Stroke.THIN),
                new Mark.Lines(ticks, cue, cue == Cue.GUIDE ? Mark.Stroke.THIN : Mark.Stroke.MEDIUM)));
        String number = unit.format(line.length());
        marks.add(
                cue == Cue.GUIDE
                        ? new Mark.Caption(line.start(), line.end(), number, cue)
                        : new Mark.Text(line.middle(), number, cue));
        return marks;
    }

    /** Those that this view draws. */
    static Map<Element, Dimension.Line> dimensionsIn(ViewState view) {
        EditorState state = view.state();
        Map<Element, Dimension.Line> lines = new LinkedHashMap<>();
        StoreyFilter here = view.onStorey();
        for (Probe probe : state.scene().probes()) {
            probe.dimension()
                    .filter(dimension -> here.holds(probe) || state.selection().contains(Element.of(probe)))
                    .filter(dimension -> dimension.isShown(state.objects()))
                    .map(dimension -> dimension.lineIn(state.objects()))
                    .filter(line -> isDrawn(Element.of(probe), line.middle(), view))
                    .ifPresent(line -> lines.put(Element.of(probe), line));
        }
        return lines;
    }

    static List<TextLabel> labelsIn(ViewState view) {
        StoreyFilter here = view.onStorey();
        return view.state().scene().labels().stream()
                .filter(label -> here.holds(label.at()))
                .filter(label -> label.at().isShown(view.state().objects())
                        && isDrawn(
                                Element.of(label),
                                label.at().inWorld(view.state().objects()),
                                view))
                .toList();
    }

    /** Marks lie over the scene, so one behind a wall would seem to be on it. In a plan, all are wanted. */
    private static boolean isDrawn(Element element, Vec3 at, ViewState view) {
        return view.state().selection().contains(element)
                || (view.showsAnnotations() && (view.isPlan() || !isHidden(at, view)));
    }

    private static boolean isHidden(Vec3 point, ViewState view) {
        if (view.section.get().filter(line -> line.plane().heightOf(point) > 0).isPresent()) {
            return true;
        }
        ScreenProjection projection = view.projection();
        if (!projection.isInFront(point)) {
            return false;
        }
        ScenePicker picker = view.picker(view.state());
        Ray ray = projection.ray(projection.project(point));
        double before =
                point.minus(ray.origin()).dot(ray.direction()) - ON_SURFACE_PIXELS * projection.metresPerPixel(point);
        return before > ray.near()
                && picker.nearest(ray.within(ray.near(), before), picker::blocksSight)
                        .isPresent();
    }
}
