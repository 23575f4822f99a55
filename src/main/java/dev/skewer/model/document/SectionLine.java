package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;

/** An upright cut along a line on the plan, seen with {@code from} at the left. It runs on past both ends. */
public record SectionLine(PlanPoint from, PlanPoint to) {
    /** The side of a building that an elevation shows. */
    public enum Side {
        SOUTH(0),
        EAST(1),
        NORTH(2),
        WEST(3);

        /** Turns to the left, from the bottom of a plan that has north at its top. */
        private final int quarters;

        Side(int quarters) {
            this.quarters = quarters;
        }

        /** The line before the side of some bounds that faces most nearly this way. {@code north} is as in {@link PlanSettings}. */
        public SectionLine before(Bounds bounds, double north) {
            PlanPoint along = new PlanPoint(1, 0);
            for (int turns = Math.floorMod(quarters - Math.round(north / 90), 4); turns > 0; turns--) {
                along = along.left();
            }
            PlanPoint size = PlanPoint.of(bounds.size());
            PlanPoint half = along.times(Math.abs(size.dot(along)) / 2 + 1e-3);
            PlanPoint middle = PlanPoint.of(bounds.center())
                    .minus(along.left().times(Math.abs(size.dot(along.left())) / 2 + 1e-3));
            return new SectionLine(middle.minus(half), middle.plus(half));
        }
    }

    public SectionLine {
        if (!(from.distanceTo(to) >= 1e-3)) {
            throw new UserError("a section's from and to must be at least 1 mm apart");
        }
    }

    /** To the right, as it is seen. */
    public PlanPoint along() {
        return to.minus(from).normalized();
    }

    /** The direction of view. */
    public PlanPoint ahead() {
        return along().left();
    }

    public SectionLine reversed() {
        return new SectionLine(to, from);
    }

    /** Its normal points to the viewer. */
    public Plane plane() {
        Vec3 back = ahead().at(0).negated();
        return new Plane(back, back.dot(from.at(0)));
    }

    /** Tips the world over, so that the section is a plan that is cut at height 0. */
    public Transform planFromWorld() {
        return Transform.ofColumns(along().at(0), ahead().at(0).negated(), Vec3.Y.negated(), from.at(0))
                .inverse();
    }
}
