package dev.skewer.editing.tools.building;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a wall corner by corner. It ends on its first corner, on a second click in place, or with Enter or Esc. */
public final class WallChain implements Drag {

    private final ToolContext context;
    private final BuildingOptions sizes;
    private final EditorState start;
    private final PointSnapper snapper;
    private final double base;
    private final List<Vec3> corners = new ArrayList<>();

    /** Where a click would put the next corner. It is the last corner itself, or the first, if the cursor is on that. */
    private Vec3 next;

    public WallChain(ToolContext context, BuildingOptions building, Input input) {
        this.context = context;
        this.sizes = building;
        this.start = context.state();
        this.snapper = new PointSnapper(context).onStorey();
        SnapPoint first = snapper.at(input);
        this.base = snapper.floorAt(first.surface());
        this.next = first.rounded(context, input, base).with(Axis.Y, base);
        corners.add(next);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Vec3 last = corners.get(corners.size() - 1);
        SnapPoint snap = snapper.at(input, Guides.level(base, corners));
        List<Mark> marks = new ArrayList<>();
        if (!typed.isEmpty()) {
            next = typedCorner(last, snap.point(), typed);
        } else if (corners.size() > 2 && context.view.isUnder(input, corners.get(0))) {
            next = corners.get(0);
            marks.addAll(
                    List.of(new Mark.Point(next, Cue.HOT, Mark.Glyph.SQUARE), new Mark.Text(next, "Close", Cue.HOT)));
        } else if (context.view.isUnder(input, last) || snap.point().distanceTo(last) < 1e-6) {
            next = last;
        } else {
            next = snap.rounded(context, input, base);
            marks.addAll(snap.marks());
        }
        List<Vec3> drawn = withNext();
        IntStream.range(1, drawn.size())
                .forEach(end ->
                        marks.add(0, Mark.line(drawn.get(end - 1), drawn.get(end), Cue.GUIDE, Mark.Stroke.THIN)));
        marks.addAll(thicknessSide(drawn));
        wallAlong(drawn).ifPresentOrElse(context.editor::preview, context.editor::endPreview);
        return new Feedback(
                marks,
                next.equals(last) ? "" : context.units.get().format(next.distanceTo(last)),
                "By the " + sizes.line.get().title().toLowerCase(Locale.ROOT)
                        + " (Tab changes). Click a corner, or type a length and Enter. Enter alone ends; Backspace goes back.");
    }

    @Override
    public Optional<Drag> release() {
        List<Vec3> drawn = withNext();
        boolean inPlace = drawn.size() == corners.size();
        if (inPlace ? corners.size() > 1 : isClosed(drawn)) {
            commit(drawn);
            return Optional.empty();
        }
        corners.addAll(drawn.subList(corners.size(), drawn.size()));
        return Optional.of(this);
    }

    @Override
    public Optional<Drag> finish() {
        commit(corners);
        return Optional.empty();
    }

    /** Keeps the corners that were placed: a slip must not cost a whole traced wall, and one undo removes it. */
    @Override
    public void cancel() {
        if (context.state().document() == start.document()) {
            commit(corners);
        }
    }

    @Override
    public void stepBack() {
        if (corners.size() > 1) {
            corners.remove(corners.size() - 1);
        }
    }

    @Override
    public void nextVariant() {
        sizes.line.update(BuildingOptions.WallLine::next);
    }

    @Override
    public boolean takesTyping() {
        return true;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }

    @Override
    public boolean yieldsToCommands() {
        return true;
    }

    private Vec3 typedCorner(Vec3 last, Vec3 towards, String typed) {
        double length = context.units.lengths().parse(typed).applyAsDouble(0);
        if (length <= 0) {
            throw new UserError("A length must be greater than 0");
        }
        if (towards.distanceTo(last) < 1e-6) {
            throw new UserError("Point the way it runs");
        }
        Vec3 direction = towards.minus(last).normalized();
        // Nobody who types a length means a wall a degree or two off square.
        Vec3 along =
                corners.size() > 1 ? last.minus(corners.get(corners.size() - 2)).normalized() : Vec3.X;
        Vec3 square = Stream.of(along, along.cross(Vec3.Y), Vec3.X, Vec3.Z)
                .flatMap(axis -> Stream.of(axis, axis.negated()))
                .filter(axis -> axis.degreesTo(direction) < 3)
                .findFirst()
                .orElse(direction);
        if (corners.size() > 1 && square.degreesTo(along.negated()) < 3) {
            throw new UserError("That runs back along the wall. Point the way it runs");
        }
        Vec3 corner = Rounding.tidy(last.plus(square.times(length)));
        return corner.distanceTo(corners.get(0)) < 1e-6 ? corners.get(0) : corner;
    }

    /** An arrow from the last line into the wall, since on a plan that may be only a few pixels thick. */
    private List<Mark> thicknessSide(List<Vec3> drawn) {
        if (drawn.size() < 2 || sizes.line.get() == BuildingOptions.WallLine.CENTRE) {
            return List.of();
        }
        PlanPath path = new PlanPath(drawn.stream().map(PlanPoint::of).toList(), false);
        PlanSegment last = path.segment(path.segmentCount() - 1);
        Vec3 from = last.middle().at(base);
        double reach = sizes.line.get().side(path) * 28 * context.projection().metresPerPixel(from);
        return List.of(new Mark.Arrow(from, last.at(last.length() / 2, reach).at(base), Cue.HOT, Mark.Stroke.MEDIUM));
    }

    private List<Vec3> withNext() {
        return next.equals(corners.get(corners.size() - 1))
                ? List.copyOf(corners)
                : Stream.concat(corners.stream(), Stream.of(next)).toList();
    }

    private static boolean isClosed(List<Vec3> drawn) {
        return drawn.size() > 3 && drawn.get(0).equals(drawn.get(drawn.size() - 1));
    }

    private Optional<Edit> wallAlong(List<Vec3> drawn) {
        if (drawn.size() < 2) {
            return Optional.empty();
        }
        boolean closed = isClosed(drawn);
        PlanPath path = new PlanPath(
                drawn.stream()
                        .limit(drawn.size() - (closed ? 1L : 0L))
                        .map(PlanPoint::of)
                        .toList(),
                closed);
        double thickness = sizes.wallThickness.get();
        PlanPath centreLine = sizes.line.get().centreOf(path, thickness);
        boolean follows = sizes.wallsFollowStorey.get()
                && start.scene().storeys().areStored()
                && start.storey().top() > base;
        double height = follows ? start.storey().top() - base : sizes.wallHeight.get();
        return Optional.of(WallEdits.add(
                () -> new WallSpec(centreLine, thickness, height, List.of()).withHeight(height, follows), base));
    }

    private void commit(List<Vec3> drawn) {
        wallAlong(drawn).ifPresentOrElse(edit -> context.editor.edit("Draw Wall", edit), context.editor::endPreview);
    }
}
