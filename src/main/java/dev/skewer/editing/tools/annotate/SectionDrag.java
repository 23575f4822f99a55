package dev.skewer.editing.tools.annotate;

import dev.skewer.editing.edits.DrawingEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.Typed;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws a section's line between two clicks, or takes one by an end and moves it. */
public final class SectionDrag implements Drag {
    private static final double ARROW_PIXELS = 26;

    /** A line this near an axis lies along it, unless Shift is down; in radians. */
    private static final double SQUARE = Math.toRadians(4);

    private final ToolContext context;
    private final PlanPoint start;
    private final Optional<Drawing> taken;
    private Optional<SectionLine> line = Optional.empty();

    public SectionDrag(ToolContext context, Input input) {
        this.context = context;
        double y = heightIn(context.view);
        this.taken = context.state().scene().currentDrawings().stream()
                .filter(drawing -> drawing.line().stream()
                        .flatMap(own -> Stream.of(own.from(), own.to()))
                        .anyMatch(end -> context.view.isUnder(input, end.at(y))))
                .findFirst();
        this.start = pointAt(input);
    }

    /** The scene's section lines, each with its letter and arrows that show the way it looks. */
    public static List<Mark> marks(ViewState view) {
        List<Mark> marks = new ArrayList<>();
        List<SectionLine> lines = view.state().scene().currentDrawings().stream()
                .flatMap(drawing -> drawing.line().stream())
                .toList();
        for (int number = 0; number < lines.size() && view.showsAnnotations(); number++) {
            // In perspective a line would lie over the walls that hide it.
            if (view.isPlan() || view.camera.get().forward().y() < -0.999) {
                marks.addAll(marksOf(lines.get(number), NumberedSheet.letterFor(number), Cue.GUIDE, view));
            }
        }
        return marks;
    }

    private static List<Mark> marksOf(SectionLine line, String letter, Cue cue, ViewState view) {
        Vec3 from = line.from().at(heightIn(view));
        Vec3 to = line.to().at(heightIn(view));
        List<Mark> marks = new ArrayList<>(List.of(Mark.dashed(from, to, cue)));
        for (Vec3 end : List.of(from, to)) {
            Vec3 tip = end.plus(
                    line.ahead().at(0).times(ARROW_PIXELS * view.projection().metresPerPixel(end)));
            marks.add(new Mark.Arrow(end, tip, cue, Mark.Stroke.MEDIUM));
            marks.add(new Mark.Point(end, cue, Mark.Glyph.DOT));
            if (!letter.isEmpty()) {
                marks.add(new Mark.Text(tip, letter, cue));
            }
        }
        return marks;
    }

    private static double heightIn(ViewState view) {
        return view.storey().elevation();
    }

    /** Corners must not attract, since a cut along a wall's face shows nothing. */
    private PlanPoint pointAt(Input input) {
        Vec3 point = new PointSnapper(context).freeOrOnGridAt(input).point();
        return PlanPoint.of(point.map(value -> context.rounded(value, point, input)));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        PlanPoint step = pointAt(input).minus(start);
        line = taken.flatMap(Drawing::line)
                .map(old -> {
                    PlanPoint shift = PlanPoint.of(Typed.towards(
                            context,
                            Vec3.ZERO,
                            old.ahead().times(step.dot(old.ahead())).at(0),
                            typed));
                    return new SectionLine(old.from().plus(shift), old.to().plus(shift));
                })
                .or(() -> Optional.of(input.attracts() ? squared(step) : step)
                        .map(pointed -> PlanPoint.of(Typed.towards(context, Vec3.ZERO, pointed.at(0), typed)))
                        .filter(length -> length.length() >= 0.01)
                        .map(length -> new SectionLine(start, start.plus(length))));
        return new Feedback(
                line.map(drawn -> marksOf(drawn, "", Cue.HOT, context.view)).orElse(List.of()),
                "",
                taken.isPresent()
                        ? "Click where the section is to cut. Esc cancels."
                        : "Click the line's other end; the arrows show the way it looks. Shift frees its angle. Esc cancels.");
    }

    private static PlanPoint squared(PlanPoint step) {
        double least = Math.sin(SQUARE) * step.length();
        return new PlanPoint(Math.abs(step.x()) < least ? 0 : step.x(), Math.abs(step.z()) < least ? 0 : step.z());
    }

    @Override
    public Optional<Drag> release() {
        if (line.isEmpty()) {
            return Optional.of(this);
        }
        String id = taken.map(Drawing::id)
                .orElseGet(() -> DrawingEdits.newId(
                        Drawing.Kind.SECTION, context.state().scene().drawings()));
        context.editor.edit(
                taken.isPresent() ? "Move Section" : "Add Section",
                DrawingEdits.putSection(id, line.get()),
                () -> context.view.showSection(id));
        return Optional.empty();
    }

    @Override
    public boolean takesTyping() {
        return true;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }
}
