package dev.skewer.editing.tools.building;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.List;

/** Draws an opening over the view. */
public final class OpeningMarks {
    private OpeningMarks() {}

    public static Mark outline(Placed wall, WallSpec plan, Opening opening, Cue cue) {
        Transform world = wall.worldFromLocal().times(plan.wallFromOpening(opening));
        return new Mark.Lines(
                Wireframe.creases(SolidKind.BOX).stream().map(world::point).toList(), cue, Mark.Stroke.MEDIUM);
    }

    /** The outline, with the distance from each side to the corner of its segment. */
    public static List<Mark> measured(Placed wall, WallSpec plan, Opening opening, Cue cue, LengthUnit unit) {
        WallPoint on = new WallPoint(wall, plan, opening.segment(), opening.at());
        double y = Math.max(0, opening.sill());
        List<Mark> marks = new ArrayList<>(List.of(outline(wall, plan, opening, cue)));
        for (int side : new int[] {-1, 1}) {
            Vec3 jamb = on.inWorld(opening.at() + side * opening.width() / 2, y);
            Vec3 corner = on.inWorld(side < 0 ? 0 : on.line().length(), y);
            marks.addAll(Mark.span(corner, jamb, unit.format(corner.distanceTo(jamb)), Cue.GUIDE));
        }
        return marks;
    }
}
