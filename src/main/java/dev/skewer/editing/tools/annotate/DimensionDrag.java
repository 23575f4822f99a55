package dev.skewer.editing.tools.annotate;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Makes a dimension in three clicks: two points, and then where its line goes. */
public final class DimensionDrag implements Drag {
    private final ToolContext context;
    private final PointSnapper snapper;
    private final Attachment from;
    private Dimension dimension;
    private boolean placingLine;

    public DimensionDrag(ToolContext context, Input input) {
        this.context = context;
        this.snapper = new PointSnapper(context);
        this.from = Attachments.at(snapper.orOnGridAt(input).point(), context.state());
        this.dimension = new Dimension(from, from, null, Vec3.ZERO);
    }

    /** Adds a dimension between two points, with its line on them. */
    public static void keep(ToolContext context, Vec3 from, Vec3 to) {
        add(
                context,
                new Dimension(
                        Attachments.at(from, context.state()), Attachments.at(to, context.state()), null, Vec3.ZERO));
    }

    /** Adds a dimension from the second end of the selected one, or else of the last, to the cursor, on the same line. */
    public static void chain(ToolContext context, Input input) {
        EditorState state = context.state();
        Optional<Dimension> last = state.selection()
                .soleElement()
                .flatMap(element -> element.probeIn(state.scene()))
                .flatMap(Probe::dimension)
                .or(() -> state.scene().probes().stream()
                        .flatMap(probe -> probe.dimension().stream())
                        .reduce((earlier, later) -> later))
                .filter(dimension -> dimension.isShown(state.objects()));
        if (last.isEmpty()) {
            context.editor.complain("There is no dimension to go on from; click its first point without Shift");
            return;
        }
        Dimension.Line line = last.get().lineIn(state.objects());
        Vec3 along = line.end().minus(line.start()).normalized();
        Axis axis = Math.abs(along.get(along.dominantAxis())) > 1 - 1e-9 ? along.dominantAxis() : null;
        Attachment to = Attachments.at(
                new PointSnapper(context).orOnGridAt(input.withoutShift()).point(), state);
        add(context, new Dimension(last.get().to(), to, axis, Vec3.ZERO).through(line.end(), state.objects()));
    }

    private static void add(ToolContext context, Dimension dimension) {
        if (dimension.lineIn(context.state().objects()).length() == 0) {
            context.editor.complain("That dimension would have no length");
        } else {
            context.editor.edit("Add Dimension", ProbeEdits.ask("Dimension", dimension));
        }
    }

    @Override
    public Feedback follow(Input input, String typed) {
        List<Mark> marks = new ArrayList<>();
        if (placingLine) {
            OptionalDouble offset = typed.isEmpty()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(context.units.lengths().parse(typed).applyAsDouble(0));
            dimension = Offsets.at(
                    dimension,
                    input.pixel(),
                    offset,
                    context.view,
                    AnnotationMarks.dimensionsIn(context.view).values());
        } else {
            SnapPoint to = snapper.orOnGridAt(input);
            dimension = dimension.between(from, Attachments.at(to.point(), context.state()));
            marks.addAll(to.marks());
        }
        marks.addAll(AnnotationMarks.of(
                dimension.lineIn(context.state().objects()), Cue.HOT, context.view, context.units.get()));
        return new Feedback(
                marks,
                dimension.axis() == null ? "" : "Along " + dimension.axis(),
                (placingLine ? "Click where the line goes, or type its offset." : "Click the second point.")
                        + " Tab measures along X, Z or Y. Esc cancels.");
    }

    /** Goes through the axes along which the two points differ. */
    @Override
    public void nextVariant() {
        Dimension.Line line = dimension.lineIn(context.state().objects());
        List<Optional<Axis>> variants = new ArrayList<>(List.of(Optional.empty()));
        Stream.of(Axis.X, Axis.Z, Axis.Y)
                .filter(axis -> Math.abs(line.to().minus(line.from()).get(axis)) > 1e-9)
                .forEach(axis -> variants.add(Optional.of(axis)));
        int next = (variants.indexOf(Optional.ofNullable(dimension.axis())) + 1) % variants.size();
        dimension = new Dimension(from, dimension.to(), variants.get(next).orElse(null), Vec3.ZERO);
    }

    @Override
    public Optional<Drag> release() {
        if (placingLine) {
            add(context, dimension);
            return Optional.empty();
        }
        placingLine = dimension.lineIn(context.state().objects()).length() > 0;
        return Optional.of(this);
    }

    @Override
    public boolean takesTyping() {
        return placingLine;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }

    @Override
    public boolean yieldsToCommands() {
        return !placingLine;
    }
}
