package dev.skewer.editing.tools.drag;

import dev.skewer.base.UserError;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** What is typed during a gesture. Every tool reads it the same way: a length towards the pointer, or two sides as "2 x 1.5". */
public final class Typed {
    private Typed() {}

    public static double size(ToolContext context, String typed) {
        double length = context.units.lengths().parse(typed).applyAsDouble(0);
        if (length <= 0) {
            throw new UserError("A size must be greater than 0");
        }
        return length;
    }

    /** The first or the second side; one number gives both. */
    public static double side(ToolContext context, String typed, int which) {
        List<String> sides = List.of(typed.split("[xX×;]", 2));
        return size(context, sides.get(Math.min(which, sides.size() - 1)));
    }

    /** {@code pointed} itself if nothing is typed. */
    public static Vec3 towards(ToolContext context, Vec3 from, Vec3 pointed, String typed) {
        if (typed.isEmpty()) {
            return pointed;
        }
        if (pointed.distanceTo(from) == 0) {
            throw new UserError("Point the way first");
        }
        return from.plus(pointed.minus(from).normalized().times(size(context, typed)));
    }
}
