package dev.skewer.tools.building;

import dev.skewer.building.Opening;
import dev.skewer.building.WallPlan;
import dev.skewer.drawing.Wireframe;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Cue;
import dev.skewer.overlay.Mark;
import dev.skewer.scene.Placed;
import dev.skewer.scene.SolidKind;
import dev.skewer.units.LengthUnit;
import java.util.ArrayList;
import java.util.List;

/** Draws an opening over the view. */
public final class OpeningMarks {
    private OpeningMarks() {}

    public static Mark outline(Placed wall, WallPlan plan, Opening opening, Cue cue) {
        Transform world = wall.worldFromLocal().times(plan.wallFromOpening(opening));
        return new Mark.Lines(
                Wireframe.creases(SolidKind.BOX).stream().map(world::point).toList(), cue, Mark.Stroke.MEDIUM);
    }

    /** The outline, with the distance from each side to the corner of its segment. */
    public static List<Mark> measured(Placed wall, WallPlan plan, Opening opening, Cue cue, LengthUnit unit) {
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
