package dev.skewer.editing.tools.building;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.underlay.Underlay;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Envelope;

/** Bends a wall's segment through the cursor. Near an arc of a drawing, it takes that arc. */
public final class BendDrag extends EditingDrag {
    private static final double REACH_PIXELS = 10;

    /** An end is moved this far at most to lie on a drawing's arc. */
    private static final double MAX_END_SHIFT = 0.5;

    private final Element element;
    private final Placed wall;
    private final PlanSegment segment;
    private final double y;

    /** {@code y} is the height of the handle, in the wall's space. */
    public BendDrag(ToolContext context, Element element, double y) {
        super(context, "Bend Segment");
        this.element = element;
        this.wall = start.objects().get(element.id());
        this.segment = element.pathIn(start.scene()).orElseThrow().segment(element.number());
        this.y = y;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Transform world = wall.worldFromLocal();
        Vec3 handle = world.point(segment.middle().at(y));
        Vec3 pointed = projection.onPlane(input.pixel(), handle, Vec3.Y).orElse(handle);
        PlanPoint cursor = PlanPoint.of(world.inverse().point(pointed));
        double reach = input.attracts() ? REACH_PIXELS * projection.metresPerPixel(pointed) : 0;
        PlanSegment chord = new PlanSegment(segment.from(), segment.to());
        Optional<PlanSegment> drawn = typed.isEmpty() && reach > 0 ? drawnArc(cursor, reach) : Optional.empty();
        PlanSegment bent = drawn.orElseGet(() -> {
            double rise = !typed.isEmpty()
                    ? Math.copySign(1, -chord.beside(cursor)) * typedLength(typed)
                    : Math.abs(chord.beside(cursor)) <= reach
                            ? 0
                            : context.rounded(riseThrough(cursor, chord), pointed, input);
            return new PlanSegment(chord.from(), chord.to(), Rounding.tidy(2 * rise / chord.length()));
        });
        int number = element.number();
        preview(PathEdits.change(
                        element.id(),
                        path -> PathChange.keepingNumbers(path.withCorner(number, bent.from())
                                .withCorner(number + 1, bent.to())
                                .withBulge(number, bent.bulge())))
                .then(after -> after.with(Selection.of(element))));
        Vec3 middle = world.point(bent.middle().at(y));
        return new Feedback(
                List.of(
                        Mark.dashed(world.point(chord.middle().at(y)), middle, Cue.GUIDE),
                        new Mark.Point(middle, Cue.HOT, Mark.Glyph.DOT)),
                drawn.isPresent()
                        ? "On the drawing's arc"
                        : bent.isArc() ? "Radius " + format(Math.abs(bent.radius())) : "Straight",
                "Type how far its middle stands out and press Enter. Shift frees it. Esc cancels.");
    }

    /** How far to the right of the chord the middle of the arc through a point lies. Past an end, that arc would be most of a circle. */
    private static double riseThrough(PlanPoint point, PlanSegment chord) {
        double along = Math.max(0.1, Math.min(0.9, chord.along(point) / chord.length()));
        return PlanSegment.through(chord.from(), chord.at(along * chord.length(), chord.beside(point)), chord.to())
                        .bulge()
                * chord.length()
                / 2;
    }

    /** Between two arcs that are a wall's faces, or on a single one. */
    private Optional<PlanSegment> drawnArc(PlanPoint cursor, double reach) {
        double thickness = wall.form().asWall().orElseThrow().thickness();
        Envelope window = new Envelope(PlanShapes.coordinate(cursor.moved(wall.worldFromLocal())));
        window.expandBy(reach + 2 * thickness);
        Transform toLocal = wall.worldFromLocal().inverse();
        List<PlanSegment> arcs = context.view.underlays().stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> underlay.arcsIn(window).stream())
                .map(arc -> PlanPath.of(List.of(arc), false).moved(toLocal).segment(0))
                .filter(arc -> Math.max(Math.abs(arc.beside(segment.from())), Math.abs(arc.beside(segment.to())))
                        < MAX_END_SHIFT)
                .sorted(Comparator.comparingDouble(arc -> arc.distanceTo(cursor)))
                .toList();
        return arcs.stream()
                .filter(arc -> arc.distanceTo(cursor) < reach + thickness / 2)
                .findFirst()
                .map(face -> {
                    PlanSegment line = face.offset(arcs.stream()
                            .filter(other -> other.centre().distanceTo(face.centre()) < 0.01)
                            .mapToDouble(other -> face.beside(other.middle()) / 2)
                            .filter(half -> Math.abs(half) > 0.01 && Math.abs(half) < thickness)
                            .findFirst()
                            .orElse(0));
                    UnaryOperator<PlanPoint> onLine = point -> line.at(line.along(point));
                    return PlanSegment.through(
                            onLine.apply(segment.from()), onLine.apply(cursor), onLine.apply(segment.to()));
                });
    }
}
