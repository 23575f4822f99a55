package dev.skewer.editing.tools.building;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.DragConstraint;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import java.util.List;

/** Slides an opening along its wall, or moves one of its four sides. */
public final class OpeningDrag extends EditingDrag {
    private static final double SMALLEST = 0.05;

    /** What is held, and where that is on the opening: from −1 to 1 along the wall, and up. */
    public enum Grip {
        WHOLE(0, 0),
        START(-1, 0),
        END(1, 0),
        SILL(0, -1),
        HEAD(0, 1);

        private final int along;
        private final int up;

        Grip(int along, int up) {
            this.along = along;
            this.up = up;
        }

        /** In the space of {@link WallSpec#wallFromOpening}. */
        public Vec3 point() {
            return new Vec3(along / 2.0, up / 2.0, 0);
        }
    }

    private final Element element;
    private final Grip grip;
    private final Opening old;
    private final WallPoint on;
    private final Jambs jambs;
    private final DragConstraint constraint;

    public OpeningDrag(ToolContext context, Pixel grabbed, Element element, Grip grip) {
        super(context, grip == Grip.WHOLE ? "Move Opening" : "Resize Opening");
        Placed wall = start.objects().get(element.id());
        this.element = element;
        this.grip = grip;
        this.old = element.openingIn(start.scene()).orElseThrow();
        this.on = new WallPoint(wall, wall.object().form().asWall().orElseThrow(), old.segment(), old.at());
        this.jambs = new Jambs(on, context.view.underlays(), old);
        this.constraint = new DragConstraint(
                projection,
                grabbed,
                wall.worldFromLocal().point(on.plan().wallFromOpening(old).point(grip.point())));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Vec3 direction = on.wall()
                .worldFromLocal()
                .direction(
                        grip.up != 0 ? Vec3.Y : on.line().directionAt(old.at()).at(0));
        double travel = constraint.along(direction.normalized(), input.pixel()) / direction.length();
        Opening opening = grip == Grip.WHOLE ? slid(travel, input, typed) : resized(travel, input, typed);
        preview(OpeningEdits.replace(element, opening).then(after -> after.with(Selection.of(element))));
        return new Feedback(
                OpeningMarks.measured(on.wall(), on.plan(), opening, Cue.HOT, context.units.get()),
                format(opening.width()) + " × " + format(opening.height()),
                (grip == Grip.WHOLE ? "Type the distance to the nearer corner" : "Type its size")
                        + " and press Enter. Ctrl snaps. Esc cancels.");
    }

    private Opening slid(double travel, Input input, String typed) {
        double at = old.at() + travel;
        if (typed.isEmpty()) {
            return OpeningPlacer.slid(context, on, old.placed(old.segment(), at), jambs, input);
        }
        double fromCorner = typedLength(typed) + old.width() / 2;
        return old.placed(
                old.segment(),
                Rounding.tidy(
                        at < on.line().length() / 2 ? fromCorner : on.line().length() - fromCorner));
    }

    private Opening resized(double travel, Input input, String typed) {
        int outwards = grip.along + grip.up;
        double before = grip.up != 0 ? old.height() : old.width();
        double dragged = before + outwards * travel;
        double reach = !input.attracts() || grip.up != 0
                ? 0
                : OpeningPlacer.REACH_PIXELS * projection.metresPerPixel(constraint.origin());
        double size = !typed.isEmpty()
                ? typedLength(typed)
                : Math.max(
                        SMALLEST,
                        jambs.shiftFor(List.of(old.at() + outwards * before / 2 + travel), reach)
                                .map(shift -> Rounding.tidy(dragged + outwards * shift))
                                .orElseGet(() -> context.rounded(dragged, constraint.origin(), input)));
        if (size <= 0) {
            throw new UserError("A size must be greater than 0");
        }
        if (grip.up == 0) {
            return old.sized(size, old.height(), old.sill())
                    .placed(old.segment(), Rounding.tidy(old.at() + outwards * (size - before) / 2));
        }
        double top = old.sill() + before;
        return grip == Grip.HEAD
                ? old.sized(old.width(), size, old.sill())
                : old.sized(old.width(), Rounding.tidy(Math.min(size, top)), Rounding.tidy(Math.max(0, top - size)));
    }
}
