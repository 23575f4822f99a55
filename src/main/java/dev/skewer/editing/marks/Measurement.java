package dev.skewer.editing.marks;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A line between two points that the user chose. */
public record Measurement(Vec3 from, Vec3 to) {
    public double length() {
        return from.distanceTo(to);
    }

    public String describe(LengthUnit unit) {
        Vec3 along = to.minus(from).map(Math::abs);
        return unit.format(length()) + "   X " + unit.format(along.x()) + "   Y " + unit.format(along.y()) + "   Z "
                + unit.format(along.z());
    }

    /** The line, and the steps along X, Z and Y that add up to it. */
    public List<Mark> marks(LengthUnit unit) {
        List<Mark> marks = new ArrayList<>();
        Vec3 corner = from;
        for (Axis axis : List.of(Axis.X, Axis.Z, Axis.Y)) {
            Vec3 next = corner.with(axis, to.get(axis));
            double step = corner.distanceTo(next);
            if (step > 1e-3 * length() && step < 0.999 * length()) {
                marks.add(Mark.dashed(corner, next, Cue.of(axis)));
                marks.add(new Mark.Text(corner.lerp(next, 0.5), axis + " " + unit.format(step), Cue.of(axis)));
            }
            corner = next;
        }
        marks.addAll(0, Mark.span(from, to, unit.format(length()), Cue.GUIDE));
        return marks;
    }
}
